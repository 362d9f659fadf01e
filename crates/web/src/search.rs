//! Searches whose results outlive their worker.
//!
//! A running search can be stopped only by ending its worker. So each gain is sent to the page as a
//! [`Finding`], and the page hands its findings back with the next question about that puzzle.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use explain::{Attempt, Outcome, Puzzle, Solution, Solve, Solver, advice};
use grid_core::{Limits, Progress, Report, Stop};
use io_format::moves;
use serde::{Deserialize, Serialize};

/// What one search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    /// With none, the page gets what is known already or takes no time.
    pub seconds: f64,
    /// For the search's own tables.
    pub mebibytes: u32,
}

impl Effort {
    pub(crate) fn limits(self) -> Limits {
        let bytes = (self.mebibytes as usize).saturating_mul(1 << 20);
        let limits = Limits::default().with_threads(NonZeroUsize::MIN).with_memory(bytes);
        limits.with_time(Duration::from_secs_f64(self.seconds))
    }

    /// The sentence about a search that `stop` ended.
    pub(crate) fn explain(self, stop: Stop) -> String {
        match advice::for_stop(stop, self.limits().memory()) {
            Some(advice) => format!("The search stopped: {}.", advice.text),
            None => format!("The search stopped after {} seconds.", self.seconds),
        }
    }
}

/// Why something is not proven.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Unproven {
    /// The sentence about it. With none, the user stopped the search.
    pub why: Option<String>,
    /// The time that the search was allowed. It is not made again unless it is allowed more.
    pub seconds: f64,
}

/// What is known of one position of a puzzle. The page stores these, so their form has to last.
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
    /// The most time that was allowed to a search of it that ended by itself.
    pub seconds: f64,
    /// Why it ended with no proof. With none, the user stopped it.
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
        Self { after, lower: Some(0), best: None, seconds: 0.0, stop: None }
    }

    /// Whether this can be about the position where `attempt` ends, as a stored one may be damaged.
    pub fn fits(&self, attempt: &Attempt) -> bool {
        let is_a_way = |Way { cost, moves }: &Way| {
            let Ok(way) = moves::parse(moves) else { return false };
            let whole = Attempt::new(attempt.opening(), &[attempt.moves(), &way].concat());
            whole.finished_after() == Some(attempt.moves().len() + way.len())
                && whole.cost() == cost.checked_add(attempt.moves().len() as u32)
                && self.lower.is_some_and(|lower| lower <= *cost)
        };
        self.after == moves::to_string(attempt.moves()) && self.best.as_ref().is_none_or(is_a_way)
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
        Some(Self { lower, best: Some(rest), ..Self::unknown(after.into()) })
    }

    /// Takes the higher bound and the better way.
    fn improve(&mut self, lower: Option<u32>, best: Option<Way>) {
        self.lower = self.lower.zip(lower).map(|(own, other)| own.max(other));
        self.best = self.best.take().into_iter().chain(best).min_by_key(|way| way.cost);
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let Some(lower) = self.lower else { return Outcome::Impossible };
        let best = self.best.as_ref().map(|way| Solution {
            cost: way.cost,
            moves: moves::parse(&way.moves).expect("these letters were written here"),
        });
        Report::stopped(Stop::Cancelled, lower, best).outcome
    }

    /// Whether the optimum is proven, or that there is no way on.
    pub fn is_settled(&self) -> bool {
        self.lower.is_none() || self.lower == self.best.as_ref().map(|way| way.cost)
    }
}

/// Solves the positions of one puzzle, and searches only where no earlier search did as much.
pub(crate) struct Searcher<'a> {
    effort: Effort,
    known: Vec<Finding>,
    tell: &'a mut dyn FnMut(&Finding),
    /// Of the positions that are unproven, the one that has had the least time.
    pub(crate) unproven: Option<Unproven>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(
        effort: Effort,
        known: Vec<Finding>,
        tell: &'a mut dyn FnMut(&Finding),
    ) -> Self {
        Self { effort, known, tell, unproven: None }
    }

    pub(crate) fn solve(&mut self, puzzle: &Puzzle) -> Outcome {
        let played = puzzle.game().map(|game| game.since_restart().1).unwrap_or_default();
        let after = moves::to_string(&played);
        // Only a search of this very position spares another: nearer the end, one may prove more.
        let own = self.known.iter().rfind(|it| it.after == after).cloned();
        let is_due = own.as_ref().is_none_or(|own| own.seconds < self.effort.seconds);
        let mut finding = own.unwrap_or_else(|| Finding::unknown(after.clone()));
        for earlier in self.known.iter().filter_map(|it| it.carried_to(&after)) {
            finding.improve(earlier.lower, earlier.best);
        }
        if is_due && !finding.is_settled() {
            self.search(puzzle, &mut finding);
            self.known.push(finding.clone());
        }
        let has_had_less = self.unproven.as_ref().is_none_or(|it| finding.seconds < it.seconds);
        if has_had_less && !finding.is_settled() {
            self.unproven = Some(Unproven { why: finding.stop.clone(), seconds: finding.seconds });
        }
        finding.outcome()
    }

    fn search(&mut self, puzzle: &Puzzle, finding: &mut Finding) {
        let way = |best: &Solution| Way { cost: best.cost, moves: moves::to_string(&best.moves) };
        finding.stop = None;
        (self.tell)(finding);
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
        finding.stop = stop.filter(|_| finding.seconds > 0.0).map(|it| self.effort.explain(it));
        (self.tell)(finding);
    }
}
