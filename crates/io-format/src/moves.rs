//! Move lists, as the letters `U`, `D`, `L` and `R`.
//!
//! ```
//! use grid_core::Direction::{Left, Right, Up};
//! use io_format::moves;
//!
//! assert_eq!(moves::parse("u, R l")?, [Up, Right, Left]);
//! assert_eq!(moves::to_string(&[Up, Right, Left]), "URL");
//! # Ok::<(), moves::MoveError>(())
//! ```

use grid_core::Direction;
use thiserror::Error;

/// A character that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("character {position} of the moves is {found:?}, but a move is U, D, L or R")]
pub struct MoveError {
    position: usize,
    found: char,
}

/// The letter for a move on the grid as printed: `U` is towards the first row.
pub const fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'U',
        Direction::Right => 'R',
        Direction::Down => 'D',
        Direction::Left => 'L',
    }
}

/// One capital letter for each move.
pub fn to_string(moves: &[Direction]) -> String {
    moves.iter().copied().map(letter).collect()
}

/// Reads letters of either case, skipping whitespace and commas.
pub fn parse(text: &str) -> Result<Vec<Direction>, MoveError> {
    (1..)
        .zip(text.chars())
        .filter(|&(_, found)| !found.is_whitespace() && found != ',')
        .map(|(position, found)| {
            let is_named = |&direction: &Direction| letter(direction) == found.to_ascii_uppercase();
            Direction::ALL.into_iter().find(is_named).ok_or(MoveError { position, found })
        })
        .collect()
}
