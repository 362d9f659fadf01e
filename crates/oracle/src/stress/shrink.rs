//! Making the cases of a failure as small as they can be.
//!
//! Candidates go to the program in batches, like any other cases, so one run tries hundreds.

use std::time::Duration;

use super::problem::Problem;
use super::session::{Failure, Session};
use super::{Error, Verdict};

/// Shrinking may take this long, plus [`START_UPS`] times the program's start-up.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
const START_UPS: u32 = 30;

/// The time for searching each smaller size.
const TIER_TIME: Duration = Duration::from_millis(1500);

/// A failure that needs more cases than this is about their number, not their content.
const MOST_CASES_TO_SIMPLIFY: usize = 8;

impl<P: Problem> Session<'_, P> {
    pub(super) fn shrink(&mut self, failure: Failure<P>) -> Result<Failure<P>, Error> {
        // A hang shows under a short limit, which makes shrinking it cheap. A program that is only
        // slow then ends at a case that it can finish after all, and is shrunk again with patience.
        if failure.verdict == Verdict::TimeLimit {
            self.start_shrinking_clock();
            let suspect = self.in_haste(|session| session.simplify(failure.clone()))?;
            if let Some(proven) = self.prove(suspect)? {
                return Ok(proven);
            }
        }
        self.start_shrinking_clock();
        let simpler = self.simplify(failure.clone())?;
        Ok(self.prove(simpler)?.unwrap_or(failure))
    }

    fn start_shrinking_clock(&mut self) {
        self.give_up_after(SHRINKING_TIME + START_UPS * self.pace.start_up().unwrap_or_default());
    }

    fn simplify(&mut self, failure: Failure<P>) -> Result<Failure<P>, Error> {
        match failure.cases.len() {
            1 => self.simplify_one(failure),
            ..=MOST_CASES_TO_SIMPLIFY => self.simplify_in_turn(failure),
            _ => self.simplify_all_at_once(failure),
        }
    }

    /// Tries as many copies of one case, made as simple as can be.
    fn simplify_all_at_once(&mut self, mut best: Failure<P>) -> Result<Failure<P>, Error> {
        let first = best.cases[0].puzzle.clone();
        let smaller = |puzzle: &P| puzzle.simpler().find(|next| next.size() < puzzle.size());
        let simplest = std::iter::successors(Some(first.clone()), smaller).last().unwrap_or(first);
        let copies = vec![self.case(simplest)?; best.cases.len()];
        self.try_instead(&mut best, &copies)?;
        Ok(best)
    }

    /// Small steps stall on a large puzzle, so the smaller sizes are also searched afresh.
    fn simplify_one(&mut self, mut best: Failure<P>) -> Result<Failure<P>, Error> {
        // Each step that still times out costs the whole limit, so a slow program leaps first.
        if best.verdict != Verdict::TimeLimit || self.patience < self.options.timeout {
            best = self.descend(best)?;
        }
        for mut tier in P::tiers(self.options.seed) {
            let until = self.after(TIER_TIME);
            while let Some(smaller) = self.hunt_smaller(&mut tier, &best, until)? {
                best = self.descend(smaller)?;
            }
        }
        self.descend(best)
    }

    /// Takes one small step after another, for as long as one of them still fails.
    fn descend(&mut self, mut best: Failure<P>) -> Result<Failure<P>, Error> {
        while let Some(smaller) =
            self.hunt_smaller(best.cases[0].puzzle.simpler(), &best, Duration::MAX)?
        {
            best = smaller;
        }
        Ok(best)
    }

    fn hunt_smaller(
        &mut self,
        puzzles: impl Iterator<Item = P>,
        best: &Failure<P>,
        until: Duration,
    ) -> Result<Option<Failure<P>>, Error> {
        let size = best.cases[0].puzzle.size();
        self.hunt(puzzles.filter(|puzzle| puzzle.size() < size), best.verdict, until)
    }

    /// Cases that fail only together affect each other, so each candidate needs a run to itself.
    fn simplify_in_turn(&mut self, mut best: Failure<P>) -> Result<Failure<P>, Error> {
        'improved: loop {
            for index in 0..best.cases.len() {
                let mut cases = best.cases.clone();
                let size = cases[index].puzzle.size();
                for puzzle in cases[index].puzzle.simpler().filter(|puzzle| puzzle.size() < size) {
                    cases[index] = self.case(puzzle)?;
                    if self.try_instead(&mut best, &cases)? {
                        continue 'improved;
                    }
                }
            }
            // A simpler case may have come to fail without the others.
            let isolated = self.isolate(best.clone())?;
            return Ok(isolated.unwrap_or(best));
        }
    }
}
