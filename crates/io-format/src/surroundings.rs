//! What surrounds a judge's input: titles above it, and below it a remark or cases that a judge would drop.

use std::io::Read;

use crate::line::{self, Line};
use crate::row::{has_letter, is_cells};
use crate::scanner::Scanner;
use crate::token::{MAX_LINE_BYTES, TokenError};
use crate::{Cause, Diagnostic, ReadError};

const MOST_TITLES: usize = 10;
const LONGEST_TITLE_BYTES: usize = 200;

/// The cases after the end are counted in this much text, so that an endless input is not read for ever.
const MOST_BYTES_AFTER_THE_END: usize = 64 << 20;

/// Passes over the lines of text above the first number, or above bare rows of `width` cells.
///
/// If nothing else follows them, the text is no input at all, and the first is the error `cause`. So is
/// a title without a word right above bare rows, as it could be one of them.
pub(crate) fn skip_titles(
    scanner: &mut Scanner<impl Read>,
    width: usize,
    cause: Cause,
) -> Result<(), ReadError> {
    let (mut first, mut wordless) = (None, None);
    for _ in 0..=MOST_TITLES {
        let Some(token) = scanner.token()? else { break };
        // Someone who types only the closing 0 is not kept waiting for the rest of its line.
        let (len, limit) = (token.len(), if token == b"0" { 0 } else { LONGEST_TITLE_BYTES });
        let text = String::from_utf8_lossy(scanner.rest_of_line(limit)?).into_owned();
        let (line, is_plain) = (Line::of(&text, width), !text.contains(['\0', '\\', '\u{fffd}']));
        if line != Line::Text || !is_plain || text.len() >= LONGEST_TITLE_BYTES {
            scanner.shorten_selection(len);
            scanner.put_back();
            return wordless.filter(|_| line == Line::Row).map_or(Ok(()), Err);
        }
        let error = scanner.diagnose(None, TokenError { span: 0..len, cause: cause.clone() });
        wordless = (!has_a_word(&text)).then(|| error.clone().into());
        first.get_or_insert(error);
    }
    first.map_or(Ok(()), |first| Err(first.into()))
}

/// Whether `title` has two different letters that are no cells, unlike `----` or `oooo`.
fn has_a_word(title: &str) -> bool {
    let mut letters = title.matches(char::is_alphabetic).filter(|it| !is_cells(it.as_bytes()));
    letters.next().is_some_and(|first| letters.any(|letter| !letter.eq_ignore_ascii_case(first)))
}

/// Where a judge stops reading.
#[derive(Clone, Copy)]
pub(crate) enum End {
    /// After the `declared` number of boards, whose rows have `width` tiles.
    LastBoard {
        declared: u64,
        width: usize,
    },
    ClosingZero,
}

/// Reads the rest of the input. Cases in it are an error, as are rows after a board. Other text is returned.
///
/// Cases of either puzzle are counted by their dice and plinths, so a damaged one counts too.
pub(crate) fn check_the_rest(
    scanner: &mut Scanner<impl Read>,
    end: End,
) -> Result<Option<Diagnostic>, ReadError> {
    let (cause, width) = match end {
        End::LastBoard { declared, width } => (Cause::AfterLastBoard(declared), width),
        End::ClosingZero => (Cause::AfterClosingZero, 0),
    };
    let (mut remark, mut extra_row, mut cases, mut bytes) = (None, None, 0, 0);
    while bytes < MOST_BYTES_AFTER_THE_END && scanner.token()?.is_some() {
        remark.get_or_insert_with(|| scanner.diagnose(None, cause.clone()));
        let text = String::from_utf8_lossy(scanner.rest_of_line(MAX_LINE_BYTES)?);
        bytes += text.len() + 1;
        let line = Line::of(&text, width);
        let rows = line::words(&text).filter(|word| line != Line::Text && line::is_row(word));
        cases += rows
            .filter(|row| [b'D', b'P'].iter().any(|&it| has_letter(row.as_bytes(), it)))
            .count() as u64;
        if line == Line::Row || (line == Line::Number && line::holds_a_row(&text, width)) {
            extra_row.get_or_insert_with(|| scanner.diagnose(None, Cause::ExtraRow));
        }
    }
    let Some(remark) = remark else { return Ok(None) };
    let cause = match (end, cases, extra_row) {
        (End::LastBoard { .. }, 0, Some(row)) => return Err(row.into()),
        (_, 0, _) => return Ok(Some(remark)),
        (End::LastBoard { declared, .. }, ..) => Cause::BoardsLeft { declared, cases },
        (End::ClosingZero, ..) => Cause::GardensLeft(cases),
    };
    Err(Diagnostic { cause, ..remark }.into())
}

/// Whether the lines that have `arrived` after the last board start with a row too many, and hold no case.
pub(crate) fn starts_with_an_extra_row(arrived: &[u8], end: End) -> bool {
    let whole_lines = arrived.iter().rposition(|byte| b"\r\n".contains(byte)).unwrap_or(0);
    let text = String::from_utf8_lossy(&arrived[..whole_lines]);
    let rest = check_the_rest(&mut Scanner::new(text.as_bytes()), end);
    line::words(&text).next().is_some_and(line::is_row)
        && matches!(rest, Err(ReadError::Invalid(error)) if error.cause == Cause::ExtraRow)
}
