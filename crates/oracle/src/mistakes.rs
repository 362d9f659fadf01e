//! Deliberately wrong solvers, one for each common misreading of the rules.
//!
//! They show that the corpus catches each misreading, and let a stress test name it.

pub(crate) mod fleas;
pub(crate) mod roses;

use std::fmt;

/// A solver of `P` that misreads one rule. It prints as the misreading and its correction.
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
    /// Takes the puzzle and a variant, which settles the choices that the misreading leaves open.
    solve: fn(&P, u64) -> Option<u32>,
    variants: u64,
}

impl<P> Mistake<P> {
    /// The answer under the misreading, or `None` if it finds no solution.
    pub fn answer(&self, puzzle: &P) -> Option<u32> {
        (self.solve)(puzzle, 0)
    }

    /// The answers that different programs with this misreading give.
    pub(crate) fn possible_answers(&self, puzzle: &P) -> impl Iterator<Item = Option<u32>> {
        (0..self.variants).map(|variant| (self.solve)(puzzle, variant))
    }
}

impl<P> fmt::Display for Mistake<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.description)
    }
}
