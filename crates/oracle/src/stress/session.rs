//! One test of one program: running it on cases, within limits that suit them.

use std::time::Duration;

use super::pace::Pace;
use super::problem::Problem;
use super::verdict::ink;
use super::{Error, Options, Program, Run, Verdict};

/// What a program may print beyond twice the right output.
const SPARE_OUTPUT: usize = 1 << 20;

/// A puzzle and its answer.
#[derive(Clone)]
pub(super) struct Case<P> {
    pub(super) puzzle: P,
    pub(super) answer: u32,
}

/// A run that was not accepted.
#[derive(Clone)]
pub(super) struct Failure<P> {
    pub(super) cases: Vec<Case<P>>,
    pub(super) verdict: Verdict,
    pub(super) run: Run,
    /// The time that the run was allowed.
    pub(super) limit: Duration,
}

impl<P: Problem> Failure<P> {
    /// The place of the first case without the right answer, or of the last if all have it.
    pub(super) fn culprit_index(&self) -> usize {
        let is_right =
            |(case, answer): &(&Case<P>, String)| is_line::<P>(answer, Some(case.answer));
        let right = self.cases.iter().zip(self.run.answers()).take_while(is_right).count();
        right.min(self.cases.len() - 1)
    }

    pub(super) fn culprit(&self) -> &Case<P> {
        &self.cases[self.culprit_index()]
    }

    /// Whether two runs on one input failed alike. Where a run is cut off is a matter of chance.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        let was_cut_off = matches!(self.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        self.verdict == other.verdict && (was_cut_off || self.run.stdout == other.run.stdout)
    }
}

pub(super) struct Session<'a, P> {
    pub(super) program: &'a mut dyn Program,
    /// The tester's own solver.
    pub(super) answer: &'a mut dyn FnMut(&P) -> Option<u32>,
    pub(super) options: Options,
    pub(super) pace: Pace,
    /// The time allowed for one case: the user's timeout, except [in haste](Self::in_haste).
    pub(super) patience: Duration,
    give_up_at: Duration,
}

impl<'a, P: Problem> Session<'a, P> {
    pub(super) fn new(
        program: &'a mut dyn Program,
        answer: &'a mut dyn FnMut(&P) -> Option<u32>,
        options: Options,
    ) -> Self {
        let (pace, patience) = (Pace::default(), options.timeout);
        Self { program, answer, options, pace, patience, give_up_at: Duration::MAX }
    }

    pub(super) fn case(&mut self, puzzle: P) -> Result<Case<P>, Error> {
        match (self.answer)(&puzzle) {
            Some(answer) => Ok(Case { puzzle, answer }),
            None => Err(Error::OwnSolver(format!("it has no answer for\n{}", puzzle.to_input()))),
        }
    }

    /// The moment that is `time` from now.
    pub(super) fn after(&self, time: Duration) -> Duration {
        self.program.clock().saturating_add(time)
    }

    pub(super) fn has_reached(&self, moment: Duration) -> bool {
        self.program.clock() >= moment
    }

    /// From `time` after now, every search and shrinker settles for what it has.
    pub(super) fn give_up_after(&mut self, time: Duration) {
        self.give_up_at = self.after(time);
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.has_reached(self.give_up_at)
    }

    /// Does `work` with a limit just above the program's usual time, which is enough to spot a hang.
    ///
    /// A time-out seen in haste is only a suspicion until it is [proven](Self::prove).
    pub(super) fn in_haste<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let patience = self.patience;
        self.patience = self.pace.hasty_limit().map_or(patience, |limit| limit.min(patience));
        let result = work(self);
        self.patience = patience;
        result
    }

    /// Passes on a failure that is certainly the program's fault.
    ///
    /// A time-out is that only if the program had the full limit for each of its cases.
    pub(super) fn prove(&mut self, failure: Failure<P>) -> Result<Option<Failure<P>>, Error> {
        const MOST_CASES_TO_WAIT_FOR: usize = 3;
        let fair_limit = self.fair_limit(&failure.cases);
        if failure.verdict != Verdict::TimeLimit || failure.limit >= fair_limit {
            Ok(Some(failure))
        } else if failure.cases.len() <= MOST_CASES_TO_WAIT_FOR {
            self.attempt(&failure.cases, fair_limit)
        } else {
            Ok(None)
        }
    }

    fn fair_limit(&self, cases: &[Case<P>]) -> Duration {
        self.patience.saturating_mul(cases.len() as u32)
    }

    /// Runs `cases` for as long as they can be expected to need.
    pub(super) fn probe(&mut self, cases: &[Case<P>]) -> Result<Option<Failure<P>>, Error> {
        let allowance = self.pace.allowance(work(cases), self.patience);
        self.attempt(cases, allowance.min(self.fair_limit(cases)))
    }

    /// Replaces `failure` with the run of `cases`, if there is time and it fails in the same way.
    pub(super) fn try_instead(
        &mut self,
        failure: &mut Failure<P>,
        cases: &[Case<P>],
    ) -> Result<bool, Error> {
        if self.is_out_of_time() {
            return Ok(false);
        }
        let alike = self.probe(cases)?.filter(|other| other.verdict == failure.verdict);
        Ok(alike.map(|other| *failure = other).is_some())
    }

    pub(super) fn attempt(
        &mut self,
        cases: &[Case<P>],
        limit: Duration,
    ) -> Result<Option<Failure<P>>, Error> {
        let (input, expected) = (input(cases), expected(cases));
        let started = self.program.clock();
        let run = self.program.run(&input, limit, 2 * expected.len() + SPARE_OUTPUT)?;
        let elapsed = self.program.clock() - started;
        let Some(verdict) = run.verdict(&expected) else {
            self.pace.record(work(cases), elapsed);
            return Ok(None);
        };
        Ok(Some(Failure { cases: cases.to_vec(), verdict, run, limit }))
    }
}

pub(super) fn input<P: Problem>(cases: &[Case<P>]) -> String {
    P::input(&cases.iter().map(|case| case.puzzle.clone()).collect::<Vec<_>>())
}

pub(super) fn expected<P: Problem>(cases: &[Case<P>]) -> String {
    cases.iter().map(|case| P::output_line(Some(case.answer))).collect()
}

/// Whether `line` states `answer`, whitespace apart.
pub(super) fn is_line<P: Problem>(line: &str, answer: Option<u32>) -> bool {
    ink(line).eq(ink(&P::output_line(answer)))
}

fn work<P: Problem>(cases: &[Case<P>]) -> usize {
    cases.iter().map(|case| case.puzzle.work()).sum()
}
