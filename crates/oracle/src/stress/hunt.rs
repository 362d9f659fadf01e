//! Feeding cases to the program, a batch at a time, until one fails.

use std::collections::VecDeque;
use std::time::Duration;

use super::problem::Problem;
use super::session::{Case, Failure, Session};
use super::{Coverage, Error, Progress, Verdict};

/// How long the search may go on past its time, to find out why a batch failed.
const OVERTIME: Duration = Duration::from_secs(30);

/// The cases still to run. A batch that settled nothing comes back, to be run in halves.
struct Batches<P, I> {
    fresh: I,
    returned: VecDeque<Case<P>>,
    most_cases: usize,
}

impl<P: Problem, I: Iterator<Item = P>> Batches<P, I> {
    fn new(fresh: I) -> Self {
        Self { fresh, returned: VecDeque::new(), most_cases: usize::MAX }
    }

    /// Fills the pace's capacity, with at least two cases so that left-over state shows.
    fn next(&mut self, session: &mut Session<P>) -> Result<Option<Vec<Case<P>>>, Error> {
        let (mut batch, mut work) = (Vec::new(), 0);
        let capacity = session.pace.capacity();
        while batch.len() < self.most_cases && (work < capacity || batch.len() < 2) {
            let fresh = || self.fresh.next().map(|puzzle| session.case(puzzle));
            let Some(case) = self.returned.pop_front().map(Ok).or_else(fresh).transpose()? else {
                break;
            };
            work += case.puzzle.work();
            batch.push(case);
        }
        self.most_cases = self.most_cases.saturating_mul(2);
        Ok((!batch.is_empty()).then_some(batch))
    }

    /// A single case cannot be halved, and is dropped.
    fn halve(&mut self, batch: Vec<Case<P>>) {
        if batch.len() > 1 {
            self.most_cases = batch.len() / 2;
            batch.into_iter().rev().for_each(|case| self.returned.push_front(case));
        }
    }
}

impl<P: Problem> Session<'_, P> {
    /// Looks for any failure: in the sample, which runs alone, and then in the schedule.
    pub(super) fn search(&mut self) -> Result<(Coverage<P>, Option<Failure<P>>), Error> {
        let until = self.after(self.options.time);
        self.give_up_after(self.options.time.saturating_add(OVERTIME));
        let mut coverage =
            Coverage { cases: 0, largest: None, legal_cases: P::LEGAL_CASES, stalls: 0 };
        let mut failure = self.cover(P::sample().into_iter(), until, &mut coverage)?;
        if failure.is_none() && !self.has_reached(until) {
            failure = self.cover(P::schedule(self.options.seed), until, &mut coverage)?;
        }
        Ok((coverage, failure))
    }

    /// A batch that stalled may hide a hang, so its cases are run again even after `until`.
    fn cover(
        &mut self,
        puzzles: impl Iterator<Item = P>,
        until: Duration,
        coverage: &mut Coverage<P>,
    ) -> Result<Option<Failure<P>>, Error> {
        let mut batches = Batches::new(puzzles);
        while let Some(batch) = batches.next(self)? {
            if let Some(failure) = self.probe(&batch)? {
                if let Some(failure) = self.isolate(failure)? {
                    return Ok(Some(failure));
                }
                coverage.stalls += 1;
                self.pace.record_stall();
                batches.halve(batch);
            } else {
                coverage.cases += batch.len();
                let passed = batch.into_iter().map(|case| case.puzzle);
                coverage.largest = passed.chain(coverage.largest.take()).max_by_key(P::size);
                self.program.progress(Progress::Passed(coverage.cases));
            }
            if self.is_out_of_time() || self.has_reached(until) && batches.returned.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    /// Looks for a puzzle that fails alone with `verdict`, and prefers the earliest.
    pub(super) fn hunt(
        &mut self,
        puzzles: impl Iterator<Item = P>,
        verdict: Verdict,
        until: Duration,
    ) -> Result<Option<Failure<P>>, Error> {
        let mut batches = Batches::new(puzzles);
        while !self.has_reached(until)
            && !self.is_out_of_time()
            && let Some(batch) = batches.next(self)?
        {
            let Some(failure) = self.probe(&batch)? else { continue };
            if failure.verdict == verdict
                && let Some(failure) = self.isolate(failure)?
                && (failure.verdict, failure.cases.len()) == (verdict, 1)
            {
                return Ok(Some(failure));
            }
            batches.halve(batch);
        }
        Ok(None)
    }
}
