//! The entry point, which picks the method that suits the puzzle.

use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Limits, Outcome, Report, Solve};

use crate::{Position, one_wide, search, table};

/// Solves one puzzle after another, each within the same limits.
///
/// A long search uses a second thread if the limits allow one, and never more than two.
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
}

impl Solver {
    /// A solver with the [default limits](Limits::default).
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that spends at most `limits` on each puzzle.
    pub fn with_limits(limits: Limits) -> Self {
        Self { limits }
    }

    /// The optimum alone, if the puzzle is small enough to need no open-ended search.
    ///
    /// This is the fastest way to a judge's answer. On `None`, call [`solve`](Self::solve).
    #[inline]
    pub fn instant_optimum(&mut self, position: &Position) -> Option<u32> {
        table::distance(position)
    }

    /// The optimum and moves that reach it; the same moves every time, unless a limit is reached.
    pub fn solve(&mut self, position: &Position) -> Outcome {
        self.solve_with_progress(position, |_| {})
    }

    /// Like [`solve`](Self::solve), and calls `progress` whenever a long search narrows its bounds.
    pub fn solve_with_progress(
        &mut self,
        position: &Position,
        mut progress: impl FnMut(Bounds),
    ) -> Outcome {
        self.search(position, &AtomicBool::new(false), &mut progress).outcome
    }
}

impl Solve for Solver {
    type Puzzle = Position;

    fn with_limits(limits: Limits) -> Self {
        Self::with_limits(limits)
    }

    #[inline]
    fn instant_optimum(&mut self, position: &Position) -> Option<u32> {
        self.instant_optimum(position)
    }

    fn search(
        &mut self,
        position: &Position,
        cancel: &AtomicBool,
        progress: &mut dyn FnMut(Bounds),
    ) -> Report {
        if let Some(solution) = table::solve(position) {
            Outcome::Optimal(solution).into()
        } else if one_wide::has_unfillable_face(position) {
            Outcome::Impossible.into()
        } else {
            search::solve(position, self.limits, cancel, progress)
        }
    }
}
