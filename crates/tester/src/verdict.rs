//! The ways to fail.

/// A way to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Some case lacks its right number.
    WrongAnswer,
    /// The numbers are right, but the text around them is not the judge's.
    Wording,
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

impl Verdict {
    /// As judges abbreviate it.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::WrongAnswer | Self::Wording | Self::Whitespace => "WA",
            Self::Crash => "RE",
            Self::TimeLimit => "TLE",
            Self::OutputLimit => "OLE",
            Self::MemoryLimit => "MLE",
        }
    }

    /// Whether the numbers are right, and only their presentation is wrong.
    pub fn is_about_format(self) -> bool {
        matches!(self, Self::Wording | Self::Whitespace)
    }
}
