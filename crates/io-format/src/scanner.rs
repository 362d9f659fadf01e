//! Splits a stream into whitespace-separated tokens, in a buffer of bounded size.
//!
//! The scanner always has a current *piece*, usually the last token. The piece and a little text
//! on either side stay in the buffer, so that a fault in it can be shown in its line.

mod locate;

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::token::LONGEST;

/// Large enough to make system calls rare, and small enough to stay in the processor's cache.
const BUFFER_BYTES: usize = 64 << 10;

/// The buffer until an input proves longer: each page of it costs a short input a page fault.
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
    piece: Piece,
}

#[derive(Clone, Copy, Default)]
struct Piece {
    start: usize,
    len: usize,
    line: u64,
    /// The bytes of its line that come before it.
    indent: u64,
}

/// Whole lines that a fast path has recognised, counted from the end of the previous token.
pub(crate) struct Lines {
    pub(crate) bytes: usize,
    pub(crate) breaks: usize,
    /// The length of the last line, whose own line break is not included.
    pub(crate) last_len: usize,
}

impl<R: Read> Scanner<Decoded<R>> {
    /// Scans UTF-8, or UTF-16 with a byte-order mark.
    pub(crate) fn decoding(input: R) -> Self {
        Self::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
    }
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
            piece: Piece::default(),
        }
    }

    /// The text that can be scanned without waiting for more.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled]
    }

    /// Passes over the front of [`buffered`](Self::buffered).
    #[inline]
    pub(crate) fn skip(&mut self, lines: Lines) {
        self.cursor += lines.bytes;
        self.line += lines.breaks as u64;
        self.line_start = (self.cursor - lines.last_len) as i64;
    }

    /// The next token, cut at [`LONGEST`] bytes, which becomes the piece.
    ///
    /// If there is none, the piece is the empty text just after the previous token.
    pub(crate) fn token(&mut self) -> io::Result<Option<&[u8]>> {
        self.start_piece();
        while let Some(byte) = self.peek()? {
            match byte {
                b'\n' | b'\r' => self.line_break()?,
                _ if byte.is_ascii_whitespace() => self.cursor += 1,
                _ => return self.take(token_len).map(Some),
            }
            if self.cursor - self.piece.start > LONGEST {
                self.start_piece(); // Lets go of the previous token, to make room.
            }
        }
        Ok(None)
    }

    /// The byte at the cursor, waiting for it if need be.
    #[inline]
    pub(crate) fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.cursor == self.filled {
            self.fill()?;
        }
        Ok(self.buffered().first().copied())
    }

    /// Passes over the LF, CR or CRLF at the cursor.
    pub(crate) fn line_break(&mut self) -> io::Result<()> {
        let first = self.buffer[self.cursor];
        self.cursor += 1;
        if first == b'\r' && self.peek()? == Some(b'\n') {
            self.cursor += 1;
        }
        self.line += 1;
        self.line_start = self.cursor as i64;
        Ok(())
    }

    /// Makes a run of at most [`LONGEST`] bytes the piece, and passes over it.
    ///
    /// `run_len` says how much of the front of a text belongs to the run.
    pub(crate) fn take(&mut self, run_len: impl Fn(&[u8]) -> usize) -> io::Result<&[u8]> {
        self.start_piece();
        self.extend(run_len)
    }

    /// Extends the piece to the end of its line, or to [`LONGEST`] bytes.
    pub(crate) fn rest_of_line(&mut self) -> io::Result<&[u8]> {
        self.extend(|text| text.iter().take_while(|byte| !is_line_break(byte)).count())
    }

    fn extend(&mut self, run_len: impl Fn(&[u8]) -> usize) -> io::Result<&[u8]> {
        loop {
            let len = run_len(self.buffered()).min(LONGEST - self.piece.len);
            self.cursor += len;
            self.piece.len += len;
            if self.cursor < self.filled || self.piece.len == LONGEST || !self.fill()? {
                return Ok(self.piece());
            }
        }
    }

    /// Makes the empty text at the cursor the piece.
    pub(crate) fn start_piece(&mut self) {
        let indent = self.line_start.abs_diff(self.cursor as i64);
        self.piece = Piece { start: self.cursor, len: 0, line: self.line, indent };
    }

    pub(crate) fn piece(&self) -> &[u8] {
        &self.buffer[self.piece.start..][..self.piece.len]
    }

    /// Drops what is no longer needed and reads once. Returns whether there was more.
    #[cold]
    fn fill(&mut self) -> io::Result<bool> {
        if self.filled == self.buffer.len() {
            self.buffer.resize(BUFFER_BYTES, 0);
        }
        let dropped = self.piece.start.saturating_sub(locate::REACH);
        self.buffer.copy_within(dropped..self.filled, 0);
        self.filled -= dropped;
        self.cursor -= dropped;
        self.piece.start -= dropped;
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

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The number of bytes before the first whitespace in `text`.
///
/// No whitespace is above the space, so a block whose least byte is can be passed over whole.
pub(crate) fn token_len(text: &[u8]) -> usize {
    const BLOCK: usize = 64;
    let is_solid = |block: &&[u8; BLOCK]| block.iter().fold(u8::MAX, |a, &b| a.min(b)) > b' ';
    let solid = text.as_chunks().0.iter().take_while(is_solid).count() * BLOCK;
    solid + text[solid..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count()
}
