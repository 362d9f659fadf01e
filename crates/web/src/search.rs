//! Searches whose results outlive their worker.
//!
//! A running search can be stopped only by ending its worker. So each gain is sent to the page as a
//! [`Finding`], and the page hands its findings back with the next question about that puzzle.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use explain::{Outcome, Puzzle, Solution, Solve, Solver, advice};
use grid_core::{Limits, Progress, Report, Stop};
use io_format::moves;
use serde::{Deserialize, Serialize};

/// What one search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    /// With none, the page gets what is known already or takes no time.
    pub seconds: u32,
    /// For the search's own tables.
    pub mebibytes: u32,
}

impl Effort {
    pub(crate) fn limits(self) -> Limits {
        self.untimed().with_time(Duration::from_secs(self.seconds.into()))
    }

    pub(crate) fn untimed(self) -> Limits {
        let bytes = (self.mebibytes as usize).saturating_mul(1 << 20);
        Limits::default().with_threads(NonZeroUsize::MIN).with_memory(bytes)
    }

    /// The sentence about a search that `stop` ended.
    pub(crate) fn explain(self, stop: Stop) -> String {
        match advice::for_stop(stop, self.untimed().memory()) {
            Some(advice) => format!("The search stopped: {}.", advice.text),
            None if self.seconds == 0 => "The search was stopped.".to_owned(),
            None => format!("The search stopped after {} seconds.", self.seconds),
        }
    }
}

/// What is known of one position of a puzzle.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// The moves that lead to the position.
    pub after: String,
    /// No way on costs less. With none, there is no way on.
    pub lower: Option<u32>,
    /// The best way on that was found.
    pub best: Option<Way>,
    /// The time that its search was allowed, or 0 if that did not end by itself.
    pub seconds: u32,
    /// Why it ended with no proof.
    pub stop: Option<String>,
}

/// A [`Solution`], with its moves as letters.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Way {
    pub cost: u32,
    pub moves: String,
}

impl Finding {
    fn unknown(after: String) -> Self {
        Self { after, lower: Some(0), best: None, seconds: 0, stop: None }
    }

    /// What this says about the position after `after`, if that lies on its best way.
    ///
    /// Only boards are asked about after any moves, and there each move costs one.
    fn carried_to(&self, after: &str) -> Option<Self> {
        let further = after.strip_prefix(&self.after)?;
        if further.is_empty() {
            return Some(self.clone());
        }
        let (best, spent) = (self.best.as_ref()?, further.len() as u32);
        let rest = Way { moves: best.moves.strip_prefix(further)?.into(), cost: best.cost - spent };
        let lower = Some(self.lower?.saturating_sub(spent));
        Some(Self { after: after.into(), lower, best: Some(rest), ..self.clone() })
    }

    /// Takes the higher bound and the better way.
    fn improve(&mut self, lower: Option<u32>, best: Option<Way>) {
        self.lower = self.lower.zip(lower).map(|(own, other)| own.max(other));
        self.best = self.best.take().into_iter().chain(best).min_by_key(|way| way.cost);
    }

    fn outcome(&self) -> Outcome {
        let Some(lower) = self.lower else { return Outcome::Impossible };
        let best = self.best.as_ref().map(|way| Solution {
            cost: way.cost,
            moves: moves::parse(&way.moves).expect("these letters were written here"),
        });
        Report::stopped(Stop::Cancelled, lower, best).outcome
    }

    fn is_settled(&self) -> bool {
        self.lower.is_none() || self.lower == self.best.as_ref().map(|way| way.cost)
    }
}

/// Solves the positions of one puzzle, and searches only where no earlier search did as much.
pub(crate) struct Searcher<'a> {
    pub(crate) effort: Effort,
    pub(crate) known: Vec<Finding>,
    pub(crate) tell: &'a mut dyn FnMut(&Finding),
    /// Why some position is unproven, if any is.
    pub(crate) stop: Option<String>,
}

impl Searcher<'_> {
    pub(crate) fn solve(&mut self, puzzle: &Puzzle) -> Outcome {
        let played = puzzle.game().map(|game| game.since_restart().1).unwrap_or_default();
        let mut finding = Finding::unknown(moves::to_string(&played));
        let mut is_new = true;
        for earlier in self.known.iter().filter_map(|it| it.carried_to(&moves::to_string(&played)))
        {
            finding.improve(earlier.lower, earlier.best);
            if earlier.seconds >= finding.seconds {
                (finding.seconds, finding.stop) = (earlier.seconds, earlier.stop);
            }
            is_new = false;
        }
        if !finding.is_settled() && (is_new || finding.seconds < self.effort.seconds) {
            self.search(puzzle, &mut finding);
            self.known.push(finding.clone());
        }
        if !finding.is_settled() {
            let stopped = || self.effort.explain(Stop::Cancelled);
            self.stop = Some(finding.stop.clone().unwrap_or_else(stopped));
        }
        finding.outcome()
    }

    fn search(&mut self, puzzle: &Puzzle, finding: &mut Finding) {
        let way = |best: &Solution| Way { cost: best.cost, moves: moves::to_string(&best.moves) };
        (finding.seconds, finding.stop) = (0, None);
        let mut listener = |progress: &Progress| {
            finding.improve(Some(progress.lower), progress.best.as_ref().map(way));
            (self.tell)(finding);
        };
        let mut solver = Solver::with_limits(self.effort.limits());
        let Report { outcome, stop } = solver.watch(puzzle, &AtomicBool::new(false), &mut listener);
        match &outcome {
            Outcome::Bounded { lower, best } => {
                finding.improve(Some(*lower), best.as_ref().map(way))
            }
            // The proven moves are the command's, whichever were found on the way to them.
            settled => {
                (finding.lower, finding.best) = (settled.optimum(), settled.solution().map(way))
            }
        }
        finding.seconds = self.effort.seconds;
        finding.stop = stop.map(|stop| self.effort.explain(stop));
        (self.tell)(finding);
    }
}
