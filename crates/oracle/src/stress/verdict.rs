//! The ways to fail, and comparing a run's output.

use super::{Ending, Problem, Run};

/// A way to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The output differs from the judge's in more than whitespace.
    WrongAnswer,
    /// The output differs from the judge's in whitespace alone. CRLF counts as LF.
    Whitespace,
    /// The program exited with a status other than 0, or died of a signal.
    Crash,
    /// The program did not finish in time.
    TimeLimit,
    /// The program printed far more than the answers.
    OutputLimit,
    /// The program used more memory than it was allowed.
    MemoryLimit,
}

impl Run {
    /// `None` if the run is accepted.
    pub(super) fn verdict(&self, expected: &str) -> Option<Verdict> {
        match self.ending {
            Ending::Crash(_) => Some(Verdict::Crash),
            Ending::TimeLimit => Some(Verdict::TimeLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
            Ending::Success => match self.text() {
                actual if actual == expected => None,
                actual if same_but_for_spaces(&actual, expected) => Some(Verdict::Whitespace),
                _ => Some(Verdict::WrongAnswer),
            },
        }
    }

    /// Standard output as it is compared: CRLF becomes LF, and bytes that are not UTF-8 U+FFFD.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).replace("\r\n", "\n")
    }

    /// For each line of output that is not blank, the answer that it states.
    pub(super) fn answers<P: Problem>(&self) -> Vec<Option<u32>> {
        self.text().lines().filter(|line| !line.trim_ascii().is_empty()).map(P::answer_in).collect()
    }
}

/// Standard error from the first line of a sanitizer's report, if it holds one.
pub fn sanitizer_report(stderr: &[u8]) -> Option<String> {
    let stderr = String::from_utf8_lossy(stderr);
    let lines = stderr.split_inclusive('\n').skip_while(|line| !starts_sanitizer_report(line));
    Some(lines.collect::<String>()).filter(|report| !report.is_empty())
}

pub(super) fn same_but_for_spaces(a: &str, b: &str) -> bool {
    let is_visible = |byte: &u8| !byte.is_ascii_whitespace();
    a.bytes().filter(is_visible).eq(b.bytes().filter(is_visible))
}

/// Matches `a.cpp:9:5: runtime error: ...` and `==7==ERROR: AddressSanitizer: ...`, but not Go's
/// `panic: runtime error: ...`.
fn starts_sanitizer_report(line: &str) -> bool {
    let before = |text| line.split_once(text).map(|(before, _)| before);
    before(": runtime error: ").is_some_and(|place| !place.ends_with("panic"))
        || before("Sanitizer: ")
            .is_some_and(|it| it.contains("ERROR: ") || it.contains("WARNING: "))
}
