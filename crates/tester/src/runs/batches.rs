//! Groups a stream of cases into inputs that suit the program's speed.

use std::collections::VecDeque;

use crate::case::Case;
use crate::error::Error;
use crate::problem::Problem;
use crate::runs::tester::Tester;

pub(crate) struct Batches<P, I> {
    /// Cases that come before the rest of `unsolved`.
    waiting: VecDeque<Case<P>>,
    unsolved: I,
    /// A cap on the size of the next batch, which doubles with each batch.
    most_cases: usize,
}

impl<P: Problem, I: Iterator<Item = P>> Batches<P, I> {
    pub(crate) fn new(puzzles: I) -> Self {
        Self { waiting: VecDeque::new(), unsolved: puzzles, most_cases: usize::MAX }
    }

    /// Makes the next batch hold at most this many cases.
    pub(crate) fn restart_at(&mut self, most_cases: usize) {
        self.most_cases = most_cases;
    }

    /// Makes `cases` the next to come.
    pub(crate) fn put_back(&mut self, cases: &[Case<P>]) {
        cases.iter().rev().for_each(|case| self.waiting.push_front(case.clone()));
    }

    /// However slow the program, a batch has two cases if it may, so that left-over state shows.
    pub(crate) fn next(&mut self, tester: &mut Tester<P>) -> Result<Option<Vec<Case<P>>>, Error> {
        let (mut batch, mut work) = (Vec::new(), 0);
        let full = tester.speed.batch_work();
        while batch.len() < self.most_cases && (work < full || batch.len() < 2) {
            let solved = || self.unsolved.next().map(|puzzle| tester.solve(puzzle));
            let Some(case) = self.waiting.pop_front().map(Ok).or_else(solved).transpose()? else {
                break;
            };
            work += case.puzzle.work();
            batch.push(case);
        }
        self.most_cases = self.most_cases.saturating_mul(2);
        Ok((!batch.is_empty()).then_some(batch))
    }
}
