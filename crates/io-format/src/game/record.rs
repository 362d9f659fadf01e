//! The records of a save: `KEY:LENGTH:VALUE`, with the key padded to eight characters.
//!
//! As in the game, a value ends where its length says. So it may hold line breaks, and the next
//! record may follow on the same line.

use std::io::{self, Read};

use super::CubeError::{self, Damaged};
use crate::ReadError;
use crate::scanner::{Scanner, is_line_break};
use crate::token::{MAX_LINE_BYTES, characters};

/// The characters of a key, with its padding.
pub(super) const KEY_WIDTH: usize = 8;

/// More than any `KEY:LENGTH:` takes.
const HEADER_BYTES: usize = 64;

const MALFORMED: CubeError = Damaged("this is not a record of the form KEY:LENGTH:VALUE");
pub(super) const WRONG_LENGTH: CubeError = Damaged("this value does not have its stated length");

/// The front of a record, up to its value.
pub(super) struct Header {
    /// Without its padding.
    pub(super) key: String,
    has_full_width_key: bool,
    value_start: usize,
    value_len: usize,
}

/// A value, and whether text that is no record follows it on its line.
pub(super) struct Value {
    pub(super) text: String,
    pub(super) runs_on: bool,
    /// Where it ends in the scanner's selection.
    pub(super) end: usize,
}

impl Header {
    /// Reads the header of the record whose first word is selected.
    pub(super) fn read(scanner: &mut Scanner<impl Read>) -> Result<Self, ReadError> {
        Self::at_front_of(scanner.rest_of_line(HEADER_BYTES)?).ok_or_else(|| MALFORMED.at(scanner))
    }

    fn at_front_of(text: &[u8]) -> Option<Self> {
        let mut fields = text.splitn(3, |&byte| byte == b':');
        let (key, length, value) = (fields.next()?, fields.next()?, fields.next()?);
        let (key, length) = (str::from_utf8(key).ok()?, str::from_utf8(length).ok()?);
        Some(Self {
            key: key.trim_end().to_owned(),
            has_full_width_key: key.chars().count() == KEY_WIDTH,
            value_start: text.len() - value.len(),
            value_len: length.parse().ok()?,
        })
    }

    /// Reads a value that the game writes in ASCII and on one line.
    ///
    /// Its length is counted in characters, so it still fits if a space became a no-break space.
    pub(super) fn value(&self, scanner: &mut Scanner<impl Read>) -> Result<Value, ReadError> {
        if self.value_len > MAX_LINE_BYTES {
            return Err(Damaged("this value is too long").at(scanner));
        }
        let line = scanner.rest_of_line(self.value_start + self.value_len + HEADER_BYTES)?;
        let value = characters(&line[self.value_start..]).take(self.value_len);
        let (end, text) = value.fold((0, String::new()), |(_, mut text), (span, character)| {
            text.push(character);
            (span.end, text)
        });
        if text.chars().count() < self.value_len {
            return Err(WRONG_LENGTH.at(scanner));
        }
        let end = self.value_start + end;
        Ok(Value { text, runs_on: !end_record_at(scanner, end), end })
    }

    /// Passes over a value that is not needed.
    ///
    /// An editor may have trimmed or re-encoded the value. So it ends with its line if no record
    /// follows where its length says, or if the next line is a record whose key `can_come_next`.
    pub(super) fn skip_value(
        &self,
        scanner: &mut Scanner<impl Read>,
        can_come_next: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        if self.value_len > MAX_LINE_BYTES {
            return scanner.rest_of_line(MAX_LINE_BYTES).map(drop);
        }
        let end = self.value_start + self.value_len;
        let missing = end.saturating_sub(scanner.rest_of_line(end + HEADER_BYTES)?.len());
        if missing > 0 {
            let ahead = scanner.look_ahead(missing + HEADER_BYTES)?;
            let next_line = without_indentation(ahead).split(|&byte| is_line_break(byte)).next();
            let next = next_line.and_then(Self::at_front_of);
            // Line ends that became CRLF make a value of several lines a little longer than stated.
            let value_end = (missing..ahead.len()).find(|&end| starts_with_a_record(&ahead[end..]));
            if let Some(end) = value_end
                && !next.is_some_and(|next| can_come_next(&next.key))
            {
                scanner.pass_bytes(end)?;
            }
        } else if !end_record_at(scanner, end) {
            scanner.rest_of_line(MAX_LINE_BYTES)?;
        }
        Ok(())
    }
}

/// Ends the selection at `end` if whitespace or another record follows, and says whether it did.
fn end_record_at(scanner: &mut Scanner<impl Read>, end: usize) -> bool {
    let rest = &scanner.selected()[end..];
    let ends_here = without_indentation(rest).is_empty() || starts_with_a_record(rest);
    if ends_here {
        scanner.shorten_selection(end);
    }
    ends_here
}

fn starts_with_a_record(text: &[u8]) -> bool {
    Header::at_front_of(without_indentation(text)).is_some_and(|header| header.has_full_width_key)
}

fn without_indentation(text: &[u8]) -> &[u8] {
    let first = characters(text).find(|(_, character)| !character.is_whitespace());
    &text[first.map_or(text.len(), |(span, _)| span.start)..]
}
