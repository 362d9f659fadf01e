//! The front of an ID, such as `c4x4`, which names a solid and its board.

use rules::fleas::Floor;
use rules::solids::{self, BoardError, Solid};

use super::{Board, CubeError};
use crate::fleas::{SizeError, is_times};

/// Reads a type of game, such as `c4x4`.
///
/// Without a letter the solid is the cube, and without an `x` the second number is the first.
/// On triangles, a number that is missing beside the `x` is 0.
///
/// The game ignores whatever follows the size, and so takes `c3X4` for a 3x3 board. Here that is
/// read as it is meant, and other text after the size is refused.
pub fn parse_board(params: &str) -> Result<Board, CubeError> {
    let mut params = params.to_owned();
    if let Some(letter) = params.get_mut(..1) {
        letter.make_ascii_lowercase();
    }
    let (solid, size) = split_solid(&params);
    let (first, rest) = split_digits(size);
    let (second, rest) = rest.strip_prefix(is_times).map_or((first, rest), split_digits);
    if first.is_empty() && (second.is_empty() || solid.is_none()) {
        return Err(CubeError::NotAnId);
    }
    expect_end(rest, CubeError::AfterSize)?;
    let number = |digits: &str| match (digits, solid) {
        ("", Some(_)) => Ok(0),
        ("", None) => Err(SizeError::Malformed.into()),
        (_, Some(_)) => digits.parse().map_err(|_| CubeError::Board(BoardError::TooLarge)),
        (_, None) => digits.parse().map_err(|_| SizeError::Overflow.into()),
    };
    let (first, second) = (number(first)?, number(second)?);
    Ok(match solid {
        None => Board::Squares(Floor::new(first, second).map_err(SizeError::from)?),
        Some(solid) => Board::Triangles(solids::Board::new(solid, first, second)?),
    })
}

/// The solid whose initial starts `text`, and the rest. `None` is the cube, which needs no letter.
fn split_solid(text: &str) -> (Option<Solid>, &str) {
    let named = |solid: Solid| Some((Some(solid), text.strip_prefix(&solid.name()[..1])?));
    Solid::ALL.into_iter().find_map(named).unwrap_or((None, text.strip_prefix('c').unwrap_or(text)))
}

/// Whether `text` is a type of game with both its numbers, alone or at the front of an ID.
pub(super) fn starts_with_a_size(text: &str) -> bool {
    let front = text.split([':', '#', '%']).next().unwrap_or(text);
    front.contains(is_times) && parse_board(front).is_ok()
}

/// The decimal digits at the front of `text`, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Fails with the first character of `rest`, if it has one.
pub(super) fn expect_end(rest: &str, error: fn(char) -> CubeError) -> Result<(), CubeError> {
    rest.chars().next().map(error).map_or(Ok(()), Err)
}
