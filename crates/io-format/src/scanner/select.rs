//! The ways to select the next stretch of text: a token, a word, a line or a run of spaces.

use std::io::{self, Read};

use wide::i8x16;

use super::{Scanner, is_line_break};
use crate::token::{MAX_TOKEN_BYTES, characters, is_separator, is_wrapping};

/// A stretch of the buffer that lies within one line.
#[derive(Clone, Copy, Default)]
pub(super) struct Selection {
    pub(super) start: usize,
    pub(super) len: usize,
    pub(super) line: u64,
    /// How much of its line comes before it.
    pub(super) bytes_before: u64,
    pub(super) characters_before: u64,
}

/// What lay between a token and the one before it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap {
    /// The start of the input counts as one.
    pub(crate) line_breaks: u64,
    pub(crate) ends_with_a_quote: bool,
}

impl<R: Read> Scanner<R> {
    /// What came before the last token.
    #[inline]
    pub(crate) fn gap(&self) -> Gap {
        self.gap
    }

    /// Makes the selection the next token too.
    pub(crate) fn put_back(&mut self) {
        self.is_put_back = self.selection.len > 0;
    }

    #[inline]
    pub(crate) fn selected(&self) -> &[u8] {
        &self.buffer[self.selection.start..][..self.selection.len]
    }

    /// Selects the next token of a judge's input, which [separators](is_separator) surround.
    ///
    /// If there is none, the selection is the empty text just after the previous token.
    pub(crate) fn token(&mut self) -> io::Result<Option<&[u8]>> {
        self.next_between(is_separator, is_separator)
    }

    /// Like [`token`](Self::token), but only whitespace separates.
    pub(crate) fn word(&mut self) -> io::Result<Option<&[u8]>> {
        self.next_between(char::is_whitespace, char::is_whitespace)
    }

    /// Like [`token`](Self::token), but one that has begun may hold commas, as a game ID does.
    pub(crate) fn token_with_commas(&mut self) -> io::Result<Option<&[u8]>> {
        self.next_between(is_separator, |next| next.is_whitespace() || is_wrapping(next))
    }

    /// Selects the text from the cursor to the next whitespace, which may be none.
    pub(crate) fn word_at_cursor(&mut self) -> io::Result<&[u8]> {
        self.select_nothing();
        self.extend_until(char::is_whitespace, MAX_TOKEN_BYTES)
    }

    /// Extends the selection to the end of its line, or until it has `limit` bytes.
    pub(crate) fn rest_of_line(&mut self, limit: usize) -> io::Result<&[u8]> {
        self.extend_until(is_line_break, limit)
    }

    /// Keeps only the first `len` bytes of the selection. The rest will be scanned again.
    pub(crate) fn shorten_selection(&mut self, len: usize) {
        let Selection { start, line, bytes_before, characters_before, .. } = self.selection;
        (self.selection.len, self.cursor) = (len, start + len);
        // After the last token, the cursor may have been on a later line.
        (self.line, self.line_start) = (line, start as i64 - bytes_before as i64);
        let extra_in_selection = len - characters(self.selected()).count();
        self.extra_bytes = bytes_before - characters_before + extra_in_selection as u64;
    }

    /// The next `len` bytes, or as many as the input has. This selects nothing, to make room.
    pub(crate) fn look_ahead(&mut self, len: usize) -> io::Result<&[u8]> {
        self.select_nothing();
        while self.buffered().len() < len && self.fill()? {}
        Ok(&self.buffered()[..len.min(self.buffered().len())])
    }

    /// Passes over `count` bytes that [`look_ahead`](Self::look_ahead) has shown, lines and all.
    pub(crate) fn pass_bytes(&mut self, count: usize) -> io::Result<()> {
        self.select_nothing();
        while self.cursor - self.selection.start < count {
            match self.peek()? {
                Some((character, _)) if is_line_break(character) => self.pass_line_break()?,
                Some((_, len)) => self.pass_character(len),
                None => break,
            }
        }
        self.select_nothing();
        Ok(())
    }

