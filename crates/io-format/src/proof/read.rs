//! Reads a proof file a record at a time, within stated limits.

use std::io::{BufReader, Bytes, Read};
use std::iter::FusedIterator;

use serde::Deserialize;
use thiserror::Error;

use super::Record;
use super::json::{Line, VERSION, Versioned};
use crate::scanner::{Decoded, decode, is_line_break};
use crate::{Cause, Diagnostic, Location, ReadError};

/// Room for a path that visits every plot of the largest garden, and as much again for steps.
const MAX_RECORD_MIB: usize = 32;

/// A split takes four levels of brackets, so this allows 62 of them, one inside another.
const MAX_BRACKET_DEPTH: usize = 256;

/// The most characters shown of the JSON parser's message, which may quote a string of any length.
const MAX_DETAIL: usize = 120;

/// Why a record of a proof file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ProofError {
    /// The text is not JSON of the right shape. The diagnostic's message says how.
    #[error("not the proof of a case")]
    Malformed,
    /// The file ends inside a record.
    #[error("the file ends in the middle of a case")]
    Unfinished,
    /// The record is in this version of the format.
    #[error("the proof is in version {0} of the format, but this release reads 1 to {VERSION}")]
    Version(u64),
    /// A record of version 1 has a step of version 2.
    #[error("`flood_inwards` needs version 2 of the format")]
    StepOfLaterVersion,
    /// Some of the claim's three fields are null, and others are not.
    #[error("`answer`, `moves` and `proof` must all be given, or all be null")]
    PartialClaim,
    /// The record is past the limit on its length.
    #[error("the case is past the limit of {MAX_RECORD_MIB} MiB")]
    TooLong,
    /// The record is past the limit on nesting.
    #[error("the brackets are nested past the limit of {MAX_BRACKET_DEPTH} levels")]
    TooDeep,
}

/// The records of a proof file, in the file's order.
///
/// Their layout is free, and they may be the items of one array, so a file that `jq` has reformatted
/// reads the same. The text is UTF-8, or UTF-16 with a byte-order mark. A record may hold 32 MiB, and
/// splits may be nested 62 deep. The reader ends after an error.
pub struct Reader<R> {
    input: Bytes<BufReader<Decoded<R>>>,
    /// The record at hand and the text before it on its line, with LF for each line end.
    text: Vec<u8>,
    /// The number of the line, and of the column, at which `text` starts.
    line: u64,
    column: u64,
    /// Whether the last byte was CR, which an LF may yet belong to.
    is_after_return: bool,
    failed: bool,
}

impl<R: Read> Reader<R> {
    /// Reads `input` through a buffer of its own.
    pub fn new(input: R) -> Self {
        let input = BufReader::new(decode(input)).bytes();
        Self { input, text: Vec::new(), line: 1, column: 1, is_after_return: false, failed: false }
    }

    fn record(&mut self) -> Result<Option<Record>, ReadError> {
        self.forget_text();
        let start = loop {
            match self.read_byte()? {
                None => return Ok(None),
                Some(b'\n') => self.forget_text(),
                Some(b' ' | b'\t' | b'[' | b',' | b']' | 0x1A) => {}
                Some(_) => break self.text.len() - 1,
            }
        };
        self.read_object(self.text[start])?;
        self.parse(start).map(Some)
    }

    fn forget_text(&mut self) {
        (self.line, self.column) = self.place_of(self.text.len());
        self.text.clear();
    }

    /// Adds a byte to the text, and returns it.
    fn read_byte(&mut self) -> Result<Option<u8>, ReadError> {
        let mut byte = self.input.next().transpose()?;
        if self.is_after_return && byte == Some(b'\n') {
            byte = self.input.next().transpose()?;
        }
        self.is_after_return = byte == Some(b'\r');
        let byte = byte.map(|byte| if is_line_break(byte) { b'\n' } else { byte });
        self.text.extend(byte);
        if self.text.len() > MAX_RECORD_MIB << 20 {
            return Err(self.diagnose(MAX_RECORD_MIB << 20, ProofError::TooLong).into());
        }
        Ok(byte)
    }

    /// Reads on until the bracket `first` is closed or, if it is none, to the end of the line.
    fn read_object(&mut self, first: u8) -> Result<(), ReadError> {
        let (mut depth, mut is_in_string) = (1, false);
        while depth > 0 {
            match self.read_byte()? {
                None => break,
                Some(b'\n') if first != b'{' || is_in_string => break,
                Some(b'"') => is_in_string = !is_in_string,
                Some(b'\\') if is_in_string => _ = self.read_byte()?,
                Some(b'[' | b'{') if !is_in_string => depth += 1,
                Some(b']' | b'}') if !is_in_string => depth -= 1,
                Some(_) => {}
            }
            if depth > MAX_BRACKET_DEPTH {
                return Err(self.diagnose(self.text.len() - 1, ProofError::TooDeep).into());
            }
        }
        Ok(())
    }

    /// Parses the text from `start` on.
    fn parse(&self, start: usize) -> Result<Record, ReadError> {
        let (json, malformed) = (&self.text[start..], |error| self.diagnose_json(start, &error));
        let Versioned { version } = serde_json::from_slice(json).map_err(malformed)?;
        if !(1..=VERSION).contains(&version) {
            return Err(self.diagnose(start, ProofError::Version(version)).into());
        }
        let mut parser = serde_json::Deserializer::from_slice(json);
        parser.disable_recursion_limit(); // Its own limit would stop at 30 splits.
        let line = Line::deserialize(&mut parser).map_err(malformed)?;
        line.into_record().map_err(|error| self.diagnose(start, error).into())
    }

    fn diagnose_json(&self, start: usize, error: &serde_json::Error) -> Diagnostic {
        if error.is_eof() {
            return self.diagnose(self.text.trim_ascii_end().len(), ProofError::Unfinished);
        }
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let detail = Some(message.chars().take(MAX_DETAIL).collect());
        // The parser counts lines, and bytes within them, from one.
        let lines = self.text[start..].split_inclusive(|&byte| byte == b'\n');
        let earlier: usize = lines.take(error.line().saturating_sub(1)).map(<[u8]>::len).sum();
        let offset = start + earlier + error.column().saturating_sub(1);
        Diagnostic { detail, ..self.diagnose(offset, ProofError::Malformed) }
    }

    fn diagnose(&self, offset: usize, error: ProofError) -> Diagnostic {
        let start = self.line_start(offset);
        let text = self.text[start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let (line, first_column) = self.place_of(start);
        let mut location = Location::in_line(line, text, offset - start);
        location.column += first_column - 1;
        Diagnostic { location, case: None, cause: Cause::Proof(error), detail: None }
    }

    /// Where the line that holds `offset` starts in the text.
    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
    }

    /// The line and the column of `offset`, in text that is ASCII.
    fn place_of(&self, offset: usize) -> (u64, u64) {
        let breaks = self.text[..offset].iter().filter(|&&byte| byte == b'\n').count() as u64;
        let first_column = if breaks == 0 { self.column } else { 1 };
        (self.line + breaks, first_column + (offset - self.line_start(offset)) as u64)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.record().inspect_err(|_| self.failed = true).transpose()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
