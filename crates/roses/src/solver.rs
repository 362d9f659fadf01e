//! The entry point, which picks the method that suits the puzzle.

use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Limits, Outcome, Report, Solve};

use crate::judge_sized::JudgeSized;
use crate::proof::Step;
use crate::{Garden, search};

/// Solves one puzzle after another, keeping what it can reuse.
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
    judge_sized: Box<JudgeSized>,
    last: LastSearch,
}

/// What is kept of the last search.
#[derive(Debug, Default)]
struct LastSearch {
    optimum: Option<u32>,
    /// Only the general search writes one.
    transcript: Option<search::Transcript>,
    work: u64,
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

    /// The optimum alone, if the garden is of the judge's size.
    ///
    /// This is the fastest way to a judge's answer. On `None`, call [`solve`](Self::solve).
    #[inline]
    pub fn instant_optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.judge_sized.optimum(garden)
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
        let optimum = self.last.optimum?;
        Some(match &self.last.transcript {
            Some(transcript) => transcript.proof(optimum),
            None => vec![Step::Flood { weights: vec![[1; 4]], hub_size: None }],
        })
    }

    /// The work that the last `solve` or `search` did, which is the same on every machine.
    ///
    /// A unit is one plot settled by Dijkstra's algorithm, and other steps are counted by how many
    /// times longer they take. In a garden of the judge's size, a unit is one path tried.
    pub fn last_work(&self) -> u64 {
        self.last.work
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
        if let Some(solution) = self.judge_sized.solve(garden) {
            let (optimum, work) = (Some(solution.cost), self.judge_sized.work());
            self.last = LastSearch { optimum, transcript: None, work };
            return Outcome::Optimal(solution).into();
        }
        let search::Findings { report, transcript, work } =
            search::solve(garden, self.limits, cancel, progress);
        let optimum = report.outcome.optimum();
        self.last = LastSearch { optimum, transcript: Some(transcript), work };
        report
    }
}
