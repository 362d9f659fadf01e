//! The best input so far, and trying another in its place.

use std::time::Duration;

use crate::case::Case;
use crate::error::Error;
use crate::problem::Problem;
use crate::runs::judging::LITTLE_SPARE;
use crate::runs::tester::{Allowance, Tester};
use crate::runs::trial::Trial;
use crate::verdict::Verdict;

/// A failure that needs more cases than this is about their number more than their content.
pub(super) const FEW_CASES: usize = 8;

/// What a smaller input must still cause.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Verdict(Verdict),
    SanitizerReport,
    /// A run a little longer than predicted.
    Hang,
    /// A run that has to be stopped under the real limit.
    ClearlyLate,
}

pub(super) struct Shrinker<'t, 'p, P> {
    pub(super) tester: &'t mut Tester<'p, P>,
    pub(super) best: &'t mut Trial<P>,
    pub(super) goal: Goal,
    /// What a run may take beyond its predicted time.
    spare: Duration,
    pub(super) budget: Duration,
    deadline: Duration,
}

impl<'t, 'p, P: Problem> Shrinker<'t, 'p, P> {
    pub(super) fn new(tester: &'t mut Tester<'p, P>, best: &'t mut Trial<P>, goal: Goal) -> Self {
        // Shrinking may take this many times one second plus the program's start-up time.
        let seconds = match goal {
            Goal::Verdict(_) => 30,
            Goal::SanitizerReport => 5,
            Goal::Hang => 4,
            Goal::ClearlyLate => 12,
        };
        let budget = seconds * (Duration::from_secs(1) + tester.speed.start_up());
        let spare = match goal {
            Goal::Hang => LITTLE_SPARE,
            Goal::ClearlyLate => tester.usual_spare(),
            // A run that crashed or was stopped is missing from the prediction.
            _ => tester.usual_spare().max(2 * best.usage.time()),
        };
        Self { deadline: tester.after(budget), tester, best, goal, spare, budget }
    }

    pub(super) fn seeks_time_out(&self) -> bool {
        matches!(self.goal, Goal::Hang | Goal::ClearlyLate)
    }

    pub(super) fn must_stop(&self) -> bool {
        let has_found_worse = self.seeks_time_out() && self.tester.first_wrong.is_some();
        has_found_worse || self.tester.has_reached(self.deadline)
    }

    pub(super) fn meets_goal(&self, trial: &Trial<P>) -> bool {
        match self.goal {
            Goal::Verdict(verdict) => trial.verdict == Some(verdict),
            Goal::SanitizerReport => trial.warning().is_some(),
            Goal::Hang | Goal::ClearlyLate => trial.was_stopped_for_time(),
        }
    }

    /// Runs `cases` for their predicted time.
    pub(super) fn run(&mut self, cases: &[Case<P>]) -> Result<Trial<P>, Error> {
        self.tester.run(cases, Allowance::Guess(self.tester.predicted_time(cases, self.spare)))
    }

    /// Makes `cases` the best input, if there is time to run them and they meet the goal.
    pub(super) fn try_instead(&mut self, cases: &[Case<P>]) -> Result<bool, Error> {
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
