//! The steps of a proof that no path does better than the answer.
//!
//! A proof rules out every path that tramples fewer roses than the answer, a few plots or a few
//! paths at a time. It holds no distances, since a checker works those out for itself.
//! `docs/proofs.md` gives the meaning of each step exactly, and says why it is sound.

/// A plot, by how far it lies down and to the right of the plinth.
pub type Place = [i16; 2];

/// One step. A list of them is a proof if no way out is left after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Rules out each plot through which the counts' mean, under these weights, is too high.
    Weigh([u32; 4]),
    /// Tries every undominated path that is left.
    Flood {
        /// The weighted means that rule out plots and partial paths.
        weights: Vec<[u32; 4]>,
        /// If given, paths are put together from legs between the rose-free regions that have at
        /// least this many plots.
        hub_size: Option<u32>,
    },
    /// A flood that follows the paths backwards, from the exits, under these weighted means.
    FloodInwards(Vec<[u32; 4]>),
    /// Divides the paths by where they first reach a ring.
    Split {
        /// The ring's distance from the plinth.
        ring: u16,
        /// A path belongs to the first half if that plot is at least as near to the first place as
        /// to the second.
        places: [Place; 2],
        /// The proof of each of the two halves.
        halves: Vec<Vec<Step>>,
    },
}
