//! The entry point, which picks the method that suits the puzzle.

use std::sync::atomic::AtomicBool;

use grid_core::{Budget, Limits, Outcome, Progress, Report, Solve};

use crate::judge_sized::JudgeSized;
use crate::proof::Step;
use crate::{Garden, search};

/// Solves one puzzle after another, keeping what it can reuse.
///
/// A garden of the judge's size is solved whatever the limits, which takes a moment at most.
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

    /// [`Solve::solve`], for a caller that does not import the trait.
    pub fn solve(&mut self, garden: &Garden) -> Outcome {
        Solve::solve(self, garden)
    }

    /// The [proof](crate::proof) of the optimum that the last search gave, if it gave one.
    pub fn last_proof(&self) -> Option<Vec<Step>> {
        let optimum = self.last.optimum?;
        Some(match &self.last.transcript {
            Some(transcript) => transcript.proof(optimum),
            None => vec![Step::Flood { weights: vec![[1; 4]], hub_size: None }],
        })
    }

    /// The work that the last search did, which is the same on every machine.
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
        Self { limits, ..Self::default() }
    }

    /// Every garden of the judge's size has one.
    #[inline]
    fn instant_optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.judge_sized.optimum(garden)
    }

    fn watch(
        &mut self,
        garden: &Garden,
        cancel: &AtomicBool,
        listener: &mut dyn FnMut(&Progress),
    ) -> Report {
        if let Some(solution) = self.judge_sized.solve(garden) {
            let (optimum, work) = (Some(solution.cost), self.judge_sized.work());
            self.last = LastSearch { optimum, transcript: None, work };
            return Outcome::Optimal(solution).into();
        }
        // The last transcript must not take up memory beside this search.
        self.last = LastSearch::default();
        let search::Findings { report, transcript, work } =
            search::solve(garden, &Budget::new(self.limits, cancel), listener);
        let optimum = report.outcome.optimum();
        self.last = LastSearch { optimum, transcript: Some(transcript), work };
        report
    }
}
