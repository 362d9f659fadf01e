//! What a test found.

use std::io;
use std::time::Duration;

use super::{Run, Verdict};
use crate::Mistake;

/// The result of testing a program on puzzles of type `P`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<P> {
    /// What the program passed before the time was up or it failed.
    pub coverage: Coverage<P>,
    /// The smallest failure found, if there was one.
    pub fault: Option<Fault<P>>,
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
    /// How many batches were stopped for running long, although no case was shown to be too slow.
    pub stalls: usize,
}

/// A shrunk input, and how the program fails on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault<P> {
    /// The kind of failure.
    pub verdict: Verdict,
    /// The judge input.
    pub input: String,
    /// The judge's output for it.
    pub expected: String,
    /// The number of cases in the input: more than one only if the failure needs them.
    pub cases: usize,
    /// The first case without the right answer, or the last if all have it.
    pub culprit: P,
    /// What the program did.
    pub run: Run,
    /// The time that it was allowed.
    pub limit: Duration,
    /// Whether it failed in the same way when run once more.
    pub repeats: bool,
    /// False if shrinking ran out of time.
    pub shrunk_fully: bool,
    /// A misreading that gives the program's answers, here and on further cases.
    pub likely_cause: Option<Mistake<P>>,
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
