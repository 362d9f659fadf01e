//! What is wrong with a text, in the command's words but with the page's remedies.

use explain::advice::{self, Advice, Remedy};
use io_format::{Diagnostic, ReadError, escape};
use serde::Serialize;

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Message {
    /// What is wrong.
    pub text: String,
    /// Where.
    pub place: Option<Place>,
    /// What to do about it.
    pub help: Option<String>,
}

/// A place in a text, with what is invisible spelled out. See [`io_format::Location`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    pub before: String,
    pub found: String,
    pub after: String,
}

impl Message {
    pub(crate) fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), place: None, help: None }
    }

    pub(crate) fn with_help(self, help: &str) -> Self {
        Self { help: Some(help.to_owned()), ..self }
    }

    /// The refusal of a text past [`MAX_BYTES`](crate::MAX_BYTES), which `command` would take.
    pub(crate) fn too_long(command: &str) -> Self {
        Self::past_limit(&format!("{} MiB", crate::MAX_BYTES >> 20), command)
    }

    pub(crate) fn past_limit(limit: &str, command: &str) -> Self {
        Self::new(format_args!("this is past the page's limit of {limit}"))
            .with_help(&format!("the command `gridsolve {command}` reads a file of any length"))
    }
}

impl Message {
    /// What is wrong in `text`.
    pub(crate) fn located(diagnostic: &Diagnostic, text: &[u8]) -> Self {
        let at = &diagnostic.location;
        let [before, found, after] = [&at.before, &at.found, &at.after].map(|it| escape(it));
        Self {
            text: escape(&diagnostic.message()),
            place: Some(Place { line: at.line, column: at.column, before, found, after }),
            help: advice::for_diagnostic(diagnostic, text).map(in_page_terms),
        }
    }

    pub(crate) fn unreadable(error: ReadError, text: &[u8]) -> Self {
        match error {
            ReadError::Invalid(diagnostic) => Self::located(&diagnostic, text),
            ReadError::Io(error) => Self::new(error),
        }
    }
}

impl From<Advice> for Message {
    fn from(Advice { text, remedy }: Advice) -> Self {
        Self { text, place: None, help: remedy.and_then(how_to).map(str::to_owned) }
    }
}

fn in_page_terms(Advice { text, remedy }: Advice) -> String {
    remedy.and_then(how_to).into_iter().fold(text, |text, how| format!("{text}; {how}"))
}

fn how_to(remedy: Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::ReadAsFleas => "if so, read it as Fleas",
        Remedy::ReadAsRoses => "if so, read it as Roses",
        Remedy::ReadAsFound => "read it as Whatever it is",
        Remedy::NameThePuzzle => "say which puzzle to read it as, to see where it goes wrong",
        Remedy::Floor(_) => "if so, the command `gridsolve solve --size WxH` reads it",
        Remedy::ChooseFloor(_) => {
            "to state the floor, use the command `gridsolve solve --size WxH`"
        }
        Remedy::FillCells => "write `.` in each empty cell of the grid",
        Remedy::Validate => "the command `gridsolve validate` finds which",
        Remedy::Verify | Remedy::Memory(_) | Remedy::FreeMemory | Remedy::Time => return None,
    })
}
