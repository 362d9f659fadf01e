//! The strict reading, in the parts that both puzzles share.
//!
//! A judge's input is ASCII with one number or row to a line, each line ended by a line feed. The
//! [`Checker`] reports what departs from that and carries on, handing each line to a puzzle's rules.

use std::io::{self, Read};

use crate::row::Alphabet;
use crate::scanner::{Scanner, is_line_break};
use crate::token::{MAX_LINE_BYTES, MAX_TOKEN_BYTES, TokenError, characters, is_separator};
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

pub(crate) struct Checker<'report, R> {
    scanner: Scanner<R>,
    on_departure: &'report mut dyn FnMut(Diagnostic),
    /// The current line. Before the first, it is `None`.
    line: Option<Line>,
    given_up: bool,
    /// The case to which departures are attributed.
    pub(crate) case: Option<u64>,
}

impl<'report, R: Read> Checker<'report, R> {
    /// Checks for a byte-order mark, and moves to the first line of `input`.
    pub(crate) fn start(
        input: R,
        on_departure: &'report mut dyn FnMut(Diagnostic),
    ) -> io::Result<Self> {
        let scanner = Scanner::new(input);
        let mut checker = Self { scanner, on_departure, line: None, given_up: false, case: None };
        if !checker.scanner.select_while(|character| character == '\u{feff}')?.is_empty() {
            checker.report(Cause::ByteOrderMark);
        }
        checker.advance()?;
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = checker.text() {
            checker.give_up(TokenError { span: 0..2, cause: Cause::Utf16 });
        }
        Ok(checker)
    }

    pub(crate) fn line(&self) -> Line {
        self.line.filter(|_| !self.given_up).unwrap_or(Line::End)
    }

    pub(crate) fn text(&self) -> &[u8] {
        self.scanner.selected()
    }

    /// Reports an error in the current line's text.
    pub(crate) fn report(&mut self, error: impl Into<TokenError>) {
        if !self.given_up {
            (self.on_departure)(self.scanner.diagnose(self.case, error));
        }
    }

    /// Reports an error after which the rest of the input cannot be read.
    pub(crate) fn give_up(&mut self, error: impl Into<TokenError>) {
        self.report(error);
        self.given_up = true;
    }

    /// Checks the end of the current line and the start of the next.
    pub(crate) fn advance(&mut self) -> io::Result<()> {
        self.given_up |= self.text().len() >= MAX_TOKEN_BYTES;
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
            self.report(Cause::ExtraBlankLine);
            self.advance()?;
        }
        Ok(self.line() == Line::Text)
    }

    /// Checks that nothing is left, and reports any text as `cause`.
    pub(crate) fn finish(mut self, cause: Cause) -> io::Result<()> {
        self.case = None;
        if self.seek_text()? {
            self.report(cause);
        }
        Ok(())
    }

    /// Checks that the number on this line is not padded.
    pub(crate) fn check_digits(&mut self) {
        if let [b'0', _, ..] = self.text() {
            self.report(TokenError::at(0, Cause::LeadingZero));
        }
    }

    /// Checks the row on this line. Returns whether its text is `width` cells, in either case.
    pub(crate) fn check_row(&mut self, alphabet: &Alphabet, width: usize) -> io::Result<bool> {
        if width > 1 && self.has_cells_set_apart(alphabet)? {
            self.report(Cause::SeparatedCells);
            return Ok(false);
        }
        let row = self.text();
        let mut errors: Vec<_> = alphabet.errors(row, width).collect();
        let is_readable = errors.is_empty();
        let is_small = |byte: &u8| byte.is_ascii_lowercase() && alphabet.contains(*byte);
        if let Some((first, last)) =
            row.iter().position(is_small).zip(row.iter().rposition(is_small))
        {
            errors.push(TokenError { span: first..last + 1, cause: Cause::LowerCase });
        }
        if row.len() >= MAX_TOKEN_BYTES {
            errors.truncate(1);
        }
        errors.into_iter().for_each(|error| self.report(error));
        Ok(is_readable)
    }

    /// Whether the line starts with a cell, a separator and more. If so, its text is all of it.
    fn has_cells_set_apart(&mut self, alphabet: &Alphabet) -> io::Result<bool> {
        let starts_with_lone_cell = match *self.text() {
            [cell] => alphabet.contains(cell),
            [cell, next, ..] => {
                alphabet.contains(cell) && next.is_ascii() && is_separator(next.into())
            }
            [] => false,
        };
        let is_cell = |(_, character)| !is_separator(character);
        Ok(starts_with_lone_cell
            && characters(self.scanner.rest_of_line(MAX_LINE_BYTES)?).skip(1).any(is_cell))
    }

    fn end_line(&mut self) -> io::Result<()> {
        let has_spaces = self.select_spaces()?;
        let next = self.scanner.peek()?.map(|(character, _)| character);
        if has_spaces && next.is_none_or(char::is_whitespace) {
            self.report_spaces();
            self.scanner.select_nothing();
        }
        match next {
            Some('\n') => self.scanner.pass_line_break(),
            Some('\r') => {
                self.report(Cause::CarriageReturn);
                self.scanner.pass_line_break()
            }
            _ => {
                self.report(Cause::MissingLineFeed);
                Ok(())
            }
        }
    }

    fn start_line(&mut self) -> io::Result<Line> {
        if self.select_spaces()? {
            self.report_spaces();
        }
        Ok(match self.scanner.word_at_cursor()? {
            [_, ..] => Line::Text,
            [] => self.scanner.peek()?.map_or(Line::End, |_| Line::Blank),
        })
    }

    /// Selects the whitespace at the cursor, short of a line break. Returns whether there is any.
    fn select_spaces(&mut self) -> io::Result<bool> {
        let is_space = |character: char| character.is_whitespace() && !is_line_break(character);
        Ok(!self.scanner.select_while(is_space)?.is_empty())
    }

    fn report_spaces(&mut self) {
        self.report(Cause::StraySpace);
        self.given_up |= self.text().len() >= MAX_TOKEN_BYTES;
    }
}
