//! The least sum of the four counts from every plot to the border.
//!
//! Dijkstra's algorithm would spend its time on mispredicted branches. Instead, a sweep up the
//! quadrant and back extends all paths by any straight vertical run, a row at a time. Transposing
//! between sweeps alternates that with horizontal runs, until nothing changes.

use wide::u8x16;

use super::square::{RINGS, SIDE, Square, transposed};

/// For each plot, the least sum of `totals` along a path to ring `radius`, both ends included.
#[inline]
pub(super) fn to_border(totals: &Square, radius: usize) -> Square {
    let totals_by_cols = transposed(totals);
    let off_border = |row: usize| RINGS[row].simd_ne(u8x16::splat(radius as u8));
    let mut by_rows = std::array::from_fn(|row| totals[row] | off_border(row));
    sweep(&mut by_rows, totals);
    loop {
        let mut by_cols = transposed(&by_rows);
        if !advance(&mut by_cols, by_rows[0], &totals_by_cols) {
            return by_rows;
        }
        by_rows = transposed(&by_cols);
        if !advance(&mut by_rows, by_cols[0], totals) {
            return by_rows;
        }
    }
}

/// Sweeps sums that were just transposed, and says whether any fell.
///
/// The first row and the first column are the same orbits: the seam. Here the row takes the
/// column's sums, and the column takes the row's in the next call, after a transposition.
///
/// A call that changes nothing has merged the seam only one way, which shows that the row is no
/// higher than the column. Yet the sums are final, as the column is no higher than the row either:
///
/// - It was no higher before the previous sweep, after that call's merge or at the start.
/// - That sweep lowered what is now the row only by walks along the seam.
/// - This sweep tried the same walks on the column, over the same totals, and gained nothing.
#[inline(always)]
fn advance(sums: &mut Square, first_col: u8x16, totals: &Square) -> bool {
    let earlier = *sums;
    sums[0] = sums[0].min(first_col);
    sweep(sums, totals);
    let changes = sums.iter().zip(earlier).fold(u8x16::ZERO, |any, (&now, was)| any | (now ^ was));
    changes != u8x16::ZERO
}

#[inline(always)]
fn sweep(sums: &mut Square, totals: &Square) {
    for row in (0..SIDE - 1).rev() {
        sums[row] = sums[row].min(sums[row + 1].saturating_add(totals[row]));
    }
    for row in 1..SIDE {
        sums[row] = sums[row].min(sums[row - 1].saturating_add(totals[row]));
    }
}
