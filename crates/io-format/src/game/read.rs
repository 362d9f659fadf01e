//! Reads what a player has in a file: saves, or any number of IDs and links.

use std::io::{self, Read};
use std::iter::FusedIterator;

use super::{CubeError, Game, Scope, id, parse_id, parse_id_in, save};
use crate::scanner::{Decoded, Scanner};
use crate::token::{MAX_LINE_BYTES, MAX_TOKEN_BYTES, TokenError};
use crate::{Cause, ReadError};

/// The games of an input, which holds either saves or whitespace-separated IDs and links.
///
/// A bare seed may hold spaces, so it runs to the end of its line or to the next ID on that line.
/// Text after a save is ignored, as in the game, unless it is another save.
///
/// Line ends and indentation are free; the text is UTF-8, or UTF-16 with a byte-order mark. The
/// reader has its own buffer, never waits for more than the line that ends the next game, and ends
/// after an error.
pub struct Reader<R> {
    scanner: Scanner<Decoded<R>>,
    state: State,
    scope: Scope,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    AtStart,
    AfterAnId,
    AfterASave,
    Failed,
}

impl<R: Read> Reader<R> {
    /// Reads games on boards of up to 256 cells.
    pub fn new(input: R) -> Self {
        Self::with_scope(Scope::All, input)
    }

    pub(crate) fn with_scope(scope: Scope, input: R) -> Self {
        Self { scanner: Scanner::decoding(input), state: State::AtStart, scope }
    }

    /// If the game is an error, the scanner has selected the text that is wrong.
    fn game(&mut self) -> io::Result<Option<Result<Game, CubeError>>> {
        while let Some(word) = self.scanner.word()? {
            match self.state {
                State::AtStart | State::AfterASave if save::starts_with(word) => {
                    self.state = State::AfterASave;
                    return save::read(&mut self.scanner, self.scope).map(Some);
                }
                State::AfterASave => {}
                _ => {
                    self.state = State::AfterAnId;
                    return self.id().map(Some);
                }
            }
        }
        Ok((self.state == State::AtStart).then_some(Err(CubeError::NotAnId)))
    }

    /// Reads the ID or link that starts with the selected word.
    fn id(&mut self) -> io::Result<Result<Game, CubeError>> {
        if whole_text(self.scanner.selected()).and_then(id::bare_seed).is_some() {
            let len = seed_id_len(self.scanner.rest_of_line(MAX_LINE_BYTES)?);
            self.scanner.shorten_selection(len);
        }
        let text = whole_text(self.scanner.selected()).ok_or(CubeError::NotAnId);
        Ok(text.and_then(|text| parse_id_in(self.scope, text)))
    }
}

/// `bytes` as text, unless they are not UTF-8 or may have been cut short.
fn whole_text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|_| bytes.len() < MAX_TOKEN_BYTES)
}

/// The length of the seed ID at the front of `line`: all its words, up to one that is another ID.
fn seed_id_len(line: &[u8]) -> usize {
    let is_id =
        |word: &str| word.contains([':', '#', '?']) && parse_id(word) != Err(CubeError::NotAnId);
    let text = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let mut len = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        if len > 0 && is_id(word) {
            return text[..len].trim_end().len();
        }
        len += word.len();
    }
    // Bytes that are not UTF-8 stay in the seed, so that it is refused and not cut short.
    if len == line.len() { text.trim_end().len() } else { line.len() }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.state == State::Failed {
            return None;
        }
        let error = match self.game().transpose()? {
            Ok(Ok(game)) => return Some(Ok(game)),
            Ok(Err(error)) => {
                self.scanner.diagnose(None, TokenError::whole(Cause::Cube(error))).into()
            }
            Err(error) => error.into(),
        };
        self.state = State::Failed;
        Some(Err(error))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
