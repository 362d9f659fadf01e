//! Deliberately wrong solvers, one for each common mistake.
//!
//! They show that the corpus and the suite catch each mistake, and let a stress test name it.

mod fleas;
mod roll_table;
mod roses;

use std::fmt;

/// A solver of `P` that makes one mistake. It prints as the mistake and its correction.
///
/// ```
/// use oracle::Mistake;
/// use roses::{Cell, Garden};
///
/// // . R .
/// // . P .
/// // . . .
/// let garden = Garden::from_fn(3, |plot| plot == Cell::new(0, 1))?;
/// assert_eq!(Mistake::NO_ROTATIONS.answer(&garden), Some(0));
/// assert_eq!(Mistake::VISITED_BY_PLOT.answer(&garden), Some(1));
/// # Ok::<(), roses::GardenError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mistake<P> {
    description: &'static str,
    /// Takes the puzzle and a variant, which is one of the ways to make the mistake.
    solve: fn(&P, u64) -> Option<u32>,
    pub(crate) variants: u64,
    /// Whether the variants are ways to break ties, so that no program keeps to one of them.
    pub(crate) depends_on_ties: bool,
}

impl<P> Mistake<P> {
    /// The answer with the mistake, or `None` if it finds no solution.
    pub fn answer(&self, puzzle: &P) -> Option<u32> {
        self.variant_answer(puzzle, 0)
    }

    pub(crate) fn variant_answer(&self, puzzle: &P, variant: u64) -> Option<u32> {
        (self.solve)(puzzle, variant)
    }
}

impl<P> fmt::Display for Mistake<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.description)
    }
}
