//! The program under test, and the clock that it runs by.

use std::io;
use std::time::Duration;

use super::Verdict;

/// Runs the program under test. The [module](super) has an example.
pub trait Program {
    /// Runs it on `input`, and stops it after `time_limit` or past `output_limit` bytes of output.
    ///
    /// An error means that it could not be run at all, and ends the test.
    fn run(&mut self, input: &str, time_limit: Duration, output_limit: usize) -> io::Result<Run>;

    /// The time since any fixed moment.
    fn clock(&self) -> Duration;

    /// Hears how the test is going.
    fn progress(&mut self, _: Progress) {}
}

/// What one run of the program did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, or the end of it.
    pub stderr: Vec<u8>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It exited with status 0.
    Success,
    /// It exited with another status or died of a signal, as described.
    Crash(String),
    /// It was stopped at the time limit.
    TimeLimit,
    /// It was stopped at the output limit.
    OutputLimit,
}

/// What a test is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Searching, with this many cases passed.
    Passed(usize),
    /// Shrinking a failure of this kind.
    Shrinking(Verdict),
    /// Running the result again, and looking for its cause.
    Confirming,
}
