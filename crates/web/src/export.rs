//! The files that a player can take away.

use explain::{Attempt, Picture, Puzzle};
use io_format::game::{Game, Position, write_save};
use io_format::written;
use serde::{Deserialize, Serialize};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Export {
    /// The picture of the moves.
    Svg,
    /// The opening, as `gridsolve solve` reads it.
    Input,
    /// The opening and the moves, as the game Cube loads them.
    Save,
}

impl Export {
    /// The kinds that `puzzle` has.
    pub fn all_for(puzzle: &Puzzle) -> Vec<Self> {
        let has_position = puzzle.game().is_none_or(|game| game.position().is_some());
        let exists = |kind: &Self| match kind {
            Self::Svg => has_position,
            Self::Input => has_position || matches!(puzzle, Puzzle::Cube(_)),
            Self::Save => puzzle.game().is_some_and(Game::is_playable),
        };
        [Self::Svg, Self::Input, Self::Save].into_iter().filter(exists).collect()
    }
}

/// The text of the file, unless this puzzle has none of that kind.
pub fn export(attempt: &Attempt, kind: Export) -> Option<String> {
    match (kind, attempt.opening()) {
        (Export::Svg, _) => Picture::of(attempt).map(|picture| picture.svg()),
        (Export::Save, _) => {
            let game = attempt.game_after(attempt.moves().len())?;
            Some(written(|out| write_save(out, &game, &[])))
        }
        (Export::Input, Puzzle::Cube(game)) => Some(game.id() + "\n"),
        (Export::Input, Puzzle::Fleas(game)) => {
            let Position::Cube(board) = game.position()? else { return None };
            Some(written(|out| io_format::fleas::write_input(out, &[board])))
        }
        (Export::Input, Puzzle::Roses(garden)) => {
            Some(written(|out| io_format::roses::write_input(out, std::slice::from_ref(garden))))
        }
    }
}
