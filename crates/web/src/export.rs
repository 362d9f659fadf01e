//! The files that a player can take away.

use explain::{Attempt, Picture, Puzzle};
use io_format::game::{Position, write_save};
use io_format::written;
use serde::Deserialize;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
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
    /// Why `puzzle` has no file of this kind, if it has none.
    pub fn obstacle(self, puzzle: &Puzzle) -> Option<&'static str> {
        let Some(game) = puzzle.game() else {
            return (self == Self::Save).then_some("The game Cube has no gardens.");
        };
        match (self, puzzle) {
            (Self::Save, _) => {
                (!game.is_playable()).then_some("The game Cube has no board this small.")
            }
            (Self::Input, Puzzle::Cube(_)) => None,
            _ => game.position().is_none().then_some("It takes a board with six squares filled."),
        }
    }
}

/// The text of the file, unless this puzzle has none of that kind.
///
/// A save stands after the first `played` moves, and holds the others as moves to redo.
pub fn export(attempt: &Attempt, kind: Export, played: usize) -> Option<String> {
    match (kind, attempt.opening()) {
        (Export::Svg, _) => Picture::of(attempt).map(|picture| picture.svg()),
        (Export::Save, _) => {
            let game = attempt.game_after(played)?;
            Some(written(|out| write_save(out, &game, &attempt.moves()[played..])))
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
