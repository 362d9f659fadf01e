//! Holds all that is said about one puzzle to be consistent, which needs no reference search.
//!
//! Moves that replay are a fact. So a bound that is too high, or an optimum that is not one,
//! shows as soon as any other search does better.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use grid_core::{Bounds, Direction, Limits, Outcome, Solution, Solve};
use oracle::Puzzle;
use roses::Garden;
use roses::proof::Step;

use crate::choices::Choices;

/// The cost of a puzzle that has no solution.
const NEVER: u32 = u32::MAX;

/// A second thread would make the coverage of a run a matter of chance.
pub fn one_thread() -> Limits {
    Limits::default().with_threads(NonZeroUsize::MIN)
}

/// The optimum, once the checker has accepted it. That is as independent as the reference, and
/// far quicker.
pub fn proven(
    source: impl Display,
    garden: &Garden,
    (outcome, proof): (Outcome, Option<Vec<Step>>),
) -> u32 {
    let (Outcome::Optimal(best), Some(proof)) = (&outcome, proof) else {
        panic!("{source} gives {outcome:?}, without a proof");
    };
    if let Err(rejection) = oracle::check_proof(garden, best, &proof) {
        panic!("{source} says {}, but the checker rejects that: {rejection}", best.cost);
    }
    best.cost
}

/// A puzzle whose moves can be checked.
pub trait Replay: Puzzle {
    /// What `moves` cost, if they are legal and finish the puzzle.
    fn cost_of(&self, moves: &[Direction]) -> Option<u32> {
        self.reference_cost(moves)
    }
}

impl Replay for Garden {}
impl Replay for fleas::Position {}

/// The reference's rule would take longer than the search. `solids_stages` holds this one to it.
impl Replay for solids::Position {
    fn cost_of(&self, moves: &[Direction]) -> Option<u32> {
        self.replay(moves).ok()?.is_won().then_some(moves.len() as u32)
    }
}

/// The tightest bounds so far, each with its source. Adding a claim panics if they then cross.
pub struct Agreement<'puzzle, P> {
    puzzle: &'puzzle P,
    lower: (u32, String),
    upper: (u32, String),
    best: Option<Solution>,
}

impl<'puzzle, P: Replay> Agreement<'puzzle, P> {
    pub fn on(puzzle: &'puzzle P) -> Self {
        Self { puzzle, lower: (0, String::new()), upper: (NEVER, String::new()), best: None }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { lower: self.lower.0, upper: Some(self.upper.0).filter(|&upper| upper != NEVER) }
    }

    /// The best moves so far, if there are any.
    pub fn moves(&self) -> Vec<Direction> {
        self.best.as_ref().map(|best| best.moves.clone()).unwrap_or_default()
    }

    pub fn add_bounds(&mut self, source: impl Display, Bounds { lower, upper }: Bounds) {
        if lower > self.lower.0 {
            self.lower = (lower, source.to_string());
        }
        if let Some(upper) = upper.filter(|&upper| upper < self.upper.0) {
            self.upper = (upper, source.to_string());
        }
        let ((lower, one), (upper, other)) = (&self.lower, &self.upper);
        assert!(lower <= upper, "by {one} it takes at least {lower}, but by {other} only {upper}");
    }

    pub fn add_outcome(&mut self, source: impl Display, outcome: &Outcome) {
        let lower = match *outcome {
            Outcome::Optimal(Solution { cost, .. }) | Outcome::Bounded { lower: cost, .. } => cost,
            Outcome::Impossible => NEVER,
        };
        if let Some(found) = outcome.solution() {
            let replayed = self.puzzle.cost_of(&found.moves);
            assert_eq!(replayed, Some(found.cost), "the cost of {found:?}, by {source}");
            self.best =
                self.best.take().filter(|best| best.cost < found.cost).or(Some(found.clone()));
        }
        self.add_bounds(source, Bounds { lower, upper: outcome.solution().map(|best| best.cost) });
    }

    /// Adds the outcome of a search within `limits`, and each bound that it reports on the way.
    pub fn add_search<S: Solve<Puzzle = P>>(&mut self, limits: Limits) -> Outcome {
        self.add_cancelled_search::<S>(limits, usize::MAX)
    }

    /// The same for a search that lack of memory or time, or a cancellation, may end early.
    pub fn add_search_cut_short<S: Solve<Puzzle = P>>(
        &mut self,
        limits: Limits,
        choices: &mut Choices,
    ) {
        let cramped = limits.with_memory(choices.mostly_small(limits.memory()));
        match choices.below(8) {
            0 => self.add_search::<S>(limits.with_time(Duration::ZERO)),
            1 => self.add_search::<S>(cramped.all_or_nothing()),
            2 | 3 => self.add_cancelled_search::<S>(limits, choices.mostly_small(16)),
            _ => self.add_search::<S>(cramped),
        };
    }

    /// The search is cancelled once it has made so many `reports`.
    fn add_cancelled_search<S: Solve<Puzzle = P>>(
        &mut self,
        limits: Limits,
        mut reports: usize,
    ) -> Outcome {
        let (puzzle, cancel) = (self.puzzle, AtomicBool::new(reports == 0));
        let source = match reports {
            usize::MAX => format!("the search with {limits:?}"),
            _ => format!("the search with {limits:?}, cancelled at report {reports},"),
        };
        let report = S::with_limits(limits).search(puzzle, &cancel, &mut |bounds| {
            self.add_bounds(&source, bounds);
            reports = reports.saturating_sub(1);
            cancel.store(reports == 0, Ordering::Relaxed);
        });
        self.add_outcome(&source, &report.outcome);
        report.outcome
    }

    /// Searches `later`, to which `moves` lead. Its solution gives one here, and the best here may
    /// give one there.
    pub fn add_search_after<S: Solve<Puzzle = P>>(
        &mut self,
        moves: &[Direction],
        later: &P,
        limits: Limits,
    ) {
        let (mut rest, played, best) = (Agreement::on(later), moves.len() as u32, self.moves());
        if self.best.is_some() && best.starts_with(moves) {
            let upper = Some(best.len() as u32 - played);
            rest.add_bounds(
                format!("the rest of {best:?} after {played}"),
                Bounds { lower: 0, upper },
            );
        }
        rest.add_search::<S>(limits);
        let upper = rest.bounds().upper.map(|rest| played + rest);
        self.add_bounds(format_args!("a search after {moves:?}"), Bounds { lower: 0, upper });
    }
}
