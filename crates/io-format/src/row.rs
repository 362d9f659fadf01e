//! The rows of boards and gardens: `.` and two letters, written together or set apart.

mod spaced;

use std::io::{self, Read};

use crate::scanner::Scanner;
use crate::token::{
    MAX_LINE_BYTES, MAX_TOKEN_BYTES, TokenError, characters, first_error, is_separator,
};
use crate::{Cause, ReadError};

/// Gives the next row to `parse`, or `None` at the end of the input, and locates its error if any.
///
/// A row is one token. Or it is a whole line with its cells set apart, which shows in a first
/// token of one cell where `width` calls for more; `parse` then gets the cells alone.
#[inline]
pub(crate) fn read(
    scanner: &mut Scanner<impl Read>,
    case: u64,
    width: usize,
    parse: impl FnOnce(Option<&[u8]>) -> Result<(), TokenError>,
) -> Result<(), ReadError> {
    scanner.token()?;
    let parsed = if width > 1 && may_be_set_apart(scanner) {
        spaced::parse_line(scanner.rest_of_line(MAX_LINE_BYTES)?, width, |cells| parse(Some(cells)))
    } else {
        parse(Some(scanner.selected()).filter(|row| !row.is_empty()))
    };
    parsed.map_err(|error| scanner.diagnose(Some(case), error).into())
}

/// Whether the selected token is a single cell that starts its line.
#[inline]
fn may_be_set_apart(scanner: &Scanner<impl Read>) -> bool {
    matches!(scanner.selected(), [cell] if !cell.is_ascii_digit()) && scanner.gap().line_breaks > 0
}

/// The cells in the row that starts with the selected token, which is put back to be read.
pub(crate) fn width(scanner: &mut Scanner<impl Read>) -> io::Result<usize> {
    let len = scanner.selected().len();
    let row = match may_be_set_apart(scanner) {
        true => scanner.rest_of_line(MAX_LINE_BYTES)?,
        false => scanner.selected(),
    };
    let width = characters(row).filter(|&(_, character)| !is_separator(character)).count();
    scanner.shorten_selection(len);
    scanner.put_back();
    Ok(width)
}

/// Whether `word` is made of the cells of either puzzle.
pub(crate) fn is_cells(word: &[u8]) -> bool {
    word.iter().all(|byte| b".XDRP".contains(&byte.to_ascii_uppercase()))
}

/// Whether `cells` has the capital `letter` in either case.
pub(crate) fn has_letter(cells: &[u8], letter: u8) -> bool {
    cells.iter().any(|&cell| is_letter(cell, letter))
}

/// Whether `byte` is the capital `letter` in either case.
#[inline]
pub(crate) fn is_letter(byte: u8, letter: u8) -> bool {
    const LOWER_CASE_BIT: u8 = b'a' - b'A';
    byte & !LOWER_CASE_BIT == letter
}

/// The characters of one puzzle's rows: `.` and two letters.
pub(crate) struct Alphabet {
    pub(crate) letters: [u8; 2],
    /// Takes a character that is not in the alphabet.
    pub(crate) wrong_character: fn(char) -> Cause,
    /// Takes the expected length of a row and the one found.
    pub(crate) wrong_width: fn(usize, usize) -> Cause,
}

impl Alphabet {
    /// Checks that `row` is `width` characters of this alphabet, in either case.
    #[inline]
    pub(crate) fn check(&self, row: &[u8], width: usize) -> Result<(), TokenError> {
        // Without an early exit, this loop compiles to vector instructions.
        let is_legal = row.iter().fold(row.len() == width, |all, &byte| all & self.contains(byte));
        if is_legal { Ok(()) } else { first_error(self.errors(row, width)) }
    }

    /// Each wrong character in `row`, and then its length if that is not `width`.
    pub(crate) fn errors(&self, row: &[u8], width: usize) -> impl Iterator<Item = TokenError> {
        let wrong = characters(row)
            .filter(|(span, _)| !self.contains(row[span.start]))
            .map(|(span, character)| TokenError { span, cause: (self.wrong_character)(character) });
        let length = match characters(row).count() {
            _ if row.len() >= MAX_TOKEN_BYTES => Some(Cause::EndlessRow { expected: width }),
            found => (found != width).then_some((self.wrong_width)(width, found)),
        };
        wrong.chain(length.map(TokenError::from))
    }

    #[inline]
    pub(crate) fn contains(&self, byte: u8) -> bool {
        (byte == b'.') | is_letter(byte, self.letters[0]) | is_letter(byte, self.letters[1])
    }
}
