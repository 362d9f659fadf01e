//! The command's line for each case of an input.

use std::time::Duration;

use explain::{Attempt, Outcome, Puzzle, Solution, Solve, Solver};
use io_format::{AnswerFormat, written};
use serde::Serialize;
use web_time::Instant;

use crate::search::{Effort, Finding, Searcher, Unproven};

/// Answers are sent in batches about this far apart. A search that is over sooner is not stored.
const BATCH_TIME: Duration = Duration::from_millis(30);

/// The seconds that each case gets before any gets more, so that no easy one waits for a hard one.
const FIRST_LOOK: f64 = 0.25;

/// New answers. A later batch may better those that are unproven.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Batch {
    /// For each: its place among the cases that were asked about, its line, and whether it is proven.
    pub answers: Vec<(usize, String, bool)>,
    /// What the search for the last of them has found, if that is a long one.
    pub finding: Option<Finding>,
}

/// Gives `tell` the answer to each of `cases`, which come with what is known of them, and the
/// bounds of a long search as they narrow. It returns why any is unproven.
pub fn answer_all(
    cases: impl ExactSizeIterator<Item = (Attempt, Option<Finding>)>,
    effort: Effort,
    tell: &mut dyn FnMut(&Batch),
) -> Option<Unproven> {
    let mut sender = Sender { batch: Batch::default(), sent: Instant::now(), tell };
    let (mut solver, count, mut hard) = (Solver::default(), cases.len(), Vec::new());
    for (place, (case, mut known)) in cases.enumerate() {
        let puzzle = case.where_it_stands();
        // A judge's line has no moves, so the optimum alone will do.
        let is_judges = !matches!(puzzle, Puzzle::Cube(_));
        if let Some(cost) = is_judges.then(|| solver.instant_optimum(&puzzle)).flatten() {
            sender.send(
                place,
                &puzzle,
                &Outcome::Optimal(Solution { cost, moves: Vec::new() }),
                None,
            );
            continue;
        }
        let is_alone = place + 1 == count && hard.is_empty();
        let look = Effort { seconds: effort.seconds.min(FIRST_LOOK), ..effort };
        if is_alone || sender.search(place, &puzzle, &mut known, look).is_some() {
            hard.push((place, puzzle, known));
        }
    }
    sender.flush();
    let search = |(place, puzzle, mut known)| sender.search(place, &puzzle, &mut known, effort);
    let unproven =
        hard.into_iter().filter_map(search).min_by(|a, b| a.seconds.total_cmp(&b.seconds));
    sender.flush();
    unproven
}

struct Sender<'a> {
    batch: Batch,
    sent: Instant,
    tell: &'a mut dyn FnMut(&Batch),
}

impl Sender<'_> {
    /// Answers one case, and brings `known` up to date.
    fn search(
        &mut self,
        place: usize,
        puzzle: &Puzzle,
        known: &mut Option<Finding>,
        effort: Effort,
    ) -> Option<Unproven> {
        let (began, earlier) = (Instant::now(), Vec::from_iter(known.clone()));
        let mut listener = |finding: &Finding| {
            *known = Some(finding.clone());
            if began.elapsed() > BATCH_TIME {
                self.send(place, puzzle, &finding.outcome(), Some(finding));
            }
        };
        let mut searcher = Searcher::new(effort, earlier, &mut listener);
        let (outcome, unproven) = (searcher.solve(puzzle), searcher.unproven);
        self.send(place, puzzle, &outcome, known.as_ref().filter(|_| unproven.is_some()));
        unproven
    }

    fn send(
        &mut self,
        place: usize,
        puzzle: &Puzzle,
        outcome: &Outcome,
        finding: Option<&Finding>,
    ) {
        let line = written(|out| puzzle.write_answer(out, AnswerFormat::Judge, 0, outcome));
        self.batch.answers.push((place, line, !matches!(outcome, Outcome::Bounded { .. })));
        self.batch.finding = finding.cloned();
        if finding.is_some() || self.sent.elapsed() > BATCH_TIME {
            self.flush();
        }
    }

    fn flush(&mut self) {
        (self.tell)(&std::mem::take(&mut self.batch));
        self.sent = Instant::now();
    }
}
