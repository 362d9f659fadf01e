//! The entry point, which picks the method that suits the puzzle.

use std::sync::atomic::AtomicBool;

use grid_core::{Budget, Limits, Outcome, Progress, Report, Solve};

use crate::{Position, one_wide, search, table};

/// Solves one puzzle after another, each within the same limits.
///
/// A long search has two threads at work if the limits allow that, and never more.
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
}

impl Solver {
    /// A solver with the [default limits](Limits::default).
    pub fn new() -> Self {
        Self::default()
    }

    /// [`Solve::solve`], for a caller that does not import the trait.
    pub fn solve(&mut self, position: &Position) -> Outcome {
        Solve::solve(self, position)
    }
}

impl Solve for Solver {
    type Puzzle = Position;

    fn with_limits(limits: Limits) -> Self {
        Self { limits }
    }

    /// Every position on the 4x4 floor has one.
    #[inline]
    fn instant_optimum(&mut self, position: &Position) -> Option<u32> {
        table::distance(position)
    }

    fn watch(
        &mut self,
        position: &Position,
        cancel: &AtomicBool,
        listener: &mut dyn FnMut(&Progress),
    ) -> Report {
        if let Some(solution) = table::solve(position) {
            Outcome::Optimal(solution).into()
        } else if one_wide::has_unfillable_face(position) {
            Outcome::Impossible.into()
        } else {
            search::solve(position, &Budget::new(self.limits, cancel), listener)
        }
    }
}
