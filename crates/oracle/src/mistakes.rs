//! Deliberately wrong solvers, one for each common mistake.
//!
//! They show that the corpus and the suite catch each mistake, and let a stress test name it.

mod fleas;
mod rolling;
mod roses;
mod walking;

use std::fmt;
use std::ops::Range;

use grid_core::Outcome;

use crate::Puzzle;

type RightSolver<P> = fn(&P) -> Outcome;

/// Takes the puzzle, a variant, which is one of the ways to make the mistake, and a right solver.
type WrongSolver<P> = fn(&P, u64, RightSolver<P>) -> Option<u32>;

/// A solver of `P` that makes one mistake. It prints as a guess about a program, and its correction.
///
/// ```
/// use oracle::Mistake;
/// use grid_core::Cell;
/// use rules::roses::Garden;
///
/// // . R .
/// // . P .
/// // . . .
/// let garden = Garden::from_fn(3, |plot| plot == Cell::new(0, 1))?;
/// assert_eq!(Mistake::NO_ROTATIONS.answer(&garden), Some(0));
/// assert_eq!(Mistake::VISITED_BY_PLOT.answer(&garden), Some(1));
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mistake<P> {
    description: &'static str,
    solve: WrongSolver<P>,
    variants: u64,
    depends_on_ties: bool,
    gives_up: bool,
}

impl<P: Puzzle> Mistake<P> {
    const fn new(description: &'static str, variants: u64, solve: WrongSolver<P>) -> Self {
        Self { description, solve, variants, depends_on_ties: false, gives_up: false }
    }

    /// The answer with the mistake, or `None` if it finds no solution.
    ///
    /// # Panics
    ///
    /// It may, if the puzzle is [too large](crate::TooLarge) for the reference.
    pub fn answer(&self, puzzle: &P) -> Option<u32> {
        self.variant_answer(puzzle, 0, |puzzle| puzzle.reference().expect("the puzzle is small"))
    }

    /// The same for one of the [variants](Self::variants).
    ///
    /// Some mistakes are worked out from the right solution. They get that from `solver`, which can
    /// be far quicker than the reference.
    pub fn variant_answer(
        &self,
        puzzle: &P,
        variant: u64,
        solver: fn(&P) -> Outcome,
    ) -> Option<u32> {
        (self.solve)(puzzle, variant, solver)
    }

    /// The numbers of the different ways to make the mistake.
    pub fn variants(&self) -> Range<u64> {
        0..self.variants
    }

    /// Whether the variants are ways to break ties, so that no program keeps to one of them.
    pub fn depends_on_ties(&self) -> bool {
        self.depends_on_ties
    }

    /// Whether its search gives up on high answers, or takes too long over them.
    pub fn gives_up(&self) -> bool {
        self.gives_up
    }

    /// The guess and its correction.
    pub fn description(&self) -> &'static str {
        self.description
    }
}

fn off_by_one<P>(puzzle: &P, variant: u64, solver: RightSolver<P>) -> Option<u32> {
    solver(puzzle).optimum()?.checked_add_signed([1, -1][variant as usize])
}

impl<P> fmt::Display for Mistake<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.description)
    }
}
