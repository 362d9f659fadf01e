//! The one shape that every solver has.

use std::sync::atomic::AtomicBool;

use crate::{Bounds, Limits, Outcome, Report};

/// An exact solver, which takes one puzzle after another and may keep working memory between them.
///
/// ```
/// use grid_core::{Limits, Solve};
///
/// /// The optimum of each puzzle, whichever kind they are.
/// fn optima<S: Solve>(puzzles: &[S::Puzzle]) -> Vec<Option<u32>> {
///     let mut solver = S::with_limits(Limits::default());
///     let optimum = |one| solver.instant_optimum(one).or_else(|| solver.solve(one).optimum());
///     puzzles.iter().map(optimum).collect()
/// }
/// ```
pub trait Solve {
    /// What it solves.
    type Puzzle;

    /// A solver that spends at most `limits` on each puzzle.
    fn with_limits(limits: Limits) -> Self
    where
        Self: Sized;

    /// The optimum alone, if the puzzle is small enough to need no open-ended search.
    ///
    /// This is the fastest way to a judge's answer. On `None`, call [`solve`](Self::solve).
    fn instant_optimum(&mut self, puzzle: &Self::Puzzle) -> Option<u32>;

    /// Searches until the puzzle is settled, a limit is reached or `cancel` becomes true.
    ///
    /// A long search calls `progress`, on the caller's thread, whenever it narrows its bounds.
    /// Unless it is cut short, it gives the same moves every time, on any number of threads.
    fn search(
        &mut self,
        puzzle: &Self::Puzzle,
        cancel: &AtomicBool,
        progress: &mut dyn FnMut(Bounds),
    ) -> Report;

    /// The outcome of a [`search`](Self::search) that nobody watches or cancels.
    fn solve(&mut self, puzzle: &Self::Puzzle) -> Outcome {
        self.search(puzzle, &AtomicBool::new(false), &mut |_| {}).outcome
    }
}
