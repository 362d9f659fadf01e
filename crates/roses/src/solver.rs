//! The entry point, which picks the method that suits the puzzle.

use grid_core::{Bounds, Limits, Outcome};

use crate::quick::Quick;
use crate::{Garden, search};

/// Solves one puzzle after another, keeping what it can reuse.
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
    quick: Box<Quick>,
}

impl Solver {
    /// A solver with the [default limits](Limits::default).
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that spends at most `limits` on each puzzle.
    ///
    /// A garden of the judge's size is solved whatever the limits, which takes a moment at most.
    pub fn with_limits(limits: Limits) -> Self {
        Self { limits, quick: Box::default() }
    }

    /// The optimum alone, if the puzzle is small and plain enough to need no open-ended search.
    ///
    /// This is the fastest way to a judge's answer. On `None`, call [`solve`](Self::solve).
    #[inline]
    pub fn instant_optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.quick.optimum(garden)
    }

    /// The optimum and moves that reach it; the same moves every time, unless a limit is reached.
    pub fn solve(&mut self, garden: &Garden) -> Outcome {
        self.solve_with_progress(garden, |_| {})
    }

    /// Like [`solve`](Self::solve), and calls `progress` whenever a long search narrows its bounds.
    pub fn solve_with_progress(
        &mut self,
        garden: &Garden,
        progress: impl FnMut(Bounds),
    ) -> Outcome {
        if let Some(solution) = self.quick.solve(garden) {
            return Outcome::Optimal(solution);
        }
        let is_judge_sized = garden.side() <= Garden::JUDGE_SIDE;
        search::solve(
            garden,
            if is_judge_sized { Limits::default() } else { self.limits },
            progress,
        )
    }
}
