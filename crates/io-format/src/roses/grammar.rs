//! What the tokens of a roses input mean, to the tolerant and the strict reading alike.

use crate::Cause;
use crate::row::{Alphabet, is_letter};
use crate::token::{self, TokenError};

pub(super) const PLOTS: Alphabet = Alphabet {
    letters: *b"RP",
    wrong_character: Cause::NotAPlot,
    wrong_width: |expected, found| Cause::GardenWidth { expected, found },
};

/// The side of a garden, which is at most `limit`, or 0 for the end of the input.
pub(super) fn side(token: &[u8], limit: usize) -> Result<usize, TokenError> {
    let side = token::number(token, Cause::NotASide, Cause::SideTooLarge(limit))?;
    checked_side(side.try_into().unwrap_or(usize::MAX), limit)
}

/// `side`, if it is 0, or odd and at most `limit`.
pub(super) fn checked_side(side: usize, limit: usize) -> Result<usize, TokenError> {
    match side {
        _ if side > limit => Err(Cause::SideTooLarge(limit).into()),
        1.. if side.is_multiple_of(2) => Err(Cause::EvenSide(side).into()),
        _ => Ok(side),
    }
}

/// The misplaced and missing plinths of row number `index`, which [`PLOTS`] has accepted.
pub(super) fn plinth_errors(row: &[u8], index: usize) -> impl Iterator<Item = TokenError> {
    let middle = row.len() / 2;
    let centre = (index == middle).then_some(middle);
    let is_plinth = |plot| is_letter(plot, b'P');
    // Most rows have none. Without an early exit, finding that compiles to vector instructions.
    let has_plinth = row.iter().fold(false, |any, &plot| any | is_plinth(plot));
    let searched = if has_plinth { 0..row.len() } else { 0..0 };
    let strays = searched.filter(move |&col| is_plinth(row[col]) && Some(col) != centre);
    let missing = centre.filter(|&col| !is_plinth(row[col]));
    strays
        .map(|col| TokenError::at(col, Cause::StrayPlinth))
        .chain(missing.map(|col| TokenError::at(col, Cause::NoPlinth)))
}
