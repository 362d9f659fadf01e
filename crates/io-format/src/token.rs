//! Tokens: what separates them, how long they may be, and how an error in one is described.

use std::ops::Range;

use rules::roses::Garden;

use crate::Cause;

/// A token is cut once it has this many bytes, so that an endless one is refused at once.
pub(crate) const MAX_TOKEN_BYTES: usize = 2 * Garden::MAX_SIDE;

/// The same for a line, which may be the longest row with several separators after each cell.
pub(crate) const MAX_LINE_BYTES: usize = 8 * Garden::MAX_SIDE;

/// Whether `character` sets apart the numbers, rows or cells of a judge's input.
#[inline]
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_field_separator(character) || is_wrapping(character)
}

/// Whether `character` is put around text and is no part of it: a spreadsheet's quotes, the
/// backticks of a code fence, or the mark with which DOS ends a file.
#[inline]
pub(crate) fn is_wrapping(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '`' | '\u{1a}')
}

/// Whether a spreadsheet writes `character` between the cells of a row.
#[inline]
pub(crate) fn is_field_separator(character: char) -> bool {
    matches!(character, ',' | ';')
}

/// What is wrong with a token, and in which of its bytes.
pub(crate) struct TokenError {
    pub(crate) span: Range<usize>,
    pub(crate) cause: Cause,
}

/// An error in all of the token, which is empty at the end of the input.
impl From<Cause> for TokenError {
    fn from(cause: Cause) -> Self {
        Self { span: 0..usize::MAX, cause }
    }
}

impl TokenError {
    /// An error in one byte.
    pub(crate) fn at(index: usize, cause: Cause) -> Self {
        Self { span: index..index + 1, cause }
    }
}

/// Fails with the first of `errors`, if there are any. Only the strict reading wants them all.
#[inline]
pub(crate) fn first_error(mut errors: impl Iterator<Item = TokenError>) -> Result<(), TokenError> {
    errors.next().map_or(Ok(()), Err)
}

/// Whether `token` is all digits.
#[inline]
pub(crate) fn is_number(token: &[u8]) -> bool {
    token.iter().all(u8::is_ascii_digit)
}

/// The value of a token of decimal digits.
pub(crate) fn number(token: &[u8], malformed: Cause, too_large: Cause) -> Result<u64, TokenError> {
    if !is_number(token) {
        return Err(malformed.into());
    }
    let append = |value: u64, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let value = token.iter().try_fold(0, append);
    value.filter(|_| token.len() < MAX_TOKEN_BYTES).ok_or_else(|| too_large.into())
}

/// The characters of `text` and their places, with U+FFFD for bytes that are not UTF-8.
pub(crate) fn characters(text: &[u8]) -> impl Iterator<Item = (Range<usize>, char)> {
    let with_lengths = text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|character| (character.len_utf8(), character));
        let invalid = (chunk.invalid().len(), char::REPLACEMENT_CHARACTER);
        valid.chain((invalid.0 > 0).then_some(invalid))
    });
    with_lengths.scan(0, |end, (length, character)| {
        *end += length;
        Some((*end - length..*end, character))
    })
}
