//! The lines that people copy along with an input: a title such as `Sample Input`, or a code fence.

use std::io::Read;

use crate::row::is_cells;
use crate::scanner::Scanner;
use crate::token::{TokenError, is_separator};
use crate::{Cause, ReadError};

const MOST_LINES: usize = 10;
const LONGEST_BYTES: usize = 200;

/// Passes over the titles at the start of an input.
///
/// If nothing else follows them, the text is no input at all, and the first is the error `cause`.
pub(crate) fn skip(scanner: &mut Scanner<impl Read>, cause: Cause) -> Result<(), ReadError> {
    let mut first = None;
    for _ in 0..=MOST_LINES {
        let Some(token) = scanner.token()? else { break };
        let len = token.len();
        if token == b"0" || !is_title(scanner.rest_of_line(LONGEST_BYTES)?) {
            scanner.shorten_selection(len);
            scanner.put_back();
            return Ok(());
        }
        let error = TokenError { span: 0..len, cause: cause.clone() };
        first.get_or_insert_with(|| scanner.diagnose(None, error));
    }
    first.map_or(Ok(()), |first| Err(first.into()))
}

/// Whether `line` is text that holds no part of a case, not even a mistyped one.
fn is_title(line: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(line) else { return false };
    let words = Vec::from_iter(text.split(is_separator).filter(|word| !word.is_empty()));
    let is_row = |word: &&str| is_cells(word.as_bytes());
    let is_prose =
        |word: &&str| word.chars().filter(|it| it.is_lowercase()).count() >= 3 && !is_row(word);
    let holds_a_case =
        words.windows(2).any(|pair| pair[0].contains(char::is_numeric) && is_row(&pair[1]));
    let is_wording = match words.first() {
        // As in "11329 - Curious Fleas". Anything less may be a mistyped number.
        Some(first) if first.contains(char::is_numeric) => words.iter().any(is_prose),
        _ => !words.iter().all(is_row),
    };
    line.len() < LONGEST_BYTES && !text.contains(['\0', '\\']) && is_wording && !holds_a_case
}
