//! The third step: making a failing input as small as it can be.
//!
//! Each function improves a trial in place, so an interruption leaves the smallest one so far.

mod fewer_cases;
mod simpler_cases;

use std::time::Duration;

use super::judging::LITTLE_SPARE;
use super::tester::{Allowance, Tester};
use super::trial::Trial;
use super::{Error, Problem, Progress, Verdict};
use crate::suite::Case;

pub(super) use fewer_cases::shortest_prefix;

// Shrinking may take this many times one second plus the program's start-up time.
const FAILURE_SECONDS: u32 = 30;
const WARNING_SECONDS: u32 = 5;
const HANG_SECONDS: u32 = 4;
const SLOW_CASE_SECONDS: u32 = 12;

/// A failure that needs more cases than this is about their number more than their content.
const FEW_CASES: usize = 8;

/// Shrinks a failure, and tells whether there was time to finish.
pub(super) fn failure<P: Problem>(
    tester: &mut Tester<P>,
    best: &mut Trial<P>,
) -> Result<bool, Error> {
    let verdict = best.verdict.expect("the trial failed");
    tester.program.progress(Progress::Shrinking(verdict));
    let is_finished = match verdict {
        Verdict::TimeLimit if best.is_barely_late() => true,
        Verdict::TimeLimit => shrink_time_limit(tester, best)?,
        _ => Shrinker::new(tester, best, Goal::Verdict(verdict), FAILURE_SECONDS).shrink()?,
    };
    // A wrong answer or a crash that turned up on the way matters more than time or memory.
    match tester.first_wrong.clone() {
        Some(wrong) if !best.is_wrong() => {
            *best = wrong;
            failure(tester, best)
        }
        _ => Ok(is_finished),
    }
}

/// Shrinks a trial in which a sanitizer reported.
pub(super) fn warning<P: Problem>(
    tester: &mut Tester<P>,
    best: &mut Trial<P>,
) -> Result<(), Error> {
    Shrinker::new(tester, best, Goal::SanitizerReport, WARNING_SECONDS).shrink().map(drop)
}

/// Each step that still times out costs all the time that it is allowed. So the input is first
/// shrunk with very little, which is enough for a hang. If the result is then not clearly over the
/// real limit, the program is only slow, and shrinking starts again under that limit.
fn shrink_time_limit<P: Problem>(
    tester: &mut Tester<P>,
    best: &mut Trial<P>,
) -> Result<bool, Error> {
    let mut suspect = best.clone();
    let is_finished = Shrinker::new(tester, &mut suspect, Goal::Hang, HANG_SECONDS).shrink()?;
    if suspect.cases == best.cases || tester.first_wrong.is_some() {
        return Ok(is_finished);
    }
    let retried = tester.run(&suspect.cases, tester.limit(&suspect.cases))?;
    if retried.was_stopped_for_time() {
        *best = retried;
        return Ok(is_finished);
    }
    Shrinker::new(tester, best, Goal::ClearlyLate, SLOW_CASE_SECONDS).shrink()
}

/// What a smaller input must still cause.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Verdict(Verdict),
    SanitizerReport,
    /// A run a little longer than predicted.
    Hang,
    /// A run that has to be stopped under the real limit.
    ClearlyLate,
}

struct Shrinker<'t, 'p, P> {
    tester: &'t mut Tester<'p, P>,
    best: &'t mut Trial<P>,
    goal: Goal,
    /// What a run may take beyond its predicted time.
    spare: Duration,
    budget: Duration,
    deadline: Duration,
}

impl<'t, 'p, P: Problem> Shrinker<'t, 'p, P> {
    fn new(
        tester: &'t mut Tester<'p, P>,
        best: &'t mut Trial<P>,
        goal: Goal,
        seconds: u32,
    ) -> Self {
        let budget = seconds * (Duration::from_secs(1) + tester.speed.start_up());
        let spare = match goal {
            Goal::Hang => LITTLE_SPARE,
            Goal::ClearlyLate => tester.usual_spare(),
            // A run that crashed or was stopped is missing from the prediction.
            _ => tester.usual_spare().max(2 * best.usage.time()),
        };
        Self { deadline: tester.after(budget), tester, best, goal, spare, budget }
    }

    fn shrink(mut self) -> Result<bool, Error> {
        fewer_cases::drop_cases(&mut self)?;
        simpler_cases::simplify(&mut self)?;
        Ok(!self.must_stop())
    }

    fn seeks_time_out(&self) -> bool {
        matches!(self.goal, Goal::Hang | Goal::ClearlyLate)
    }

    fn must_stop(&self) -> bool {
        let has_found_worse = self.seeks_time_out() && self.tester.first_wrong.is_some();
        has_found_worse || self.tester.has_reached(self.deadline)
    }

    fn meets_goal(&self, trial: &Trial<P>) -> bool {
        match self.goal {
            Goal::Verdict(verdict) => trial.verdict == Some(verdict),
            Goal::SanitizerReport => trial.warning().is_some(),
            Goal::Hang | Goal::ClearlyLate => trial.was_stopped_for_time(),
        }
    }

    /// Runs `cases` for their predicted time.
    fn run(&mut self, cases: &[Case<P>]) -> Result<Trial<P>, Error> {
        self.tester.run(cases, Allowance::Guess(self.tester.predicted_time(cases, self.spare)))
    }

    /// Makes `cases` the best input, if there is time to run them and they meet the goal.
    fn try_instead(&mut self, cases: &[Case<P>]) -> Result<bool, Error> {
        if self.must_stop() {
            return Ok(false);
        }
        let trial = match self.goal {
            Goal::ClearlyLate => self.tester.run(cases, self.tester.limit(cases))?,
            // However slow the program, a single case must not use up the time for shrinking.
            Goal::Hang if cases.len() == 1 => {
                let most = self.tester.predicted_time(&[], self.budget / 8);
                let time = self.tester.predicted_time(cases, self.spare).min(most);
                self.tester.run(cases, Allowance::Guess(time))?
            }
            _ => self.run(cases)?,
        };
        let is_met = self.meets_goal(&trial);
        if is_met {
            *self.best = trial;
        }
        Ok(is_met)
    }
}
