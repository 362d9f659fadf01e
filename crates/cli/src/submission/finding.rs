//! The result of testing a solution.

use tester::Report;

use crate::status::Status;

/// A puzzle that a solution can be tested on, and that can be drawn.
pub(crate) trait Drawable: tester::Problem + Into<explain::Puzzle> {}

impl<P: tester::Problem + Into<explain::Puzzle>> Drawable for P {}

/// What came of testing a solution.
pub(crate) enum Finding<P> {
    /// The compiler's messages.
    CompileError(String),
    Tested(Box<Report<P>>, Option<SanitizerPass>),
}

/// How the run of a build with sanitizers went. What they reported is the report's warning.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SanitizerPass {
    Clean,
    BadExit,
    Reported,
    Unfinished,
    Unavailable,
}

impl<P> Finding<P> {
    pub(crate) fn report(&self) -> Option<&Report<P>> {
        if let Self::Tested(report, _) = self { Some(report) } else { None }
    }

    pub(super) fn status(&self) -> Status {
        match self {
            Self::Tested(report, _) if report.fault.is_none() => Status::Success,
            _ => Status::CheckFailed,
        }
    }
}
