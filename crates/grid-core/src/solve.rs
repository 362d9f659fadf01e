//! The one shape that every solver has.

use std::sync::atomic::AtomicBool;

use crate::{Bounds, Limits, Outcome, Progress, Report};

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
    /// It calls `listener`, on the caller's thread, with each higher lower bound and each better
    /// solution. A puzzle with an [instant optimum](Self::instant_optimum) may have none to tell of.
    /// Unless it is cut short, it gives the same moves every time, on any number of threads.
    fn watch(
        &mut self,
        puzzle: &Self::Puzzle,
        cancel: &AtomicBool,
        listener: &mut dyn FnMut(&Progress),
    ) -> Report;

    /// Like [`watch`](Self::watch), for a listener that wants only the bounds.
    fn search(
        &mut self,
        puzzle: &Self::Puzzle,
        cancel: &AtomicBool,
        listener: &mut dyn FnMut(Bounds),
    ) -> Report {
        self.watch(puzzle, cancel, &mut |progress| listener(progress.bounds()))
    }

    /// The outcome of a search that nobody watches or cancels.
    fn solve(&mut self, puzzle: &Self::Puzzle) -> Outcome {
        self.watch(puzzle, &AtomicBool::new(false), &mut |_| {}).outcome
    }
}
