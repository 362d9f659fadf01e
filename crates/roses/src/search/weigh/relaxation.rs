//! The shortest paths within one tile, a row of plots at a time.
//!
//! A row is one vector on most processors and two on the rest, so the code is chosen at run time.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8, u8x16};

use super::square::Square;
use super::weights::Weights;
use crate::search::region::{AREA, Orbit, PlotState, SIDE};

type Rows<S> = [f32x8<S>; SIDE];

/// Stands for the cost of an absent plot, which is infinite. No real cost is as high.
const BARRED: u8 = u8::MAX;
const _: () = assert!(Weights::ROSE < BARRED as u32);

/// What stays the same through one search.
pub(super) struct Relaxation {
    level: Level,
    cost_of_orbit: [u8; Orbit::KINDS],
    ceiling: f32,
}

/// The distances of a tile with each plot's own roses, for the plots that a search goes on from.
pub(super) struct Totals {
    /// Infinite for the other plots.
    pub(super) square: Square,
    /// A bit for each that is finite.
    pub(super) plots: u64,
}

impl Totals {
    pub(super) const NONE: Self = Self { square: Square::INFINITE, plots: 0 };
}

impl Relaxation {
    pub(super) fn new(level: Level, weights: Weights, ceiling: u32) -> Self {
        let cost = |bits| weights.cost(Orbit::from_bits(bits as u8).roses()) as u8;
        Self { level, cost_of_orbit: array::from_fn(cost), ceiling: ceiling as f32 }
    }

    /// Lowers the `distances` until none is above a neighbour's distance plus that one's cost.
    ///
    /// A plot has a total if that and its number in `rest` fit the ceiling.
    #[inline]
    pub(super) fn run(
        &self,
        distances: &mut Square,
        states: &[PlotState; AREA],
        rest: &Square,
        totals: &mut Totals,
    ) {
        dispatch!(self.level, simd => self.run_with(simd, distances, states, rest, totals));
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &self,
        simd: S,
        distances: &mut Square,
        states: &[PlotState; AREA],
        rest: &Square,
        totals: &mut Totals,
    ) {
        let (costs, mut rows) = (self.costs(simd, states), [f32x8::splat(simd, 0.0); SIDE]);
        for (row, numbers) in rows.iter_mut().zip(&distances.0) {
            *row = f32x8::from_slice(simd, numbers);
        }
        relax(&mut rows, &costs);
        totals.plots = 0;
        for row in 0..SIDE {
            rows[row].store_slice(&mut distances.0[row]);
            let total = rows[row] + costs[row];
            let fits = (total + f32x8::from_slice(simd, &rest.0[row])).simd_le(self.ceiling);
            fits.select(total, f32x8::splat(simd, f32::INFINITY))
                .store_slice(&mut totals.square.0[row]);
            totals.plots |= fits.to_bitmask() << (SIDE * row);
        }
    }

    /// One shuffle looks up the costs of two rows.
    #[inline(always)]
    fn costs<S: Simd>(&self, simd: S, states: &[PlotState; AREA]) -> Rows<S> {
        let (table, infinity) =
            (u8x16::load_array(simd, self.cost_of_orbit), f32x8::splat(simd, f32::INFINITY));
        let mut rows = [infinity; SIDE];
        for (rows, states) in rows.chunks_exact_mut(2).zip(states.as_chunks::<16>().0) {
            let states = u8x16::load_array(simd, states.map(|state| state.0));
            let costs = table.swizzle_dyn_within_blocks(states & (Orbit::KINDS as u8 - 1));
            let (upper, lower) = states
                .simd_eq(PlotState::ABSENT.0)
                .select(u8x16::splat(simd, BARRED), costs)
                .widen();
            for (row, costs) in rows.iter_mut().zip([upper, lower]) {
                let (left, right) = costs.widen();
                let costs: f32x8<S> = left.combine(right).bitcast::<i32x8<S>>().to_float();
                *row = costs.simd_eq(f32::from(BARRED)).select(infinity, costs);
            }
        }
        rows
    }
}

/// A sweep down and up leaves nothing to gain along the columns. So once the same along the rows gains
/// nothing either, or the other way round, the distances are final.
#[inline(always)]
fn relax<S: Simd>(rows: &mut Rows<S>, costs: &Rows<S>) {
    let costs_across = transposed(costs);
    sweep(rows, costs);
    loop {
        let mut across = transposed(rows);
        if !sweep(&mut across, &costs_across) {
            return;
        }
        *rows = transposed(&across);
        if !sweep(rows, costs) {
            return;
        }
    }
}

/// Tells whether any distance fell.
#[inline(always)]
fn sweep<S: Simd>(rows: &mut Rows<S>, costs: &Rows<S>) -> bool {
    let before = *rows;
    for row in 1..SIDE {
        rows[row] = rows[row].min(rows[row - 1] + costs[row - 1]);
    }
    let mut has_fallen = rows[SIDE - 1].simd_lt(before[SIDE - 1]);
    for row in (0..SIDE - 1).rev() {
        rows[row] = rows[row].min(rows[row + 1] + costs[row + 1]);
        has_fallen |= rows[row].simd_lt(before[row]);
    }
    has_fallen.any_true()
}

/// Interleaving the upper rows with the lower ones rotates the six bits of each plot's index by one.
#[inline(always)]
fn transposed<S: Simd>(rows: &Rows<S>) -> Rows<S> {
    let mut rows = *rows;
    for _ in 0..SIDE.ilog2() {
        let before = rows;
        for row in 0..SIDE / 2 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + SIDE / 2]);
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The search is held to its plain twin with this processor's best instructions. This holds the
    /// others to those.
    #[test]
    fn every_set_of_instructions_gives_the_same() {
        let weights = Weights::EQUAL.towards([0.0, 0.1, 0.6, 0.3], 1.0);
        for seed in 1..200_usize {
            let mix = |plot: usize| (plot + seed).pow(3) % 8191;
            let states = array::from_fn(|plot| match mix(plot) % 19 {
                bits @ ..16 => PlotState::new(Orbit::from_bits(bits as u8)),
                _ => PlotState::ABSENT,
            });
            let results = test_features::vector_levels().map(|level| {
                let mut totals = Totals::NONE;
                let mut distances = Square::INFINITE;
                distances[seed % AREA] = 7.0;
                Relaxation::new(level, weights, 600).run(
                    &mut distances,
                    &states,
                    &Square::ZERO,
                    &mut totals,
                );
                (distances.0, totals.square.0, totals.plots)
            });
            let results = Vec::from_iter(results);
            assert!(results.iter().all(|result| *result == results[0]), "{states:?}");
        }
    }
}
