//! Splits a stream into tokens, in a buffer of bounded size.
//!
//! The scanner always has a *selection*, usually the last token. The selection and a little text on
//! either side stay in the buffer, so that an error in it can be shown in its line.

mod locate;
mod select;

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::token::characters;
use select::{Gap, Selection};

/// Large enough to make system calls rare, and small enough to stay in the processor's cache.
const BUFFER_BYTES: usize = 64 << 10;

/// The buffer's size until an input proves longer. A short input would spend more time on the page
/// faults of a full buffer than on reading.
const FIRST_BUFFER_BYTES: usize = 4 << 10;

/// A stream as UTF-8 without a byte-order mark.
pub(crate) type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

pub(crate) struct Scanner<R> {
    input: R,
    exhausted: bool,
    /// Text that has been read is at the front; the rest is room for more.
    buffer: Vec<u8>,
    filled: usize,
    /// The first byte that has not been scanned.
    cursor: usize,
    /// The number of the cursor's line.
    line: u64,
    /// Where that line starts: negative once its start has left the buffer.
    line_start: i64,
    /// How many more bytes than characters that line has before the cursor.
    extra_bytes: u64,
    selection: Selection,
    gap: Gap,
    /// Whether the next token is the selection once more.
    is_put_back: bool,
}

/// ASCII text that a fast path has recognised, counted from the end of the previous token.
pub(crate) struct Lines {
    pub(crate) bytes: usize,
    pub(crate) breaks: usize,
    /// The length of the last line, whose own line break is not included.
    pub(crate) last_len: usize,
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn decode<R: Read>(input: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

impl<R: Read> Scanner<R> {
    /// Scans the bytes as they are.
    pub(crate) fn new(input: R) -> Self {
        Self {
            input,
            exhausted: false,
            buffer: vec![0; FIRST_BUFFER_BYTES],
            filled: 0,
            cursor: 0,
            line: 1,
            line_start: 0,
            extra_bytes: 0,
            selection: Selection::default(),
            gap: Gap::default(),
            is_put_back: false,
        }
    }

    /// The text that can be scanned without waiting for more.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled]
    }

    /// Lets the input end with the text that has been read.
    pub(crate) fn read_no_more(&mut self) {
        self.exhausted = true;
    }

    /// Passes over the front of [`buffered`](Self::buffered).
    #[inline]
    pub(crate) fn skip(&mut self, lines: Lines) {
        self.cursor += lines.bytes;
        if lines.breaks > 0 {
            self.line += lines.breaks as u64;
            self.line_start = (self.cursor - lines.last_len) as i64;
            self.extra_bytes = 0;
        }
    }

    /// The character at the cursor and its length in bytes, waiting for it if need be.
    ///
    /// Bytes that are not UTF-8 are U+FFFD.
    #[inline]
    pub(crate) fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.decode_character(),
        }
    }

    #[cold]
    fn decode_character(&mut self) -> io::Result<Option<(char, usize)>> {
        let lacks_a_character = |text: &[u8]| match str::from_utf8(text) {
            Ok(text) => text.is_empty(),
            Err(error) => error.valid_up_to() == 0 && error.error_len().is_none(),
        };
        while lacks_a_character(self.room_for_a_character()) && self.fill()? {}
        let first = characters(self.room_for_a_character()).next();
        Ok(first.map(|(span, character)| (character, span.len())))
    }

    /// The front of the buffered text, as far as the longest character could reach.
    fn room_for_a_character(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled.min(self.cursor + char::MAX.len_utf8())]
    }

    /// Passes over the character at the cursor, which is `len` bytes long and ends no line.
    #[inline]
    fn pass_character(&mut self, len: usize) {
        self.cursor += len;
        self.extra_bytes += len as u64 - 1;
    }

    /// Passes over the LF, CR or CRLF at the cursor.
    pub(crate) fn pass_line_break(&mut self) -> io::Result<()> {
        let first = self.buffer[self.cursor];
        self.cursor += 1;
        if first == b'\r' && matches!(self.peek()?, Some(('\n', _))) {
            self.cursor += 1;
        }
        self.line += 1;
        self.line_start = self.cursor as i64;
        self.extra_bytes = 0;
        Ok(())
    }

    /// Drops what is no longer needed and reads once. Returns whether there was more.
    #[cold]
    fn fill(&mut self) -> io::Result<bool> {
        if self.filled == self.buffer.len() {
            self.buffer.resize(BUFFER_BYTES, 0);
        }
        let dropped = self.selection.start.saturating_sub(locate::CONTEXT_BYTES);
        self.buffer.copy_within(dropped..self.filled, 0);
        self.filled -= dropped;
        self.cursor -= dropped;
        self.selection.start -= dropped;
        self.line_start -= dropped as i64;

        while !self.exhausted {
            match self.input.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => {
                    self.filled += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }
}

pub(crate) fn is_line_break(character: impl Into<char>) -> bool {
    matches!(character.into(), '\n' | '\r')
}