    /// Selects the characters at the cursor that are `wanted`, up to [`MAX_TOKEN_BYTES`].
    pub(crate) fn select_while(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<&[u8]> {
        self.select_nothing();
        while self.selection.len < MAX_TOKEN_BYTES && self.extend_if(&wanted)? {}
        Ok(self.selected())
    }

    /// Selects the empty text at the cursor.
    #[inline]
    pub(crate) fn select_nothing(&mut self) {
        let bytes_before = self.line_start.abs_diff(self.cursor as i64);
        self.selection = Selection {
            start: self.cursor,
            len: 0,
            line: self.line,
            bytes_before,
            characters_before: bytes_before - self.extra_bytes,
        };
    }

    #[inline]
    fn next_between(
        &mut self,
        precedes: impl Fn(char) -> bool,
        ends: impl Fn(char) -> bool,
    ) -> io::Result<Option<&[u8]>> {
        if std::mem::take(&mut self.is_put_back) {
            return Ok(Some(self.selected()));
        }
        self.select_nothing();
        let is_at_start = self.line == 1 && self.selection.bytes_before == 0;
        self.gap = Gap { line_breaks: is_at_start.into(), ends_with_a_quote: false };
        while let Some((character, len)) = self.peek()? {
            if is_line_break(character) {
                self.pass_line_break()?;
                self.gap.line_breaks += 1;
            } else if precedes(character) {
                self.pass_character(len);
            } else {
                self.select_nothing();
                return self.extend_until(ends, MAX_TOKEN_BYTES).map(Some);
            }
            self.gap.ends_with_a_quote = is_wrapping(character);
            // The buffer keeps everything from the selection on, so a long gap must not stay in it.
            if self.cursor - self.selection.start > MAX_TOKEN_BYTES {
                self.select_nothing();
            }
        }
        Ok(None)
    }

    /// Extends the selection up to a character that `ends` it, or until it has `limit` bytes.
    ///
    /// No [ordinary](ordinary_len) byte may end it.
    #[inline]
    fn extend_until(&mut self, ends: impl Fn(char) -> bool, limit: usize) -> io::Result<&[u8]> {
        while self.selection.len < limit {
            let len = ordinary_len(self.buffered()).min(limit - self.selection.len);
            self.cursor += len;
            self.selection.len += len;
            if self.selection.len == limit || !self.extend_if(|character| !ends(character))? {
                break;
            }
        }
        Ok(self.selected())
    }

    /// Adds the character at the cursor to the selection if it is `wanted`, and says if it did.
    #[inline]
    fn extend_if(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<bool> {
        let Some((_, len)) = self.peek()?.filter(|&(character, _)| wanted(character)) else {
            return Ok(false);
        };
        self.pass_character(len);
        self.selection.len += len;
        Ok(true)
    }
}

/// How many bytes at the front of `text` are ordinary: ASCII past the comma, but for `;` and
/// the backtick.
///
/// That takes in every cell and digit, and no separator. Only whole vectors are looked at, so the
/// count may stop short near the end of `text`.
#[inline]
fn ordinary_len(text: &[u8]) -> usize {
    let mut len = 0;
    for &bytes in text.as_chunks::<16>().0 {
        // As signed numbers, the bytes past ASCII are negative.
        let bytes = i8x16::from_array(bytes.map(u8::cast_signed));
        let [comma, semicolon, backtick] = b",;`".map(|byte| i8x16::splat(byte.cast_signed()));
        let separates = bytes.simd_eq(semicolon) | bytes.simd_eq(backtick);
        let ordinary = (bytes.simd_gt(comma) & !separates).to_bitmask() as u16;
        if ordinary != u16::MAX {
            return len + ordinary.trailing_ones() as usize;
        }
        len += 16;
    }
    len
}
