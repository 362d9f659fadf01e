//! Puzzles to test with: every one of a small size, or seeded families of any size.
//!
//! ```
//! use rules::fleas::Floor;
//! use oracle::generate::{BoardFamily, GardenFamily, Generator, all_boards};
//!
//! let mut generator = Generator::new(1);
//! assert_eq!(generator.garden(GardenFamily::Rings, 21)?.side(), 21);
//! assert_eq!(generator.board(BoardFamily::Hard, Floor::new(8, 8)?)?.fleas().count(), 6);
//! assert_eq!(all_boards(Floor::JUDGE).count(), 80_080);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod boards;
mod corridors;
mod every;
mod gardens;
mod patterns;
mod shapes;
mod triangles;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

pub use boards::{BoardFamily, NoRoom};
pub use every::{all_boards, all_gardens, all_positions};
pub use gardens::{GardenFamily, boundary_gardens};
pub use triangles::all_triangular_positions;

/// A source of puzzles. The same seed and calls give the same puzzles on every platform.
#[derive(Debug)]
pub struct Generator(ChaCha8Rng);

impl Generator {
    /// A generator whose every choice follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number below `bound`, drawn in 32 bits whatever the width of `usize`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    /// True with the given probability, which counts as 0 or 1 when it is beyond them.
    fn chance(&mut self, probability: f64) -> bool {
        self.0.random::<f64>() < probability
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (0..items.len()).map(|_| self.take(&mut items)).collect()
    }

    /// Removes one of `choices`.
    fn take<T>(&mut self, choices: &mut Vec<T>) -> T {
        choices.swap_remove(self.below(choices.len()))
    }
}
