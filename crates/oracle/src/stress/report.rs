//! What a test found.

use std::io;
use std::time::Duration;

use super::{Hint, Run, Usage, Verdict};
use crate::Mistake;
use crate::suite::Test;

/// The result of testing a program on puzzles of type `P`.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Warning {
    /// The judge input.
    pub input: String,
    /// Standard error, from the first line of the report.
    pub report: String,
}

/// What came of running a build with sanitizers.
#[derive(Clone, Debug)]
pub enum Sanitized {
    /// It ran to the end of every test without a report.
    Clean,
    /// The same, but after a right output it did not exit with status 0.
    BadExit,
    /// A sanitizer reported.
    Reported(Warning),
    /// It crashed or met a limit before any report.
    Unfinished,
}

/// The cases that a program answered correctly.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Coverage<P> {
    /// How many. No flea board is tried twice, but small gardens recur.
    pub cases: usize,
    /// The largest garden or the longest board among them.
    pub largest: Option<P>,
    /// How many legal cases there are, if they are few enough to try them all.
    pub legal_cases: Option<usize>,
    /// How many runs of several cases were stopped for running long, and then taken apart.
    pub stalls: usize,
}

/// An input, and how the program fails on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault<P> {
    /// The kind of failure.
    pub verdict: Verdict,
    /// The judge input.
    pub input: String,
    /// The judge's output for it.
    pub expected: String,
    /// The number of cases in the input. After shrinking, the failure needs all of them.
    pub cases: usize,
    /// The first case without the right answer, or the last if all have it.
    pub culprit: P,
    /// The place of the culprit in the input, from 0.
    pub culprit_index: usize,
    /// The cases of the input. After [`judge`](super::judge), it has the name of the failed test.
    pub test: Test<P>,
    /// After [`judge`](super::judge): the number of the culprit in that test, from 1, unless the
    /// failure could not be laid on one case.
    pub case_number: Option<usize>,
    /// What the program did.
    pub run: Run,
    /// What that run used.
    pub usage: Usage,
    /// The CPU time that it was allowed. A run is stopped only well past this.
    pub limit: Duration,
    /// False if it did something else when run once more. A difference in time or memory does
    /// not count.
    pub repeats: bool,
    /// False if shrinking was cut short.
    pub shrunk_fully: bool,
    /// Whether the program could no longer be run, as after Ctrl-C, while this was looked into.
    pub interrupted: bool,
    /// A mistake that gives the program's answers, here and on further cases.
    pub likely_cause: Option<Mistake<P>>,
    /// A cause that lies outside the program's search.
    pub hint: Option<Hint>,
}

/// Why a test ended without a result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program could not be run.
    #[error(transparent)]
    Program(#[from] io::Error),
    /// The tester had no answer for a case, or the reference contradicts its answer.
    #[error("the tester's own solver failed, which says nothing about the program: {0}")]
    OwnSolver(String),
}
