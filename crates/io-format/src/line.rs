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
        if is_row(first) && words(line).all(|word| is_row(word) || is_number(word.as_bytes())) {
            Self::Row
        } else if first.contains(char::is_numeric) && !words(line).any(is_prose) {
            Self::Number
        } else if holds_a_row(line, width) {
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

/// Whether a `line` with other text on it has what could be a row, as `Input:....` and `1: . X . .` have.
pub(crate) fn holds_a_row(line: &str, width: usize) -> bool {
    let is_made_of =
        |word: &str, cells: &str| word.chars().all(|it| cells.contains(it.to_ascii_uppercase()));
    let is_plain_row = |word: &str| {
        word.len() >= 3 && word != "..." && (is_made_of(word, ".XD") || is_made_of(word, ".RP"))
    };
    let starts_a_case =
        |(size, row): (&str, &str)| is_number(size.as_bytes()) && is_cells(row.as_bytes());
    words(line).any(is_plain_row)
        || match width {
            0 => {
                words(line).zip(words(line).skip(1)).any(starts_a_case)
                    || words(line).filter(|it| is_made_of(it, ".XD")).count() >= 4
            }
            _ => loose_tiles(line, width).len() >= width,
        }
}

/// The tiles on `line` that are no part of a word. A full stop or an ellipsis after a word is no tile,
/// unless it is as long as a row or more tiles follow it.
pub(crate) fn loose_tiles(line: &str, width: usize) -> Vec<u8> {
    let line =
        String::from_iter(line.chars().map(|it| look_alike(it).map_or(it.into(), String::from)));
    let is_one_piece = |a: &u8, b: &u8| {
        (a.is_ascii_alphabetic() && b.is_ascii_alphabetic()) || [a, b] == [&b'.'; 2]
    };
    let (mut tiles, mut punctuation, mut follows_a_word) = (Vec::new(), &[][..], false);
    for piece in line.as_bytes().chunk_by(is_one_piece) {
        let is_tiles = piece.iter().all(|byte| b".XDxd".contains(byte));
        if is_tiles && follows_a_word && [1, 3].contains(&piece.len()) && piece.len() != width {
            punctuation = piece;
        } else if is_tiles {
            tiles.extend(std::mem::take(&mut punctuation).iter().chain(piece));
        } else if piece[0].is_ascii_alphanumeric() {
            punctuation = &[];
        }
        follows_a_word = piece[0].is_ascii_alphabetic() && !is_tiles;
    }
    tiles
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
