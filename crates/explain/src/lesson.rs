//! What a player is told without asking: the rule, and how far they have come. It spoils nothing.

use rules::game::{Board, Position};

use crate::{Attempt, Puzzle, counted};

const THE_GAME: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/cube.html";

impl Attempt {
    /// What the puzzle is called.
    pub fn title(&self) -> String {
        match self.opening() {
            Puzzle::Fleas(_) => "Curious Fleas".to_owned(),
            Puzzle::Roses(_) => "Be Wary of Roses".to_owned(),
            Puzzle::Cube(game) => match game.deal().board() {
                Board::Squares(_) => "Cube".to_owned(),
                board => format!("Cube, with the {}", board.solid_name()),
            },
        }
    }

    /// Its rule, in a few sentences.
    pub fn rule(&self) -> String {
        match self.opening() {
            Puzzle::Fleas(_) => {
                "Roll the die until all six faces carry a flea, in as few moves as \
                you can. After each roll, the bottom face and its tile swap what they hold."
                    .to_owned()
            }
            Puzzle::Cube(game) => format!(
                "Roll the {} until every face is blue, in as few moves as you can. After each \
                roll, the bottom face and its cell swap colours.",
                game.deal().board().solid_name()
            ),
            Puzzle::Roses(_) => "Walk from the plinth out of the garden, without knowing which of \
                four ways you face. Your score is the most roses that any facing tramples, and \
                each step on a rose counts, even a second one. Keep it low."
                .to_owned(),
        }
    }

    /// The address at which the game Cube itself opens this board, if it has boards of this size.
    pub fn link_to_the_game(&self) -> Option<String> {
        let game = self.opening().game().filter(|game| game.is_playable())?;
        Some(format!("{THE_GAME}#{}", game.id()))
    }

    /// What the moves have achieved.
    pub fn status(&self) -> String {
        let played = self.moves().len();
        if let Some(walk) = self.walk_after(played) {
            let roses = counted(walk.trampled().worst().into(), "rose");
            return match walk.plot() {
                None => format!("Out of the garden, with {roses} trampled at worst."),
                Some(_) => format!("{}, {roses} trampled at worst", counted(played as u64, "step")),
            };
        }
        let moves = counted(self.finished_after().unwrap_or(played) as u64, "move");
        let (carried, faces) = match self.positions().last() {
            None => return too_few_to_win(self.opening()),
            Some(position) if position.is_won() => return format!("Won in {moves}."),
            Some(Position::Cube(die)) => {
                (fleas::Position::FLEAS - die.fleas().count(), fleas::Position::FLEAS)
            }
            Some(Position::Triangular(solid)) => {
                (solid.blue_faces().count(), solid.board().solid().faces())
            }
        };
        let load =
            if matches!(self.opening(), Puzzle::Fleas(_)) { "fleas on" } else { "faces blue" };
        format!("{moves}, {carried} of {faces} {load}")
    }
}

/// Why a cube that has no position cannot win.
pub(crate) fn too_few_to_win(puzzle: &Puzzle) -> String {
    let paint = if matches!(puzzle, Puzzle::Fleas(_)) { "fleas" } else { "blue squares" };
    format!("Impossible: there are fewer than six {paint}.")
}
