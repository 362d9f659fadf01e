//! What a line of a judge's input is. Titles, remarks, the kind of input and its size all follow from this.

use crate::look_alike;
use crate::row::is_cells;
use crate::token::{is_number, is_separator};

/// The four kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// It has nothing but separators.
    Blank,
    /// It starts with a number, even a mistyped one. Rows may follow on the same line.
    Number,
    /// It holds what could be a row, perhaps beside words. Such a line is never skipped.
    Row,
    /// Any other text, such as a title or a remark.
    Text,
}

impl Line {
    /// What `line` is, among rows of so many cells. A `width` of 0 is not known.
    pub(crate) fn of(line: &str, width: usize) -> Self {
        let Some(first) = words(line).next() else { return Self::Blank };
        let is_prose = |word: &str| word.matches(char::is_lowercase).count() >= 3 && !is_row(word);
        let mut pairs = words(line).zip(words(line).skip(1));
        if words(line).all(is_row) {
            Self::Row
        } else if first.contains(char::is_numeric) && !words(line).any(is_prose) {
            Self::Number
        } else if pairs.any(|(one, next)| is_number(one.as_bytes()) && is_cells(next.as_bytes()))
            || row_among_words(line, width).is_some()
        {
            Self::Row
        } else {
            Self::Text
        }
    }
}

pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `word` is a row, even with a typo in it: most of it is tiles, or nearly all of it is cells.
pub(crate) fn is_row(word: &str) -> bool {
    let strays = word.bytes().filter(|&byte| !is_cells(&[byte])).count();
    let is_tile = |character: char| ".Xx".contains(character) || look_alike(character).is_some();
    5 * strays <= word.len() || 2 * word.matches(is_tile).count() > word.chars().count()
}

/// What could be a row in a `line` that has other text too, as in `Input:....` or `row 1: . X . .`.
///
/// That is a run of one puzzle's cells, as long as a row or else three or more, but for an ellipsis.
/// Letters that are part of a word are no cells.
pub(crate) fn row_among_words(line: &str, width: usize) -> Option<String> {
    let mut runs = vec![String::new()];
    for word in words(line) {
        let is_set_apart = word.len() == 1;
        runs.extend((!is_set_apart).then(String::new));
        let word = String::from_iter(
            word.chars().map(|it| look_alike(it).map_or(it.into(), String::from)),
        );
        for piece in
            word.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
        {
            match runs.last_mut().filter(|_| is_cells(piece)) {
                Some(run) => {
                    run.extend(piece.iter().map(|&cell| char::from(cell).to_ascii_uppercase()))
                }
                None => runs.push(String::new()),
            }
        }
        runs.extend((!is_set_apart).then(String::new));
    }
    let is_of_one_puzzle = |run: &str| !(run.contains(['X', 'D']) && run.contains(['R', 'P']));
    let could_be_a_row = |run: &str| run.len() == width || (run.len() >= 3 && run != "...");
    let run = runs
        .into_iter()
        .find(|run| !run.is_empty() && is_of_one_puzzle(run) && could_be_a_row(run));
    run.or_else(|| words(line).find(|word| word.len() == width && is_row(word)).map(String::from))
}

/// The rows at the front of `text`, which is what has arrived so far, until they hold `enough` cells.
///
/// It gives their cells, and whether a blank line ends them.
pub(crate) fn rows_at_front(text: &[u8], enough: usize) -> (Vec<u8>, bool) {
    let (mut cells, mut line_breaks) = (Vec::new(), 0);
    // Only a word that a separator follows is known to be whole.
    let separates = |byte: &u8| byte.is_ascii() && is_separator(char::from(*byte));
    let mut pieces = text.split_inclusive(separates).peekable();
    while let Some((end, word)) = pieces.next().and_then(<[u8]>::split_last)
        && separates(end)
        && is_cells(word)
    {
        cells.extend(word);
        let is_break = *end == b'\n' || (*end == b'\r' && pieces.peek() != Some(&&b"\n"[..]));
        line_breaks = usize::from(is_break) + if word.is_empty() { line_breaks } else { 0 };
        if line_breaks == 2 || cells.len() >= enough {
            break;
        }
    }
    (cells, line_breaks == 2)
}
