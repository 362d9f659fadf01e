//! The lines that people copy along with an input: a title such as `Sample Input`, or a code fence.

use std::io::Read;

use crate::row::is_cells;
use crate::scanner::Scanner;
use crate::token::{TokenError, characters, is_number, is_separator};
use crate::{Cause, ReadError};

const MOST_LINES: usize = 10;
const LONGEST_BYTES: usize = 200;

/// Passes over the titles at the start of an input.
///
/// If nothing else follows them, the text is no input at all, and the first is the error `cause`.
/// Above rows that have no number, a title without a word could be a mistyped row, and is that error.
pub(crate) fn skip(scanner: &mut Scanner<impl Read>, cause: Cause) -> Result<(), ReadError> {
    let (mut first, mut wordless) = (None, None);
    for _ in 0..=MOST_LINES {
        let Some(token) = scanner.token()? else { break };
        let (len, is_zero, is_number) = (token.len(), token == b"0", is_number(token));
        if is_zero || !is_title(scanner.rest_of_line(LONGEST_BYTES)?) {
            scanner.shorten_selection(len);
            scanner.put_back();
            return wordless.filter(|_| !is_number).map_or(Ok(()), Err);
        }
        let has_a_word = has_a_word(scanner.selected());
        let error = scanner.diagnose(None, TokenError { span: 0..len, cause: cause.clone() });
        wordless = (!has_a_word).then(|| error.clone().into());
        first.get_or_insert(error);
    }
    first.map_or(Ok(()), |first| Err(first.into()))
}

/// Whether `line` has two different letters that are no cells, unlike `..o.` or `oooo`.
fn has_a_word(line: &[u8]) -> bool {
    let is_letter = |it: char| it.is_alphabetic() && !is_cells(it.to_string().as_bytes());
    let mut letters =
        characters(line).map(|(_, it)| it.to_ascii_lowercase()).filter(|&it| is_letter(it));
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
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
