//! What the best ending of a partial path can be, judged under several weights at once.
//!
//! Under any weights, the counts so far plus the distance to an exit bound the finished path. The
//! largest of those bounds sees what one alone cannot: that a path has spent too much of one
//! facing's allowance to recover.

use grid_core::{Allocate, Stop};
use wide::f32x8;

use super::counts::Counts;
use super::network::{Network, Node};
use crate::search::quota::{Quota, bytes};
use crate::search::weigh::{Distances, Weights};

/// The number of weights that are consulted.
pub(crate) const LANES: usize = 8;

/// Distances under several weights, side by side. A cost within a limit is a whole number of at
/// most 2,000 * 240, which is below 2^24, and `f32` adds and multiplies such numbers exactly.
pub(crate) struct Estimates {
    /// For each facing, its weight in each lane.
    weights: [f32x8; 4],
    /// For each node, its distance to an exit in each lane.
    distances: Vec<[f32; LANES]>,
    from_plinth: f32x8,
}

/// What is known of a partial path, in weighted units.
pub(crate) struct Estimate {
    /// No ending makes the worst count less than this.
    pub(crate) bound: u32,
    /// A guess that is lower for the more promising path.
    pub(crate) rank: u32,
}

impl Estimates {
    /// Takes one to [`LANES`] weights, and repeats them as needed.
    pub(crate) fn new(
        network: &Network,
        weights: &[Weights],
        ceiling: u32,
        mut quota: Quota,
    ) -> Result<Self, Stop> {
        let mut distances = quota.filled(network.len(), [0.0; LANES])?;
        let column = |weights: Weights, mut quota: Quota| {
            let mut column = quota.with_capacity(network.len())?;
            let to_exits = Distances::to_exits(network.region, weights, ceiling, quota)?;
            let plots = (0..network.len() as Node).map(|node| network.members(node)[0]);
            column.extend(plots.map(|plot| to_exits.get_as_float(plot)));
            Ok(column)
        };
        let at_once = if network.suits_two_threads(quota)? { 2 } else { 1 };
        for (first, some) in (0..).step_by(at_once).zip(weights.chunks(at_once)) {
            let columns: [_; 2] = match *some {
                [one, other] => quota.join(|it| column(one, it), |it| column(other, it)).into(),
                _ => [column(some[0], quota), Ok(Vec::new())],
            };
            for (first_lane, column) in (first..).zip(columns) {
                let column = column?;
                for lane in (first_lane..LANES).step_by(weights.len()) {
                    distances.iter_mut().zip(&column).for_each(|(lanes, &it)| lanes[lane] = it);
                }
            }
        }
        let weight =
            |facing: usize, lane: usize| weights[lane % weights.len()].get()[facing] as f32;
        let lanes = |facing| f32x8::from_array(std::array::from_fn(|lane| weight(facing, lane)));
        let from_plinth = f32x8::from_array(distances[network.plinth as usize]);
        Ok(Self { weights: std::array::from_fn(lanes), distances, from_plinth })
    }

    pub(crate) fn bytes(&self) -> usize {
        bytes(&self.distances)
    }

    /// In each lane, a cost that every path from the plinth to `node` has.
    ///
    /// Going there and then out costs at least the plinth's own distance to an exit.
    pub(crate) fn cost_of_reaching(&self, node: Node) -> f32x8 {
        (self.from_plinth - f32x8::from_array(self.distances[node as usize])).fast_max(f32x8::ZERO)
    }

    /// Judges a path that had cost `earlier`, and has since trampled `counts` on its way to `node`.
    ///
    /// The rank adds the mean and the spread of the bounds to their maximum. Paths tie on the
    /// maximum by the thousand, and the one on which the lanes agree is the most balanced.
    #[inline]
    pub(crate) fn assess(&self, earlier: f32x8, counts: Counts, node: Node) -> Estimate {
        let mut bounds = earlier + f32x8::from_array(self.distances[node as usize]);
        for (weights, count) in self.weights.iter().zip(counts.get()) {
            bounds += *weights * f32x8::splat(count as f32);
        }
        let (bound, mean) = (bounds.fast_reduce_max(), mean_of(bounds));
        let deviations = bounds - f32x8::splat(mean);
        let spread = mean_of(deviations * deviations).sqrt();
        Estimate { bound: bound as u32, rank: ((bound + mean + spread) * RANK_PRECISION) as u32 }
    }
}

/// The ranks to a weighted unit.
const RANK_PRECISION: f32 = 16.0;

/// Adds in a fixed order, so that rounding, and with it the moves, is the same on every machine.
#[inline]
fn mean_of(lanes: f32x8) -> f32 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    (((a + e) + (c + g)) + ((b + f) + (d + h))) / LANES as f32
}
