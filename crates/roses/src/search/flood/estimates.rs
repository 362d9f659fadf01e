//! What the best ending of a partial path can be, judged under several weights at once.
//!
//! Under any weights, the counts so far plus the distance to an exit bound the finished path. The
//! largest of those bounds sees what one alone cannot: that a path has spent too much of one
//! facing's allowance to recover.

use grid_core::{Allocate, Stop};
use wide::f32x8;

use super::counts::Counts;
use super::network::{Network, Node, OUTSIDE};
use crate::search::quota::{Quota, bytes};
use crate::search::weigh::{Distances, Weights};

/// The number of weights in a vector.
pub(crate) const LANES: usize = 8;

/// Distances under several weights, side by side. The strongest weights come first.
pub(crate) struct Estimates {
    vectors: Vec<Lanes>,
    start: Node,
}

/// A cost within a limit is a whole number of at most 2,000 * 240, which is below 2^24, and `f32`
/// adds and multiplies such numbers exactly.
struct Lanes {
    /// For each facing, its weight in each lane.
    weights: [f32x8; 4],
    /// For each node, its distance to the goal in each lane.
    distances: Vec<[f32; LANES]>,
}

/// What is known of a partial path, in weighted units.
pub(crate) struct Estimate {
    /// No ending makes the worst count less than this.
    pub(crate) bound: u32,
    /// A guess that is lower for the more promising path.
    pub(crate) rank: u32,
}

impl Estimates {
    /// Takes one or more weights.
    pub(crate) fn new(
        network: &Network,
        weights: &[Weights],
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let mut estimates = Self { vectors: Vec::new(), start: network.start };
        for some in weights.chunks(LANES) {
            let lanes = Lanes::new(network, some, ceiling, quota.holding(estimates.bytes()))?;
            estimates.vectors.push(lanes);
        }
        Ok(estimates)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.vectors.iter().map(|lanes| bytes(&lanes.distances)).sum()
    }

    /// In each lane of the first vector, a cost that every path from the start to `node` has.
    ///
    /// Going there and then on costs at least the start's own distance to the goal.
    pub(crate) fn cost_of_reaching(&self, node: Node) -> f32x8 {
        let distance = |node: Node| f32x8::from_array(self.vectors[0].distances[node as usize]);
        (distance(self.start) - distance(node)).fast_max(f32x8::ZERO)
    }

    /// Judges a path that had cost `earlier`, and has since trampled `counts` on its way to `node`.
    ///
    /// The rank adds the mean and the spread of the strongest bounds to the highest. Paths tie on the
    /// highest by the thousand, and the one on which the lanes agree is the most balanced.
    #[inline]
    pub(crate) fn assess(&self, earlier: f32x8, counts: Counts, node: Node) -> Estimate {
        let counts = counts.get().map(|count| f32x8::splat(count as f32));
        let mut vectors = self.vectors.iter().map(|lanes| lanes.bounds(counts, node));
        let strongest = earlier + vectors.next().expect("there are weights");
        let (bound, mean) =
            (vectors.fold(strongest, f32x8::fast_max).fast_reduce_max(), mean_of(strongest));
        let deviations = strongest - f32x8::splat(mean);
        let spread = mean_of(deviations * deviations).sqrt();
        Estimate { bound: bound as u32, rank: ((bound + mean + spread) * RANK_PRECISION) as u32 }
    }
}

impl Lanes {
    /// Takes one to [`LANES`] weights, and repeats them as needed.
    fn new(
        network: &Network,
        weights: &[Weights],
        ceiling: u32,
        mut quota: Quota,
    ) -> Result<Self, Stop> {
        let mut distances = quota.filled(network.len(), [0.0; LANES])?;
        let column = |weights, quota: Quota| distances_to_goal(network, weights, ceiling, quota);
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
        Ok(Self { weights: std::array::from_fn(lanes), distances })
    }

    #[inline]
    fn bounds(&self, counts: [f32x8; 4], node: Node) -> f32x8 {
        let rest = f32x8::from_array(self.distances[node as usize]);
        self.weights.iter().zip(counts).fold(rest, |sum, (&weights, count)| sum + weights * count)
    }
}

/// The least cost from each node to the goal, without the node's own roses.
fn distances_to_goal(
    network: &Network,
    weights: Weights,
    ceiling: u32,
    mut quota: Quota,
) -> Result<Vec<f32>, Stop> {
    let (region, mut column) = (network.region, quota.with_capacity(network.len())?);
    let (distances, from_outside) = if network.goal == OUTSIDE {
        (Distances::from(region.exits(), region, weights, ceiling, quota)?, 0)
    } else {
        let distances = Distances::from(region.plinth(), region, weights, ceiling, quota)?;
        let through = |exit| distances.get(exit) + weights.cost(region.orbit(exit).roses());
        let from_outside = region.exits().map(through).min().unwrap_or(0);
        (distances, from_outside)
    };
    column.push(from_outside as f32);
    let plots = (OUTSIDE + 1..network.len() as Node).map(|node| network.members(node)[0]);
    column.extend(plots.map(|plot| distances.get_as_float(plot)));
    Ok(column)
}

/// The ranks to a weighted unit.
const RANK_PRECISION: f32 = 16.0;

/// Adds in a fixed order, so that rounding, and with it the moves, is the same on every machine.
#[inline]
fn mean_of(lanes: f32x8) -> f32 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    (((a + e) + (c + g)) + ((b + f) + (d + h))) / LANES as f32
}
