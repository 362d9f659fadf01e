//! Turns an error in the scanner's selection into a line, a column and an excerpt.

use std::io::Read;
use std::ops::Range;

use super::{Scanner, is_line_break};
use crate::token::{TokenError, characters};
use crate::{Diagnostic, Location};

/// The bytes needed on each side of the selection: enough for one character more than is shown.
pub(super) const CONTEXT_BYTES: usize = char::MAX.len_utf8() * (Location::SHOWN + 1);

impl<R: Read> Scanner<R> {
    /// Locates `error`, which is in the selection.
    #[cold]
    pub(crate) fn diagnose(
        &mut self,
        case: Option<u64>,
        error: impl Into<TokenError>,
    ) -> Diagnostic {
        let TokenError { span, cause } = error.into();
        // A failed read only shortens the excerpt. The error in the text is the one to report.
        while !self.holds_rest_of_line() && self.fill().unwrap_or(false) {}
        Diagnostic { location: self.locate(span), case, cause, detail: None }
    }

    fn holds_rest_of_line(&self) -> bool {
        let rest = &self.buffer[self.selection.start + self.selection.len..self.filled];
        rest.len() >= CONTEXT_BYTES || rest.iter().any(|&byte| is_line_break(byte))
    }

    fn locate(&self, span: Range<usize>) -> Location {
        let selection = self.selection;
        let start = selection.start + span.start;
        let end = selection.start + span.end.min(selection.len);
        let context = selection.bytes_before.min(CONTEXT_BYTES as u64) as usize;
        let after = &self.buffer[end..self.filled.min(end + CONTEXT_BYTES)];
        let offset = characters(&self.buffer[selection.start..start]).count() as u64;
        Location {
            line: selection.line,
            column: selection.characters_before + offset + 1,
            before: tail(&self.buffer[selection.start - context..start]),
            found: head(&self.buffer[start..end]),
            after: head(after.split(|&byte| is_line_break(byte)).next().unwrap_or_default()),
        }
    }
}

impl Location {
    /// The character that holds the byte at `offset` of `text`, a whole line, or else its end.
    pub(crate) fn in_line(line: u64, text: &[u8], offset: usize) -> Self {
        let preceding = characters(text).take_while(|(span, _)| span.end <= offset).count();
        let span = characters(text).nth(preceding).map_or(text.len()..text.len(), |(span, _)| span);
        let (before, after) = (tail(&text[..span.start]), head(&text[span.end..]));
        Self { line, column: preceding as u64 + 1, before, found: head(&text[span]), after }
    }
}

fn head(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    match text.char_indices().nth(Location::SHOWN) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into_owned(),
    }
}

fn tail(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    match text.char_indices().nth_back(Location::SHOWN) {
        Some((cut, hidden)) => format!("…{}", &text[cut + hidden.len_utf8()..]),
        None => text.into_owned(),
    }
}
