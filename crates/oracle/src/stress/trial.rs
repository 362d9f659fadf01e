//! One run of the program on some cases.

use std::time::Duration;

use super::{Ending, Fault, Problem, Run, Usage, Verdict, Warning, sanitizer_report};
use crate::suite::{self, Case, Test};

#[derive(Clone)]
pub(super) struct Trial<P> {
    pub(super) cases: Vec<Case<P>>,
    /// `None` if the run was accepted.
    pub(super) verdict: Option<Verdict>,
    pub(super) run: Run,
    pub(super) usage: Usage,
    /// The time that the run was allowed.
    pub(super) limit: Duration,
}

impl<P: Problem> Trial<P> {
    /// Whether it failed in a way that more time or memory would not mend.
    pub(super) fn is_wrong(&self) -> bool {
        !matches!(self.verdict, None | Some(Verdict::TimeLimit | Verdict::MemoryLimit))
    }

    pub(super) fn was_stopped_for_time(&self) -> bool {
        self.run.ending == Ending::TimeLimit
    }

    /// Whether it was over the time limit, but finished before it was stopped.
    pub(super) fn is_barely_late(&self) -> bool {
        self.verdict == Some(Verdict::TimeLimit) && !self.was_stopped_for_time()
    }

    /// Whether it printed just what it should, however it ended.
    pub(super) fn has_right_output(&self) -> bool {
        self.run.text() == suite::expected(&self.cases)
    }

    /// The number of cases before the first that lacks its right answer.
    pub(super) fn leading_right_answers(&self) -> usize {
        let answers = self.cases.iter().zip(self.run.answers::<P>());
        answers.take_while(|(case, answer)| *answer == Some(case.answer)).count()
    }

    /// The place of the first case without the right answer, or of the last if all have it.
    pub(super) fn culprit_index(&self) -> usize {
        self.leading_right_answers().min(self.cases.len() - 1)
    }

    pub(super) fn culprit(&self) -> &Case<P> {
        &self.cases[self.culprit_index()]
    }

    pub(super) fn warning(&self) -> Option<Warning> {
        Some(Warning {
            report: sanitizer_report(&self.run.stderr)?,
            input: suite::input(&self.cases),
        })
    }

    /// The public form of a failed trial of at least one case, with no cause named yet.
    pub(super) fn to_fault(&self) -> Fault<P> {
        let test = Test::new("", self.cases.clone());
        Fault {
            verdict: self.verdict.expect("the trial failed"),
            input: test.input(),
            expected: test.expected(),
            cases: self.cases.len(),
            culprit: self.culprit().puzzle.clone(),
            culprit_index: self.culprit_index(),
            test,
            case_number: None,
            run: self.run.clone(),
            usage: self.usage,
            limit: self.limit,
            repeats: true,
            shrunk_fully: true,
            interrupted: false,
            likely_cause: None,
            hint: None,
        }
    }
}
