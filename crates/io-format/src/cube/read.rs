//! Reads what a player has in a file: one save, or any number of IDs and links.

use std::io::Read;
use std::iter::FusedIterator;

use super::save::Save;
use super::{CubeError, Game, parse_id};
use crate::scanner::{Decoded, Scanner};
use crate::token::{MAX_TOKEN_BYTES, TokenError};
use crate::{Cause, ReadError};

/// The games of an input, which is a save file or whitespace-separated IDs and links.
///
/// Line ends and indentation are free; the text is UTF-8, or UTF-16 with a byte-order mark. The
/// reader has its own buffer, never waits for more than the next game, and ends after an error.
pub struct Reader<R> {
    scanner: Scanner<Decoded<R>>,
    started: bool,
    failed: bool,
}

impl<R: Read> Reader<R> {
    /// Reads games on boards of up to [`Floor::MAX_TILES`](fleas::Floor::MAX_TILES) squares.
    pub fn new(input: R) -> Self {
        Self { scanner: Scanner::decoding(input), started: false, failed: false }
    }

    fn game(&mut self) -> Result<Option<Game>, ReadError> {
        let is_first = !std::mem::replace(&mut self.started, true);
        let game = match self.scanner.word()? {
            None if is_first => Err(CubeError::NotAnId),
            None => return Ok(None),
            Some(token) if is_first && token.starts_with(b"SAVEFILE:") => self.save()?,
            Some(token) => text(token).ok_or(CubeError::NotAnId).and_then(parse_id),
        };
        let game = game.map_err(|error| TokenError::whole(Cause::Cube(error)));
        game.map(Some).map_err(|error| self.scanner.diagnose(None, error).into())
    }

    /// Reads to the end from the first token of a save, or stops on the line that is at error.
    fn save(&mut self) -> std::io::Result<Result<Game, CubeError>> {
        let mut save = Save::default();
        loop {
            let line = self.scanner.rest_of_line()?;
            let record =
                text(line).ok_or(CubeError::Damaged("this line is not text, or is too long"));
            if let Err(error) = record.and_then(|record| save.add(record.trim_end())) {
                return Ok(Err(error));
            }
            if self.scanner.word()?.is_none() {
                return Ok(save.finish());
            }
        }
    }
}

/// A word or line as text, unless it was cut short or is not UTF-8.
fn text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|_| bytes.len() < MAX_TOKEN_BYTES)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.game().inspect_err(|_| self.failed = true).transpose()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
