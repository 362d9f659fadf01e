//! A byte for each plot of a judge-sized quadrant, one vector register to a row.

use wide::u8x16;

use crate::Garden;

/// The rows and columns in use: the plinth, and the plots out to the judge's border.
pub(super) const SIDE: usize = Garden::JUDGE_SIDE / 2 + 1;

/// The bytes in a row. Those past [`SIDE`] are padding.
pub(super) const STRIDE: usize = 16;

pub(super) type Square = [u8x16; SIDE];

/// Each byte's own column.
pub(super) const COLUMNS: u8x16 =
    u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// Swaps rows with columns, and fills the padding with the largest byte.
///
/// Write a byte's place as eight bits, row then column. Interleaving row `i` with row `i + 8`
/// rotates those bits left by one, so four such rounds swap the row's bits with the column's.
#[inline(always)]
pub(super) fn transposed(square: &Square) -> Square {
    let rows = std::array::from_fn(|row| square.get(row).copied().unwrap_or(u8x16::MAX));
    let rows = interleaved(interleaved(interleaved(interleaved(rows))));
    std::array::from_fn(|row| rows[row])
}

#[inline(always)]
fn interleaved(rows: [u8x16; STRIDE]) -> [u8x16; STRIDE] {
    let mut mixed = rows;
    for row in 0..STRIDE / 2 {
        mixed[2 * row] = rows[row].interleave_low(rows[row + STRIDE / 2]);
        mixed[2 * row + 1] = rows[row].interleave_high(rows[row + STRIDE / 2]);
    }
    mixed
}
