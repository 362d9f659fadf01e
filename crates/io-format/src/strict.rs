//! The strict reading, in the parts that both puzzles share.
//!
//! A judge's input is ASCII with one number or row to a line, each line ended by a line feed. The
//! [`Checker`] reports what departs from that and carries on, handing each line to a puzzle's rules.

use std::io::{self, Read};

use crate::scanner::{Scanner, token_len};
use crate::token::{Alphabet, Fault, LONGEST};
use crate::{Cause, Diagnostic};

/// What a line holds, apart from any stray whitespace.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line {
    /// A token, which is [`Checker::text`].
    Text,
    Blank,
    /// There are no more lines, or none that can be made sense of.
    End,
}

pub(crate) struct Checker<R, F> {
    scanner: Scanner<R>,
    report: F,
    /// The current line. Before the first, it is `None`.
    line: Option<Line>,
    given_up: bool,
    /// The case to which departures are attributed.
    pub(crate) case: Option<u64>,
}

impl<R: Read, F: FnMut(Diagnostic)> Checker<R, F> {
    /// Starts on `input`, whose first line should be a number and is otherwise `not_a_number`.
    pub(crate) fn start(input: R, report: F, not_a_number: Cause) -> io::Result<Self> {
        let scanner = Scanner::new(input);
        let mut checker = Self { scanner, report, line: None, given_up: false, case: None };
        match checker.scanner.take(|text| text.iter().take_while(|b| !b.is_ascii()).count())? {
            [] => {}
            b"\xEF\xBB\xBF" => checker.blame(Fault::whole(Cause::ByteOrderMark)),
            b"\xFF\xFE" | b"\xFE\xFF" => checker.give_up(Fault::whole(Cause::Utf16)),
            _ => checker.give_up(Fault::whole(not_a_number)),
        }
        checker.advance()?;
        Ok(checker)
    }

    pub(crate) fn line(&self) -> Line {
        self.line.filter(|_| !self.given_up).unwrap_or(Line::End)
    }

    pub(crate) fn text(&self) -> &[u8] {
        self.scanner.piece()
    }

    /// Reports a fault in the current line's text.
    pub(crate) fn blame(&mut self, fault: Fault) {
        if !self.given_up {
            (self.report)(self.scanner.diagnose(self.case, fault));
        }
    }

    /// Reports a fault after which nothing more can be said.
    pub(crate) fn give_up(&mut self, fault: Fault) {
        self.blame(fault);
        self.given_up = true;
    }

    /// Checks the end of the current line and the start of the next.
    pub(crate) fn advance(&mut self) -> io::Result<()> {
        self.given_up |= self.text().len() == LONGEST;
        if self.line.is_some() && self.line() != Line::End {
            self.end_line()?;
        }
        if !self.given_up {
            self.line = Some(self.start_line()?);
        }
        Ok(())
    }

    /// Reports and passes over blank lines. Returns whether there is text after them.
    pub(crate) fn seek_text(&mut self) -> io::Result<bool> {
        while self.line() == Line::Blank {
            self.blame(Fault::whole(Cause::ExtraBlankLine));
            self.advance()?;
        }
        Ok(self.line() == Line::Text)
    }

    /// Checks that nothing is left, blaming any text for `cause`.
    pub(crate) fn finish(mut self, cause: Cause) -> io::Result<()> {
        self.case = None;
        if self.seek_text()? {
            self.blame(Fault::whole(cause));
        }
        Ok(())
    }

    /// Checks that the number on this line is not padded.
    pub(crate) fn check_digits(&mut self) {
        if let [b'0', _, ..] = self.text() {
            self.blame(Fault::at(0, Cause::LeadingZero));
        }
    }

    /// Checks the row on this line. Returns whether the tolerant reading would take it.
    pub(crate) fn check_row(&mut self, alphabet: &Alphabet, width: usize) -> bool {
        let row = self.text();
        let mut faults: Vec<_> = alphabet.faults(row, width).collect();
        let is_readable = faults.is_empty();
        let is_small = |byte: &u8| {
            alphabet.letters.contains(&byte.to_ascii_uppercase()) && byte.is_ascii_lowercase()
        };
        if let Some((first, last)) =
            row.iter().position(is_small).zip(row.iter().rposition(is_small))
        {
            faults.push(Fault { span: first..last + 1, cause: Cause::LowerCase });
        }
        if row.len() == LONGEST {
            faults.truncate(1);
        }
        faults.into_iter().for_each(|fault| self.blame(fault));
        is_readable
    }

    fn end_line(&mut self) -> io::Result<()> {
        let has_spaces = self.take_spaces()?;
        let next = self.scanner.peek()?;
        if has_spaces && next.is_none_or(|byte| byte.is_ascii_whitespace()) {
            self.blame_spaces();
            self.scanner.start_piece();
        }
        match next {
            Some(b'\n') => self.scanner.line_break(),
            Some(b'\r') => {
                self.blame(Fault::whole(Cause::CarriageReturn));
                self.scanner.line_break()
            }
            _ => {
                self.blame(Fault::whole(Cause::MissingLineFeed));
                Ok(())
            }
        }
    }

    fn start_line(&mut self) -> io::Result<Line> {
        if self.take_spaces()? {
            self.blame_spaces();
        }
        Ok(match self.scanner.take(token_len)? {
            [_, ..] => Line::Text,
            [] => self.scanner.peek()?.map_or(Line::End, |_| Line::Blank),
        })
    }

    fn take_spaces(&mut self) -> io::Result<bool> {
        let is_space = |byte: &&u8| byte.is_ascii_whitespace() && !matches!(byte, b'\n' | b'\r');
        Ok(!self.scanner.take(|text| text.iter().take_while(is_space).count())?.is_empty())
    }

    fn blame_spaces(&mut self) {
        self.blame(Fault::whole(Cause::StraySpace));
        self.given_up |= self.text().len() == LONGEST;
    }
}
