//! Folds a garden onto one quadrant, each plot holding the four roses of its orbit.
//!
//! Measured from the plinth, the orbit of `(row, col)` is `(row, col)`, `(col, -row)`,
//! `(-row, -col)` and `(-col, row)`. As `col` grows, the second and fourth move along columns of the
//! garden, away from the plinth's row. So do the other two once the quadrant is transposed. A row of
//! the quadrant therefore takes four half columns.

use rules::roses::JudgeRows;
use wide::{bytemuck, u8x16};

use super::square::{RINGS, SIDE, STRIDE, Square, interleaved, transposed};
use crate::Garden;

/// The total of a plot outside the garden. Sums saturate at it, so nothing passes through.
pub(super) const WALL: u8 = u8::MAX;

/// The plinth's row and column in [`JudgeRows`].
const CENTRE: usize = SIDE - 1;

/// The columns of a garden, made up to whole bytes.
const COLUMNS: usize = Garden::JUDGE_SIDE.next_multiple_of(8);

pub(super) struct Folded {
    /// Bit `k` is the rose under facing `k`.
    pub(super) orbits: Square,
    /// The number of roses in each orbit, or [`WALL`].
    pub(super) totals: Square,
}

#[inline]
pub(super) fn fold(rows: &JudgeRows, radius: usize) -> Folded {
    let (below, above) = (half_columns(|d| rows[CENTRE + d]), half_columns(|d| rows[CENTRE - d]));
    let (mut by_rows, mut by_cols) = ([u8x16::ZERO; SIDE], [u8x16::ZERO; SIDE]);
    for distance in 0..SIDE {
        let (left, right) = (CENTRE - distance, CENTRE + distance);
        by_rows[distance] = tally(below[left], 1) + tally(above[right], 3);
        by_cols[distance] = tally(below[right], 0) + tally(above[left], 2);
    }
    let by_cols = transposed(&by_cols);

    let mut folded = Folded { orbits: [u8x16::ZERO; SIDE], totals: [u8x16::ZERO; SIDE] };
    for row in 0..SIDE {
        let tallies = by_rows[row] + by_cols[row];
        folded.orbits[row] = tallies & u8x16::splat(0x0F);
        folded.totals[row] = tallies >> 4 | RINGS[row].simd_gt(u8x16::splat(radius as u8));
    }
    folded
}

/// Each column of the rows on one side of the plinth, with all bits of a byte set for a rose.
///
/// `row` gives the row at each distance from the plinth. The place of one of their bytes is four
/// bits of distance and then two of column. Each interleaving rotates those bits left by one, so
/// four of them gather the same eight columns of every row in one vector.
#[inline(always)]
fn half_columns(row: impl Fn(usize) -> u32) -> [u8x16; COLUMNS] {
    let rows: [u32; STRIDE] = std::array::from_fn(|d| if d < SIDE { row(d).to_le() } else { 0 });
    let bytes: [u8x16; 4] =
        interleaved(interleaved(interleaved(interleaved(bytemuck::cast(rows)))));
    let mut columns = [u8x16::ZERO; COLUMNS];
    for (eight, bytes) in columns.as_chunks_mut::<8>().0.iter_mut().zip(bytes) {
        for (col, column) in eight.iter_mut().enumerate() {
            let bit = u8x16::splat(1 << col);
            *column = (bytes & bit).simd_eq(bit);
        }
    }
    columns
}

/// Turns each rose into the facing's bit in the low half of its byte and a one in the high half,
/// so that adding the four facings gives the orbit and its total together.
#[inline(always)]
fn tally(roses: u8x16, facing: u8) -> u8x16 {
    roses & u8x16::splat(0x10 | 1 << facing)
}
