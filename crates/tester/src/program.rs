//! The program under test, and the clock that it runs by.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::verdict::Verdict;

/// Runs the program under test. [`stress`](crate::stress()) has an example.
pub trait Program {
    /// Runs it on `input` within `limits`, and says what it used.
    ///
    /// An error means that it could not be run at all, and ends the test.
    fn run(&mut self, input: &str, limits: Limits) -> io::Result<(Run, Usage)>;

    /// The time since any fixed moment.
    fn clock(&self) -> Duration;

    /// Hears how the test is going.
    fn progress(&mut self, _: Progress) {}
}

/// When to stop a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// The most [CPU time](Usage::cpu).
    pub cpu: Duration,
    /// The most [wall-clock time](Usage::wall).
    pub wall: Duration,
    /// The most bytes of standard output.
    pub output: usize,
    /// The most bytes of [memory](Usage::memory).
    pub memory: Option<u64>,
    /// Whether to give the program a far larger stack than it would inherit.
    pub large_stack: bool,
}

impl Limits {
    /// The same `time` on both clocks, any memory, and the usual stack.
    pub const fn new(time: Duration, output: usize) -> Self {
        Self { cpu: time, wall: time, output, memory: None, large_stack: false }
    }
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// The CPU time of the program and its descendants.
    pub cpu: Duration,
    /// The time that passed, less any that the program is known to have spent waiting for a
    /// processor core.
    pub wall: Duration,
    /// The peak resident bytes of its largest process, if that was measured.
    pub memory: Option<u64>,
    /// Whether it is known to have left its standard input untouched.
    pub input_unread: bool,
}

impl Usage {
    /// The time on whichever clock shows more.
    pub(crate) fn time(&self) -> Duration {
        self.cpu.max(self.wall)
    }
}

/// What one run of the program did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error. Parts of a long one may be left out.
    pub stderr: Vec<u8>,
    /// The name of a file that it wrote in its folder, if that was looked at.
    pub file_written: Option<String>,
}

impl Run {
    /// A run that is not known to have written a file.
    pub fn new(ending: Ending, stdout: impl Into<Vec<u8>>, stderr: impl Into<Vec<u8>>) -> Self {
        Self { ending, stdout: stdout.into(), stderr: stderr.into(), file_written: None }
    }

    /// Standard output as it is compared: CRLF becomes LF, and bytes that are not UTF-8 U+FFFD.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).replace("\r\n", "\n")
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It exited with status 0.
    Success,
    /// It exited with another status or died of a signal, as described.
    Crash(String),
    /// It was stopped at the time limit.
    TimeLimit,
    /// It was stopped at the output limit.
    OutputLimit,
    /// It passed the memory limit.
    MemoryLimit,
}

/// What a test is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Searching, with this many cases passed.
    Passed(usize),
    /// Shrinking a failure of this kind.
    Shrinking(Verdict),
    /// Running the result again, and looking for its cause.
    Confirming,
}

/// Standard error from the first line of a sanitizer's report, if it holds one.
pub(crate) fn sanitizer_report(stderr: &[u8]) -> Option<String> {
    let stderr = String::from_utf8_lossy(stderr);
    let lines = stderr.split_inclusive('\n').skip_while(|line| !starts_sanitizer_report(line));
    Some(lines.collect::<String>()).filter(|report| !report.is_empty())
}

/// Matches `a.cpp:9:5: runtime error: ...` and `==7==ERROR: AddressSanitizer: ...`, but not Go's
/// `panic: runtime error: ...`.
fn starts_sanitizer_report(line: &str) -> bool {
    let before = |text| line.split_once(text).map(|(before, _)| before);
    before(": runtime error: ").is_some_and(|place| !place.ends_with("panic"))
        || before("Sanitizer: ")
            .is_some_and(|it| it.contains("ERROR: ") || it.contains("WARNING: "))
}
