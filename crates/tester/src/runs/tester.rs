//! Runs the program on cases, and keeps what every step needs to know about the runs so far.

use std::time::Duration;

use grid_core::Solve;

use crate::case::{self, Case};
use crate::error::Error;
use crate::options::Options;
use crate::output;
use crate::problem::{Problem, optimum};
use crate::program::{Ending, Limits, Program, Progress};
use crate::report::{Coverage, Measurements};
use crate::runs::speed::{LEEWAY, Speed};
use crate::runs::trial::Trial;
use crate::verdict::Verdict;

/// The wall-clock limit is twice the limit on CPU time, and at least this much more than it.
const LEAST_EXTRA_WALL_TIME: Duration = Duration::from_secs(2);

/// How long a run may go on.
#[derive(Clone, Copy)]
pub(crate) enum Allowance {
    /// The run is stopped after this long on either clock, which by itself is no verdict.
    Guess(Duration),
    /// More CPU time than this is a verdict. The run goes on for half as long again, so one that
    /// is stopped is clearly too slow, and it has a looser limit on the wall clock.
    Limit(Duration),
}

pub(crate) struct Tester<'a, P> {
    pub(crate) program: &'a mut dyn Program,
    pub(crate) solver: Box<dyn Solve<Puzzle = P>>,
    pub(crate) options: Options,
    pub(crate) speed: Speed,
    pub(crate) large_stack: bool,
    pub(crate) coverage: Coverage<P>,
    pub(crate) measurements: Measurements,
    /// The accepted cases that took longest for their number, and the time of their run.
    pub(crate) slowest_run: Option<(Vec<Case<P>>, Duration)>,
    /// The first trial that was [wrong](Trial::is_wrong), whatever it was run for.
    pub(crate) first_wrong: Option<Trial<P>>,
    /// The first trial in which a sanitizer reported.
    pub(crate) first_warned: Option<Trial<P>>,
}

impl<'a, P: Problem> Tester<'a, P> {
    pub(crate) fn new(program: &'a mut dyn Program, options: Options) -> Self {
        Self {
            program,
            solver: Box::new(P::Solver::with_limits(grid_core::Limits::default())),
            options,
            speed: Speed::default(),
            large_stack: false,
            coverage: Coverage { cases: 0, largest: None, stalls: 0 },
            measurements: Measurements::default(),
            slowest_run: None,
            first_wrong: None,
            first_warned: None,
        }
    }

    pub(crate) fn solve(&mut self, puzzle: P) -> Result<Case<P>, Error> {
        match optimum(&mut *self.solver, &puzzle) {
            Some(answer) => Ok(Case { puzzle, answer }),
            None => Err(Error::OwnSolver(format!("it has no answer for\n{}", puzzle.to_input()))),
        }
    }

    /// The moment that is `time` from now.
    pub(crate) fn after(&self, time: Duration) -> Duration {
        self.program.clock().saturating_add(time)
    }

    pub(crate) fn has_reached(&self, moment: Duration) -> bool {
        self.program.clock() >= moment
    }

    /// The predicted time for `cases` with leeway, and `spare` on top.
    pub(crate) fn predicted_time(&self, cases: &[Case<P>], spare: Duration) -> Duration {
        self.speed.predicted_time(work(cases), spare)
    }

    /// Spare time for a run that may hold a case slower than any so far.
    pub(crate) fn usual_spare(&self) -> Duration {
        let timeout = self.options.timeout;
        timeout.min(timeout / 3 + LEEWAY * self.speed.slowest_mean())
    }

    /// The time past which `cases` are too slow, if each of them is known to be quick enough.
    pub(crate) fn limit(&self, cases: &[Case<P>]) -> Allowance {
        let timeout = self.options.timeout;
        Allowance::Limit(if cases.len() > 1 {
            self.predicted_time(cases, timeout)
        } else {
            timeout
        })
    }

    /// Enough time to run the cases of `failure` again, or a smaller input.
    pub(crate) fn ample_time(&self, failure: &Trial<P>) -> Allowance {
        Allowance::Guess(self.options.timeout.saturating_add(2 * failure.usage.time()))
    }

    pub(crate) fn run(&mut self, cases: &[Case<P>], time: Allowance) -> Result<Trial<P>, Error> {
        let expected = case::expected(cases);
        let (Allowance::Guess(limit) | Allowance::Limit(limit)) = time;
        let mut limits = Limits::new(limit, output::limit(&expected));
        (limits.memory, limits.large_stack) = (self.options.memory_limit, self.large_stack);
        if let Allowance::Limit(_) = time {
            limits.cpu = limit.saturating_add(limit / 2);
            limits.wall = limit.saturating_add(limit.max(LEAST_EXTRA_WALL_TIME));
        }

        let (run, usage) = self.program.run(&case::input(cases), limits)?;
        let is_late = matches!(time, Allowance::Limit(_)) && usage.cpu > limit;
        let verdict = match run.ending {
            Ending::Success => {
                output::verdict(cases, &run.text()).or(is_late.then_some(Verdict::TimeLimit))
            }
            Ending::Crash(_) => Some(Verdict::Crash),
            Ending::TimeLimit => Some(Verdict::TimeLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
        };
        let trial = Trial { cases: cases.to_vec(), verdict, run, usage, limit };
        self.record(&trial);
        Ok(trial)
    }

    fn record(&mut self, trial: &Trial<P>) {
        if trial.run.ending == Ending::Success {
            self.speed.record(trial.cases.len(), work(&trial.cases), trial.usage.time());
        }
        if trial.verdict.is_none() {
            self.measure(trial);
        }
        if self.first_wrong.is_none() && trial.is_wrong() {
            self.first_wrong = Some(trial.clone());
        }
        if self.first_warned.is_none() && trial.warning().is_some() {
            self.first_warned = Some(trial.clone());
        }
    }

    fn measure(&mut self, Trial { cases, usage, .. }: &Trial<P>) {
        let Measurements { start_up, slowest_case, peak_memory } = &mut self.measurements;
        *peak_memory = usage.memory.max(*peak_memory);
        if start_up.is_none_or(|quickest| usage.time() < quickest.time()) {
            *start_up = Some(*usage);
        }
        if cases.len() == 1 && slowest_case.is_none_or(|slowest| usage.time() > slowest.time()) {
            *slowest_case = Some(*usage);
        }
        let slowest = self.slowest_run.as_ref();
        let slowest = slowest.map(|(cases, time)| self.speed.mean(cases.len(), *time));
        if Some(self.speed.mean(cases.len(), usage.time())) > slowest {
            self.slowest_run = Some((cases.clone(), usage.time()));
        }
    }

    /// Counts `cases` as passed.
    pub(crate) fn count_passed(&mut self, cases: &[Case<P>]) {
        let passed = cases.iter().map(|case| &case.puzzle).chain(&self.coverage.largest);
        self.coverage.largest = passed.max_by_key(|puzzle| puzzle.complexity()).cloned();
        self.coverage.cases += cases.len();
        self.program.progress(Progress::Passed(self.coverage.cases));
    }
}

fn work<P: Problem>(cases: &[Case<P>]) -> usize {
    cases.iter().map(|case| case.puzzle.work()).sum()
}
