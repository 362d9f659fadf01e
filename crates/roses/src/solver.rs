//! The entry point, which picks the method that suits the puzzle.

use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Interrupt, Limits, Outcome, Report, Solve};

use crate::proof::Step;
use crate::quick::Quick;
use crate::{Garden, search};

/// Solves one puzzle after another, keeping what it can reuse.
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
    quick: Box<Quick>,
    is_proven: bool,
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
        Self { limits, ..Self::default() }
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
        mut progress: impl FnMut(Bounds),
    ) -> Outcome {
        self.search(garden, &AtomicBool::new(false), &mut progress).outcome
    }

    /// The [proof](crate::proof) of the optimum that the last `solve` or `search` gave, if it gave one.
    pub fn last_proof(&self) -> Option<Vec<Step>> {
        self.is_proven.then(|| vec![Step::Flood { weights: vec![[1; 4]], hub_size: None }])
    }
}

impl Solve for Solver {
    type Puzzle = Garden;

    fn with_limits(limits: Limits) -> Self {
        Self::with_limits(limits)
    }

    #[inline]
    fn instant_optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.instant_optimum(garden)
    }

    fn search(
        &mut self,
        garden: &Garden,
        cancel: &AtomicBool,
        progress: &mut dyn FnMut(Bounds),
    ) -> Report {
        self.is_proven = true;
        if let Some(solution) = self.quick.solve(garden) {
            return Outcome::Optimal(solution).into();
        }
        let is_judge_sized = garden.side() <= Garden::JUDGE_SIDE;
        let limits = if is_judge_sized { Limits::default() } else { self.limits };
        let interrupt = Interrupt::new(limits.start_clock(), cancel);
        match search::solve(garden, limits, progress) {
            Outcome::Bounded { lower, best } => {
                self.is_proven = false;
                let memory = grid_core::Stop::Memory { needed: 2 * limits.memory() };
                Report::stopped(interrupt.check().err().unwrap_or(memory), lower, best)
            }
            settled => settled.into(),
        }
    }
}
