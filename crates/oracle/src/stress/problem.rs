//! What the tester needs to know about a judge's problem.

mod fleas;
mod roses;

use crate::{Mistake, Puzzle};

/// A puzzle within the judge's limits. Every case that these methods give is legal.
pub(super) trait Problem: Puzzle {
    /// How many different cases there are, if a program can be tried on all of them.
    const LEGAL_CASES: Option<usize>;

    const MISTAKES: &[Mistake<Self>];

    /// The cases in the statement.
    fn sample() -> Vec<Self>;

    /// What follows the sample: edge cases, then generated ones.
    fn schedule(seed: u64) -> impl Iterator<Item = Self>;

    /// Cases to search for a smaller failure: one group for each size, smallest first.
    fn tiers(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>>;

    /// Cases large enough to show a misreading, and small enough for a slow program.
    fn moderate(seed: u64) -> impl Iterator<Item = Self>;

    /// What shrinking minimises.
    fn size(&self) -> (usize, usize);

    /// Roughly how long a case takes a program, relative to other cases.
    fn work(&self) -> usize;

    fn input(cases: &[Self]) -> String;

    /// The judge's line for a case, where `None` is "no solution".
    fn output_line(answer: Option<u32>) -> String;
}
