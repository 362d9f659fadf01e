//! Judging one run.

use super::{Ending, Run};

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
}

impl Run {
    /// `None` if the run is accepted.
    pub(super) fn verdict(&self, expected: &str) -> Option<Verdict> {
        match self.ending {
            Ending::Crash(_) => Some(Verdict::Crash),
            Ending::TimeLimit => Some(Verdict::TimeLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
            Ending::Success => match self.text() {
                actual if actual == expected => None,
                actual if ink(&actual).eq(ink(expected)) => Some(Verdict::Whitespace),
                _ => Some(Verdict::WrongAnswer),
            },
        }
    }

    /// Standard output as it is compared: CRLF becomes LF, and bytes that are not UTF-8 U+FFFD.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).replace("\r\n", "\n")
    }

    /// The lines of output that are not blank, each without its whitespace.
    pub(super) fn answers(&self) -> Vec<String> {
        let text = self.text();
        text.lines().map(|line| ink(line).collect::<String>()).filter(|it| !it.is_empty()).collect()
    }
}

/// Everything but the whitespace.
pub(super) fn ink(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_ascii_whitespace())
}
