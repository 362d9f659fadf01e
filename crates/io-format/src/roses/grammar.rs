//! What the tokens of a roses input mean, to the tolerant and the strict reading alike.

use crate::Cause;
use crate::token::{self, Alphabet, Fault, is_letter};

pub(super) const PLOTS: Alphabet = Alphabet {
    letters: *b"RP",
    foreign: Cause::NotAPlot,
    wrong_width: |expected, found| Cause::GardenWidth { expected, found },
};

/// The side of a garden, which is at most `limit`, or 0 for the end of the input.
pub(super) fn side(token: &[u8], limit: usize) -> Result<usize, Fault> {
    let too_large = Cause::SideTooLarge(limit);
    match usize::try_from(token::number(token, Cause::NotASide, too_large)?) {
        Ok(side @ 1..) if side <= limit && side % 2 == 0 => {
            Err(Fault::whole(Cause::EvenSide(side)))
        }
        Ok(side) if side <= limit => Ok(side),
        _ => Err(Fault::whole(too_large)),
    }
}

/// Whether `token`, found where a row should be, is rather the start of what follows the garden.
pub(super) fn is_number(token: &[u8]) -> bool {
    token.iter().all(u8::is_ascii_digit)
}

/// Where row number `index`, which [`PLOTS`] has accepted, has a plinth that it should not, and
/// where it lacks one.
pub(super) fn plinth_faults(row: &[u8], index: usize) -> impl Iterator<Item = Fault> {
    let middle = row.len() / 2;
    let centre = (index == middle).then_some(middle);
    let is_plinth = |plot| is_letter(plot, b'P');
    // Most rows have none. Without an early exit, finding that compiles to vector instructions.
    let has_plinth = row.iter().fold(false, |any, &plot| any | is_plinth(plot));
    let searched = if has_plinth { 0..row.len() } else { 0..0 };
    let strays = searched.filter(move |&col| is_plinth(row[col]) && Some(col) != centre);
    let missing = centre.filter(|&col| !is_plinth(row[col]));
    strays
        .map(|col| Fault::at(col, Cause::StrayPlinth))
        .chain(missing.map(|col| Fault::at(col, Cause::NoPlinth)))
}
