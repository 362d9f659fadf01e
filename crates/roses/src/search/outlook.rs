//! What the best ending of a partial path can be, judged under several weights at once.
//!
//! Under any weights, the counts so far plus the distance to the plinth bound the finished path.
//! The largest of those bounds sees what one alone cannot: that a path has spent too much of one
//! facing's allowance to recover.

use wide::f32x8;

use super::counts::Counts;
use super::field::Field;
use super::network::Id;

/// The number of fields that are consulted.
pub(super) const FIELDS: usize = 8;

/// Fields side by side. A cost within a limit is a whole number of at most 2,000 * 4,000, which is
/// below 2^24, and `f32` adds and multiplies such numbers exactly.
pub(super) struct Outlook {
    /// For each facing, its weight in each field.
    weights: [f32x8; 4],
    /// For each node, its distance in each field.
    distances: Vec<f32x8>,
}

/// What is known of a partial path, in weighted units.
pub(super) struct Prospect {
    /// No ending makes the worst count less than this.
    pub(super) bound: u32,
    /// A guess that is lower for the more promising path.
    pub(super) rank: u32,
}

impl Outlook {
    /// Takes one to [`FIELDS`] fields over the same network, repeating them as needed.
    pub(super) fn new(fields: Vec<Field>) -> Self {
        let fields: [&Field; FIELDS] = std::array::from_fn(|lane| &fields[lane % fields.len()]);
        let lanes = |values: [u32; FIELDS]| f32x8::from_array(values.map(|value| value as f32));
        let weights = |facing| lanes(fields.map(|field| field.weights.get()[facing]));
        let distances = |id| lanes(fields.map(|field| field.before[id]));
        Self {
            weights: std::array::from_fn(weights),
            distances: (0..fields[0].before.len()).map(distances).collect(),
        }
    }

    /// The rank adds the mean and the spread of the bounds to their maximum. Paths tie on the
    /// maximum by the thousand, and the one on which the fields agree is the most balanced.
    #[inline]
    pub(super) fn assess(&self, node: Id, counts: Counts) -> Prospect {
        let mut bounds = self.distances[node as usize];
        for (weights, count) in self.weights.iter().zip(counts.get()) {
            bounds += *weights * f32x8::splat(count as f32);
        }
        let (bound, mean) = (bounds.fast_reduce_max(), mean_of(bounds));
        let deviations = bounds - f32x8::splat(mean);
        let spread = mean_of(deviations * deviations).sqrt();
        Prospect { bound: bound as u32, rank: (bound + mean + spread) as u32 }
    }
}

/// Adds in a fixed order, so that rounding, and with it the moves, is the same on every machine.
#[inline]
fn mean_of(lanes: f32x8) -> f32 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    (((a + e) + (c + g)) + ((b + f) + (d + h))) / FIELDS as f32
}
