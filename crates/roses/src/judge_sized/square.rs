//! A byte for each plot of a judge-sized quadrant, one vector register to a row.

use wide::u8x16;

use crate::Garden;

/// The rows and columns in use: the plinth, and the plots out to the judge's border.
pub(super) const SIDE: usize = Garden::JUDGE_SIDE / 2 + 1;

/// The bytes in a row. Those past [`SIDE`] are padding.
pub(super) const STRIDE: usize = 16;

pub(super) type Square = [u8x16; SIDE];

/// Each plot's ring: the larger of its row and its column.
pub(super) const RINGS: Square = {
    let mut rings = [u8x16::ZERO; SIDE];
    let (mut row, mut bytes) = (0, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    while row < SIDE {
        let mut col = 0;
        while col < row {
            bytes[col] = row as u8;
            col += 1;
        }
        rings[row] = u8x16::from_array(bytes);
        row += 1;
    }
    rings
};

/// Swaps rows with columns, and fills the padding with the largest byte.
///
/// Write a byte's place as eight bits, row then column. Interleaving row `i` with row `i + 8`
/// rotates those bits left by one, so four such rounds swap the row's bits with the column's.
#[inline(always)]
pub(super) fn transposed(square: &Square) -> Square {
    let rows: [_; STRIDE] =
        std::array::from_fn(|row| square.get(row).copied().unwrap_or(u8x16::MAX));
    let rows = interleaved(interleaved(interleaved(interleaved(rows))));
    std::array::from_fn(|row| rows[row])
}

/// Interleaves the bytes of the first half of `rows` with those of the second.
#[inline(always)]
pub(super) fn interleaved<const N: usize>(rows: [u8x16; N]) -> [u8x16; N] {
    let mut mixed = rows;
    for row in 0..N / 2 {
        mixed[2 * row] = rows[row].interleave_low(rows[row + N / 2]);
        mixed[2 * row + 1] = rows[row].interleave_high(rows[row + N / 2]);
    }
    mixed
}
