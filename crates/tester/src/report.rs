//! What a test found.

use std::time::Duration;

use grid_core::Direction;

use crate::case::{Case, Test};
use crate::cause::{Cause, Symptom};
use crate::output::{self, Difference};
use crate::problem::Problem;
use crate::program::{Run, Usage};
use crate::verdict::Verdict;

/// The result of testing a program on puzzles of type `P`.
#[derive(Clone, Debug)]
pub struct Report<P> {
    /// What the program passed before the time was up or it failed.
    pub coverage: Coverage<P>,
    /// The smallest failure found, if there was one.
    pub fault: Option<Fault<P>>,
    /// What the accepted runs used.
    pub measurements: Measurements,
    /// What a sanitizer reported, whatever the verdict.
    pub warning: Option<Warning>,
}

/// The time and memory of the runs that were accepted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measurements {
    /// The quickest run, which is little more than starting up.
    pub start_up: Option<Usage>,
    /// The slowest run of a single case.
    pub slowest_case: Option<Usage>,
    /// The most bytes that any run used, if memory was measured.
    pub peak_memory: Option<u64>,
}

/// A sanitizer's report, and an input that causes it.
#[derive(Clone, Debug)]
pub struct Warning {
    /// The judge input.
    pub input: String,
    /// Standard error, from the first line of the report.
    pub report: String,
}

/// The cases that a program answered correctly.
#[derive(Clone, Debug)]
pub struct Coverage<P> {
    /// How many. No flea board is tried twice, but small gardens recur.
    pub cases: usize,
    /// The largest garden or the longest board among them.
    pub largest: Option<P>,
    /// How many runs of several cases were stopped for running long, and then taken apart.
    pub stalls: usize,
}

/// An input, and how the program fails on it.
#[derive(Clone, Debug)]
pub struct Fault<P> {
    /// The kind of failure.
    pub verdict: Verdict,
    /// The cases of the input. After shrinking, the failure needs all of them. After
    /// [`judge`](crate::judge()), it has the name of the failed test.
    pub test: Test<P>,
    /// The place of the [culprit](Self::culprit) in the input, from 0.
    pub culprit_index: usize,
    /// After [`judge`](crate::judge()): the number of the culprit in that test, from 1, unless the
    /// failure could not be laid on one case.
    pub case_number: Option<usize>,
    /// What the program did.
    pub run: Run,
    /// What that run used.
    pub usage: Usage,
    /// The CPU time that it was allowed. A run is stopped only well past this.
    pub limit: Duration,
    /// The bytes that it was allowed.
    pub memory_limit: Option<u64>,
    /// False if it did something else when run once more. A difference in time or memory does
    /// not count.
    pub repeats: bool,
    /// False if shrinking was cut short.
    pub shrunk_fully: bool,
    /// Whether the program could no longer be run, as after Ctrl-C, while this was looked into.
    pub interrupted: bool,
    /// Why it fails, if further runs have shown that.
    pub cause: Option<Cause>,
}

impl<P: Problem> Fault<P> {
    /// The first case without the right output, or the last if all have it.
    pub fn culprit(&self) -> &Case<P> {
        &self.test.cases[self.culprit_index]
    }

    /// What the program printed for the culprit. All that follows the last case counts as its.
    pub fn culprit_output(&self) -> String {
        let (text, index, cases) = (self.run.text(), self.culprit_index, self.test.cases.len());
        let lines: Vec<_> = match self.verdict.is_about_format() {
            true => text.split_inclusive('\n').collect(),
            false => output::statements(&text, &self.test.cases).iter().map(|it| it.line).collect(),
        };
        lines
            .into_iter()
            .skip(index)
            .take(if index + 1 == cases { usize::MAX } else { 1 })
            .collect()
    }

    /// Where the text goes wrong, if the numbers are right.
    pub fn difference(&self) -> Option<Difference> {
        let difference = || Difference::between(&self.test.expected(), &self.run.text());
        self.verdict.is_about_format().then(difference)
    }

    /// What a wrong answer shows by itself.
    pub fn symptom(&self) -> Option<Symptom> {
        let text = self.run.text();
        let symptom = || Symptom::of(&self.test.cases, &text, self.culprit_index);
        (self.verdict == Verdict::WrongAnswer).then(symptom)
    }

    /// The moves of a right solution of the culprit, if the program's search may be at fault. A case
    /// past the judge's limits could take too long to solve.
    pub fn right_moves(&self) -> Option<Vec<Direction>> {
        let is_in_search = match &self.cause {
            Some(cause) => matches!(cause, Cause::Mistake(_)),
            None => {
                self.symptom().is_some_and(|it| it.is_about_the_case() && it != Symptom::Unclear)
            }
        };
        let puzzle = &self.culprit().puzzle;
        let outcome = (is_in_search && puzzle.is_legal()).then(|| puzzle.solved())?;
        Some(outcome.solution()?.moves.clone())
    }
}
