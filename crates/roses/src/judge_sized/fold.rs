//! Folds a garden onto one quadrant, each plot holding the four roses of its orbit.
//!
//! Measured from the plinth, the orbit of `(row, col)` is `(row, col)`, `(col, -row)`,
//! `(-row, -col)` and `(-col, row)`. The first and third lie along rows of the garden, forwards and
//! backwards, and so do the other two once the quadrant is transposed. So a row takes four loads.

use wide::u8x16;

use super::square::{COLUMNS, SIDE, STRIDE, Square, transposed};
use crate::Garden;

/// The total of a plot outside the garden. Sums saturate at it, so nothing passes through.
pub(super) const WALL: u8 = u8::MAX;

pub(super) struct Folded {
    /// Bit `k` is the rose under facing `k`.
    pub(super) orbits: Square,
    /// The number of roses in each orbit, or [`WALL`].
    pub(super) totals: Square,
}

#[inline]
pub(super) fn fold(garden: &Garden) -> Folded {
    // Padding lets every load be a whole register.
    let mut padded = [0; STRIDE + Garden::JUDGE_SIDE.pow(2) + STRIDE];
    for (byte, &rose) in padded[STRIDE..].iter_mut().zip(garden.roses()) {
        *byte = rose.into();
    }
    let load = |start: usize| *padded[start..].first_chunk::<STRIDE>().expect("there is padding");
    let rightwards = |from: usize| u8x16::from_array(load(from));
    let leftwards =
        |from: usize| u8x16::from_array(u128::from_be_bytes(load(from + 1 - STRIDE)).to_le_bytes());

    let (side, radius) = (garden.side(), garden.side() / 2);
    let plinth = STRIDE + radius * side + radius;
    let (mut along_rows, mut along_cols) = ([u8x16::ZERO; SIDE], [u8x16::ZERO; SIDE]);
    for distance in 0..=radius {
        let (below, above) = (plinth + distance * side, plinth - distance * side);
        along_rows[distance] = tally(rightwards(below), 0) + tally(leftwards(above), 2);
        along_cols[distance] = tally(leftwards(below), 1) + tally(rightwards(above), 3);
    }
    let along_cols = transposed(&along_cols);

    let outside = COLUMNS.simd_gt(u8x16::splat(radius as u8));
    let mut folded = Folded { orbits: [u8x16::ZERO; SIDE], totals: [u8x16::splat(WALL); SIDE] };
    for row in 0..=radius {
        let tallies = along_rows[row] + along_cols[row];
        folded.orbits[row] = tallies & u8x16::splat(0x0F);
        folded.totals[row] = tallies >> 4 | outside;
    }
    folded
}

/// Turns each one into the facing's bit in the low half of its byte and a one in the high half,
/// so that adding the four facings gives the orbit and its total together.
#[inline(always)]
fn tally(roses: u8x16, facing: u8) -> u8x16 {
    (u8x16::ZERO - roses) & u8x16::splat(0x10 | 1 << facing)
}
