//! Where an input is wrong, and why.

use std::{fmt, io};

use thiserror::Error;

use crate::Cause;

/// A place in an input, with as much of its line as is worth showing.
///
/// The text is as the input had it, control characters included: escape it before printing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// Counted from one. LF, CR and CRLF each end a line.
    pub line: u64,
    /// Counted from one, in characters.
    pub column: u64,
    /// The line up to the place. If that is long, it is cut and starts with `…`.
    pub before: String,
    /// The offending text, which is empty if something is missing. If long, it ends with `…`.
    pub found: String,
    /// The rest of the line. If that is long, it is cut and ends with `…`.
    pub after: String,
}

impl Location {
    /// The most characters that are kept of each of the three parts.
    pub(crate) const SHOWN: usize = 30;

    /// [`found`](Self::found) without the `…` that marks a cut, so all of it is from the input.
    pub fn found_without_mark(&self) -> &str {
        let cut = self.found.char_indices().nth(Self::SHOWN);
        cut.map_or(&self.found, |(cut, _)| &self.found[..cut])
    }
}

/// One thing that is wrong with an input.
///
/// ```
/// use io_format::{Cause, ReadError, roses};
///
/// let Some(Err(ReadError::Invalid(diagnostic))) = roses::Reader::new(&b"1 P\n 4"[..]).nth(1) else {
///     panic!("4 is even");
/// };
/// assert_eq!((diagnostic.case, diagnostic.cause), (Some(2), Cause::EvenSide(4)));
/// assert_eq!((diagnostic.location.line, diagnostic.location.column), (2, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {}, column {}: {}", .location.line, .location.column, self.message())]
#[non_exhaustive]
pub struct Diagnostic {
    /// Where it is.
    pub location: Location,
    /// The case that it is in, if any, counted from one.
    pub case: Option<u64>,
    /// What it is.
    pub cause: Cause,
    /// What there is to add to the cause, such as the words of another library's parser.
    pub(crate) detail: Option<String>,
}

impl Diagnostic {
    /// The case and the cause, for showing beside the location.
    pub fn message(&self) -> String {
        let case = self.case.map(|case| format!("case {case}: ")).unwrap_or_default();
        let detail = self.detail.as_ref().map(|detail| format!(": {detail}")).unwrap_or_default();
        format!("{case}{}{detail}", self.cause)
    }
}

/// Why a reader stopped early.
///
/// Its `Debug` form is its message too, so that it reads well when `main` returns it.
#[derive(Error)]
pub enum ReadError {
    /// The bytes could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a legal input.
    #[error(transparent)]
    Invalid(Box<Diagnostic>),
}

impl fmt::Debug for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl From<Diagnostic> for ReadError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Invalid(Box::new(diagnostic))
    }
}
