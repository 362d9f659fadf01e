//! One run of the program on some cases.

use std::time::Duration;

use crate::case::{self, Case, Test};
use crate::options::Options;
use crate::output::{self, Difference};
use crate::problem::Problem;
use crate::program::{Ending, Run, Usage, sanitizer_report};
use crate::report::{Fault, Warning};
use crate::verdict::Verdict;

#[derive(Clone)]
pub(crate) struct Trial<P> {
    pub(crate) cases: Vec<Case<P>>,
    /// `None` if the run was accepted.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) run: Run,
    pub(crate) usage: Usage,
    /// The time that the run was allowed.
    pub(crate) limit: Duration,
}

impl<P: Problem> Trial<P> {
    /// Whether it failed in a way that more time or memory would not mend.
    pub(crate) fn is_wrong(&self) -> bool {
        !matches!(self.verdict, None | Some(Verdict::TimeLimit | Verdict::MemoryLimit))
    }

    pub(crate) fn was_stopped_for_time(&self) -> bool {
        self.run.ending == Ending::TimeLimit
    }

    /// Whether it was over the time limit, but finished before it was stopped.
    pub(crate) fn is_barely_late(&self) -> bool {
        self.verdict == Some(Verdict::TimeLimit) && !self.was_stopped_for_time()
    }

    /// Whether it printed just what it should, however it ended.
    pub(crate) fn has_right_output(&self) -> bool {
        self.run.text() == case::expected(&self.cases)
    }

    /// The place of the first case without the right output, or of the last if all have it.
    pub(crate) fn culprit_index(&self) -> usize {
        let text = self.run.text();
        let right_cases = match self.verdict.is_some_and(Verdict::is_about_format) {
            true => Difference::between(&case::expected(&self.cases), &text).line - 1,
            false => {
                output::replies(&self.cases, &text).iter().take_while(|it| it.is_right()).count()
            }
        };
        right_cases.min(self.cases.len() - 1)
    }

    pub(crate) fn culprit(&self) -> &Case<P> {
        &self.cases[self.culprit_index()]
    }

    pub(crate) fn warning(&self) -> Option<Warning> {
        Some(Warning {
            report: sanitizer_report(&self.run.stderr)?,
            input: case::input(&self.cases),
        })
    }

    /// The public form of a failed trial of at least one case, with no cause named yet.
    pub(crate) fn to_fault(&self, options: &Options) -> Fault<P> {
        Fault {
            verdict: self.verdict.expect("the trial failed"),
            test: Test::new("", self.cases.clone()),
            culprit_index: self.culprit_index(),
            case_number: None,
            run: self.run.clone(),
            usage: self.usage,
            limit: self.limit,
            memory_limit: options.memory_limit,
            repeats: true,
            shrunk_fully: true,
            interrupted: false,
            cause: None,
        }
    }
}
