//! Turns a fault in the scanner's piece into a line, a column and an excerpt.

use std::io::{self, Read};
use std::ops::Range;

use super::{Scanner, is_line_break};
use crate::token::{Fault, characters};
use crate::{Cause, Diagnostic, Location, ReadError};

/// The most characters shown of the offending text, and on each side of it.
const SHOWN: usize = 30;

/// The bytes needed on each side of the piece: enough for one character more than is shown.
pub(super) const REACH: usize = 4 * (SHOWN + 1);

impl<R: Read> Scanner<R> {
    /// Gives the next token, if any, to `meaning`, and locates the fault that it may find.
    #[inline]
    pub(crate) fn parse<T>(
        &mut self,
        case: Option<u64>,
        meaning: impl FnOnce(Option<&[u8]>) -> Result<T, Fault>,
    ) -> Result<T, ReadError> {
        meaning(self.token()?).map_err(|fault| self.diagnose(case, fault).into())
    }

    /// Blames the next token, if there is one, for `cause`.
    pub(crate) fn object_to_more(&mut self, cause: Cause) -> io::Result<Option<Diagnostic>> {
        Ok(self.token()?.is_some().then(|| self.diagnose(None, Fault::whole(cause))))
    }

    /// Locates `fault`, which is in the piece.
    #[cold]
    pub(crate) fn diagnose(&mut self, case: Option<u64>, fault: Fault) -> Diagnostic {
        // If reading fails here, the excerpt is only shorter: the fault is the thing to report.
        while !self.holds_rest_of_line() && self.fill().unwrap_or(false) {}
        Diagnostic { location: self.locate(fault.span), case, cause: fault.cause }
    }

    fn holds_rest_of_line(&self) -> bool {
        let rest = &self.buffer[self.piece.start + self.piece.len..self.filled];
        rest.len() >= REACH || rest.iter().any(is_line_break)
    }

    fn locate(&self, span: Range<usize>) -> Location {
        let piece = self.piece;
        let (start, end) = (piece.start + span.start, piece.start + span.end.min(piece.len));
        let near_indent = piece.indent.min(REACH as u64);
        let before = &self.buffer[piece.start - near_indent as usize..start];
        let after = &self.buffer[end..self.filled.min(end + REACH)];
        let after = after.split(is_line_break).next().unwrap_or_default();
        Location {
            line: piece.line,
            // Text that is out of reach has been accepted, so it is one byte to a character.
            column: piece.indent - near_indent + characters(before).count() as u64 + 1,
            before: tail(before),
            found: head(&self.buffer[start..end]),
            after: head(after),
        }
    }
}

fn head(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    match text.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into_owned(),
    }
}

fn tail(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    match text.char_indices().nth_back(SHOWN) {
        Some((cut, hidden)) => format!("…{}", &text[cut + hidden.len_utf8()..]),
        None => text.into_owned(),
    }
}
