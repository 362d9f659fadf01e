//! The command's line for each case of an input.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use explain::{Attempt, Outcome, Puzzle, Solution, Solve, Solver};
use grid_core::{Progress, Report, Stop};
use io_format::AnswerFormat;
use io_format::written;
use serde::Serialize;
use web_time::Instant;

use crate::search::Effort;

/// Answers are sent in batches about this far apart.
const BATCH_TIME: Duration = Duration::from_millis(30);

/// Answers to consecutive cases. A later batch may better the last of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Batch {
    /// The place of the first among the cases that were asked about.
    pub first: usize,
    /// Each with its line feed.
    pub lines: Vec<String>,
    /// For each, how far its bounds are apart: 0 if it is proven.
    pub gaps: Vec<u32>,
}

impl Batch {
    fn push(&mut self, puzzle: &Puzzle, outcome: &Outcome) {
        self.gaps.push(match outcome {
            Outcome::Bounded { lower, best } => {
                best.as_ref().map_or(u32::MAX, |it| it.cost) - lower
            }
            Outcome::Optimal(_) | Outcome::Impossible => 0,
        });
        let line = |out: &mut _| puzzle.write_answer(out, AnswerFormat::Judge, 0, outcome);
        self.lines.push(written(line));
    }

    fn send(&mut self, tell: &mut dyn FnMut(&Batch)) {
        tell(self);
        *self = Self { first: self.first + self.lines.len(), ..Self::default() };
    }
}

/// Gives `tell` the answer to each of `cases`, and the bounds of a long search as they narrow.
///
/// It returns why a search ended with no proof, if any did.
pub fn answer_all(
    cases: impl Iterator<Item = Attempt>,
    effort: Effort,
    tell: &mut dyn FnMut(&Batch),
) -> Option<String> {
    let mut solver = Solver::with_limits(effort.limits());
    let (mut batch, mut sent, mut last_stop) = (Batch::default(), Instant::now(), None);
    for case in cases {
        let puzzle = as_it_stands(&case);
        let mut listener = |Progress { lower, best }: &Progress| {
            let so_far = Report::stopped(Stop::Cancelled, *lower, best.clone()).outcome;
            batch.push(&puzzle, &so_far);
            batch.send(tell);
            batch.first -= 1;
        };
        // A judge's line has no moves, so the optimum alone will do.
        let is_judges = !matches!(puzzle, Puzzle::Cube(_));
        let report = match is_judges.then(|| solver.instant_optimum(&puzzle)).flatten() {
            Some(cost) => Outcome::Optimal(Solution { cost, moves: Vec::new() }).into(),
            None => solver.watch(&puzzle, &AtomicBool::new(false), &mut listener),
        };
        batch.push(&puzzle, &report.outcome);
        last_stop = report.stop.or(last_stop);
        if sent.elapsed() > BATCH_TIME {
            batch.send(tell);
            sent = Instant::now();
        }
    }
    batch.send(tell);
    last_stop.map(|stop| effort.explain(stop))
}

/// A game is answered from after its moves, as the command answers a save.
fn as_it_stands(case: &Attempt) -> Puzzle {
    match (case.opening(), case.game_after(case.moves().len())) {
        (Puzzle::Fleas(_), Some(game)) => Puzzle::Fleas(game),
        (_, Some(game)) => Puzzle::Cube(game),
        (garden, None) => garden.clone(),
    }
}
