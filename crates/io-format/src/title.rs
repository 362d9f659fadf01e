//! The lines that people copy along with an input: a title such as `Sample Input`, or a code fence.

use std::io::Read;

use crate::row::is_cells;
use crate::scanner::Scanner;
use crate::token::{TokenError, is_number, is_separator};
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
        // Only a word makes the reader wait for the end of its line.
        let is_title = !is_number(token) && is_title(scanner.rest_of_line(LONGEST_BYTES)?);
        if !is_title {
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
    let has_digit = |word: &str| word.contains(char::is_numeric);
    let is_mistyped_number = has_digit(text) && !text.contains(char::is_alphabetic);
    let holds_a_case = words.windows(2).any(|pair| has_digit(pair[0]) && is_row(&pair[1]));
    line.len() < LONGEST_BYTES
        && !text.contains(['\0', '\\'])
        && !words.first().is_some_and(|word| word.starts_with(char::is_numeric))
        && !words.iter().all(is_row)
        && !is_mistyped_number
        && !holds_a_case
}
