//! Reads a proof file a line at a time, within stated limits.

use std::io::{self, BufRead, BufReader, Read};
use std::iter::FusedIterator;

use serde::Deserialize;
use thiserror::Error;

use super::Record;
use super::json::{Line, VERSION, Versioned};
use crate::scanner::{Decoded, decode, is_line_break};
use crate::{Cause, Diagnostic, Location, ReadError};

/// Room for a path that visits every plot of the largest garden, and as much again for steps.
const MAX_LINE_MIB: usize = 32;

/// A split takes four levels of brackets, so this allows 62 of them, one inside another.
const MAX_BRACKET_DEPTH: usize = 256;

/// The most characters shown of the JSON parser's message, which may quote a string of any length.
const MAX_DETAIL: usize = 120;

/// Why a line of a proof file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The line is not JSON of the right shape. The diagnostic's message says how.
    #[error("not a line of a proof")]
    Malformed,
    /// The line ends inside its object.
    #[error("the line ends too soon: a proof has the whole of each case on one line")]
    Unfinished,
    /// The line is in this version of the format.
    #[error("the proof is in version {0} of the format, but this release reads version {VERSION}")]
    Version(u64),
    /// Some of the claim's three fields are null, and others are not.
    #[error("`answer`, `moves` and `proof` must all be given, or all be null")]
    PartialClaim,
    /// The line is past the limit on its length.
    #[error("the line is past the limit of {MAX_LINE_MIB} MiB")]
    TooLong,
    /// The line is past the limit on nesting.
    #[error("the brackets are nested past the limit of {MAX_BRACKET_DEPTH} levels")]
    TooDeep,
}

/// The records of a proof file, in the file's order.
///
/// Line ends and blank lines are free; the text is UTF-8, or UTF-16 with a byte-order mark. A line
/// may hold 32 MiB, and splits may be nested 62 deep. The reader ends after an error.
pub struct Reader<R> {
    input: BufReader<Decoded<R>>,
    line: Vec<u8>,
    line_number: u64,
    /// Whether the last line ended with CR, which an LF may yet belong to.
    is_after_return: bool,
    failed: bool,
}

impl<R: Read> Reader<R> {
    /// Reads `input` through a buffer of its own.
    pub fn new(input: R) -> Self {
        let input = BufReader::new(decode(input));
        Self { input, line: Vec::new(), line_number: 0, is_after_return: false, failed: false }
    }

    fn record(&mut self) -> Result<Option<Record>, ReadError> {
        while self.read_line()? {
            if self.line.len() > MAX_LINE_MIB << 20 {
                return Err(self.diagnose(MAX_LINE_MIB << 20, ProofError::TooLong).into());
            }
            if !self.line.trim_ascii().is_empty() {
                return self.parse_line().map(Some);
            }
        }
        Ok(None)
    }

    /// Reads the next line, or enough of it to pass the limit. Returns whether there was one.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.line_number += 1;
        if self.is_after_return && buffered(&mut self.input)?.starts_with(b"\n") {
            self.input.consume(1);
        }
        while self.line.len() <= MAX_LINE_MIB << 20 {
            let text = buffered(&mut self.input)?;
            let length = text.iter().take_while(|&&byte| !is_line_break(byte)).count();
            let line_break = text.get(length).copied();
            self.line.extend_from_slice(&text[..length]);
            self.input.consume(length + usize::from(line_break.is_some()));
            self.is_after_return = line_break == Some(b'\r');
            if line_break.is_some() || length == 0 {
                return Ok(line_break.is_some() || !self.line.is_empty());
            }
        }
        Ok(true)
    }

    fn parse_line(&self) -> Result<Record, ReadError> {
        let malformed = |error| self.diagnose_json(&error);
        let Versioned { version } = serde_json::from_slice(&self.line).map_err(malformed)?;
        if version != VERSION {
            return Err(self.diagnose(0, ProofError::Version(version)).into());
        }
        if let Some(offset) = first_bracket_too_deep(&self.line) {
            return Err(self.diagnose(offset, ProofError::TooDeep).into());
        }
        let mut parser = serde_json::Deserializer::from_slice(&self.line);
        parser.disable_recursion_limit(); // Its own limit would stop at 30 splits.
        let line = Line::deserialize(&mut parser).map_err(malformed)?;
        line.into_record().ok_or_else(|| self.diagnose(0, ProofError::PartialClaim).into())
    }

    fn diagnose_json(&self, error: &serde_json::Error) -> Diagnostic {
        if error.is_eof() {
            return self.diagnose(self.line.len(), ProofError::Unfinished);
        }
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let detail = Some(message.chars().take(MAX_DETAIL).collect());
        // The parser's columns count bytes, from one.
        let offset = error.column().saturating_sub(1);
        Diagnostic { detail, ..self.diagnose(offset, ProofError::Malformed) }
    }

    fn diagnose(&self, offset: usize, error: ProofError) -> Diagnostic {
        let location = Location::in_line(self.line_number, &self.line, offset);
        Diagnostic { location, case: None, cause: Cause::Proof(error), detail: None }
    }
}

/// Brackets in strings are counted too, which hides nothing: the parser stops at any such string.
fn first_bracket_too_deep(line: &[u8]) -> Option<usize> {
    let mut depth = 0_usize;
    line.iter().position(|byte| {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_BRACKET_DEPTH
    })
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

/// The unread text of `input`, which is empty only at its end. An interrupted read is tried again.
fn buffered(input: &mut BufReader<impl Read>) -> io::Result<&[u8]> {
    loop {
        match input.fill_buf() {
            Ok(_) => return Ok(input.buffer()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
