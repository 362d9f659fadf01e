//! Someone's moves on a puzzle, and where each of them leads.

use grid_core::Direction;
use roses::{Garden, Walk};
use rules::game::{Game, Position};

use crate::Puzzle;

/// A puzzle's opening, and the legal moves that have been made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    opening: Puzzle,
    moves: Vec<Direction>,
    illegal: Option<String>,
    finished_after: Option<usize>,
}

impl Attempt {
    /// Plays `moves` on `puzzle`, up to the first that is illegal.
    ///
    /// They follow any moves that a saved game has made since it was last restarted.
    pub fn new(puzzle: &Puzzle, moves: &[Direction]) -> Self {
        match puzzle {
            Puzzle::Roses(garden) => Self::in_garden(garden, moves),
            Puzzle::Fleas(game) | Puzzle::Cube(game) => {
                let (deal, earlier) = game.since_restart();
                Self::on_board(puzzle, Game::new(deal), [&earlier, moves].concat())
            }
        }
    }

    fn in_garden(garden: &Garden, moves: &[Direction]) -> Self {
        let (mut walk, mut played) = (Walk::new(garden), 0);
        let walked = moves.iter().try_for_each(|&step| walk.step(step).map(|()| played += 1));
        Self {
            opening: garden.clone().into(),
            moves: moves[..played].to_vec(),
            illegal: walked.err().map(|error| error.to_string()),
            finished_after: walk.plot().is_none().then_some(played),
        }
    }

    fn on_board(puzzle: &Puzzle, opening: Game, mut moves: Vec<Direction>) -> Self {
        let illegal = opening.clone().play(&moves).err().map(|illegal| {
            let (number, direction) = (illegal.index + 1, moves[illegal.index]);
            moves.truncate(illegal.index);
            match puzzle {
                Puzzle::Fleas(_) => {
                    format!("move {number} ({direction}) rolls the die off the floor")
                }
                _ => illegal.to_string(),
            }
        });
        let mut attempt =
            Self { opening: puzzle.with_game(opening), moves, illegal, finished_after: None };
        let won_after = attempt.positions().position(|position| position.is_won());
        attempt.finished_after = won_after;
        attempt
    }

    /// The puzzle before any move.
    pub fn opening(&self) -> &Puzzle {
        &self.opening
    }

    /// The moves that were played.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// What is wrong with the move after those, if there was one.
    pub fn illegal(&self) -> Option<&str> {
        self.illegal.as_deref()
    }

    /// How many moves it took to win, or to leave the garden, if they did. A solid that has won may
    /// roll on, which changes nothing.
    pub fn finished_after(&self) -> Option<usize> {
        self.finished_after
    }

    /// The moves that it took to win, or the roses that it took to leave, if it did.
    pub fn cost(&self) -> Option<u32> {
        let played = self.finished_after?;
        Some(self.walk_after(played).map_or(played as u32, |walk| walk.trampled().worst()))
    }

    /// The start and the position after each move.
    ///
    /// A garden has none, and nor has a cube with too few blue squares ever to win.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let (start, mut moves) = (self.opening.game().and_then(Game::position), self.moves.iter());
        std::iter::successors(start, move |position| position.after(*moves.next()?))
    }

    /// The game after the first `played` moves, unless this is a garden.
    pub fn game_after(&self, played: usize) -> Option<Game> {
        let mut game = self.opening.game()?.clone();
        game.play(&self.moves[..played]).expect("the moves are legal");
        Some(game)
    }

    /// The puzzle after the moves. A garden is the same as before them.
    pub fn where_it_stands(&self) -> Puzzle {
        let game = self.game_after(self.moves.len());
        game.map_or_else(|| self.opening.clone(), |game| self.opening.with_game(game))
    }

    /// The walk after the first `played` moves, if this is a garden.
    pub fn walk_after(&self, played: usize) -> Option<Walk<'_>> {
        let Puzzle::Roses(garden) = &self.opening else { return None };
        let mut walk = Walk::new(garden);
        self.moves[..played]
            .iter()
            .try_for_each(|&step| walk.step(step))
            .expect("the moves are legal");
        Some(walk)
    }
}
