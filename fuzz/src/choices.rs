//! The random choices of a mutation or a check.

use std::ops::RangeInclusive;

use oracle::generate::Generator;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Choices that all follow from one seed.
pub struct Choices(Xoshiro256PlusPlus);

impl Choices {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub fn generator(&mut self) -> Generator {
        Generator::new(self.seed())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    /// A number up to `most`, with each number of binary digits as likely as the next.
    pub fn mostly_small(&mut self, most: usize) -> usize {
        let halvings = self.within(0..=most.max(1).ilog2() as usize);
        self.within(0..=most >> halvings)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
