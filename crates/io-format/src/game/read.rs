//! Reads what a player has in a file: saves, or any number of IDs and links.

use std::io::{self, Read};
use std::iter::FusedIterator;

use super::{CubeError, Game, id, params, parse_id, save};
use crate::cases::Stream;
use crate::token::{MAX_LINE_BYTES, MAX_TOKEN_BYTES, is_wrapping};
use crate::{Cases, Cause, Diagnostic, ReadError};

/// The games of an input: IDs and links set apart by whitespace, and then any saves.
///
/// A bare seed may hold spaces, so it runs to the end of its line or to the next ID on that line.
/// Text after a save is a [remark](Cases::remark), but an ID there is an error.
///
/// Line ends, indentation, quotes, code fences and labels such as `Game ID:` are free; the text is
/// UTF-8, or UTF-16 with a byte-order mark. The reader has its own buffer, never waits for more than
/// the line that ends the next game, and ends after an error.
pub struct Reader<R> {
    stream: Stream<R>,
    has_read_an_id: bool,
    has_read_a_save: bool,
}

impl<R: Read> Reader<R> {
    /// Reads games on boards of up to 256 cells.
    pub fn new(input: R) -> Self {
        Self { stream: Stream::new(input), has_read_an_id: false, has_read_a_save: false }
    }

    fn game(&mut self) -> Result<Option<Game>, ReadError> {
        while let Some(word) = self.stream.scanner.token_with_commas()? {
            if save::starts_with(word) {
                self.has_read_a_save = true;
                return save::read(&mut self.stream.scanner).map(Some);
            } else if self.has_read_a_save {
                self.pass_word_after_a_save()?;
            } else if !self.pass_label_or_fence()? {
                self.has_read_an_id = true;
                return self.id().map(Some);
            }
        }
        match self.has_read_an_id || self.has_read_a_save {
            true => Ok(None),
            false => Err(CubeError::NotAnId.at(&mut self.stream.scanner)),
        }
    }

    /// The game ignores what follows a save. Here that must not hide another game.
    fn pass_word_after_a_save(&mut self) -> Result<(), ReadError> {
        let remark = self.stream.scanner.diagnose(None, Cause::Cube(CubeError::AfterSave));
        if !starts_a_game(self.stream.scanner.selected()) {
            self.stream.remark.get_or_insert(remark);
            return Ok(());
        }
        let mut games = 1;
        while games < MOST_COUNTED
            && let Some(word) = self.stream.scanner.token_with_commas()?
        {
            games += u64::from(starts_a_game(word));
        }
        Err(Diagnostic { cause: Cause::Cube(CubeError::GamesLeft(games)), ..remark }.into())
    }

    /// Passes over a label that starts with the selected word, or the language of a code fence.
    fn pass_label_or_fence(&mut self) -> io::Result<bool> {
        let scanner = &mut self.stream.scanner;
        let (word, len) = (scanner.selected(), scanner.selected().len());
        if !word.strip_suffix(b":").unwrap_or(word).iter().all(u8::is_ascii_alphabetic) {
            return Ok(false);
        }
        if scanner.gap().ends_with_a_quote && word.iter().all(u8::is_ascii_lowercase) {
            return Ok(true);
        }
        let label = id::label_len(&String::from_utf8_lossy(scanner.rest_of_line(MAX_TOKEN_BYTES)?));
        scanner.shorten_selection(if label > 0 { label } else { len });
        Ok(label > 0)
    }

    /// Reads the ID or link that starts with the selected word.
    fn id(&mut self) -> Result<Game, ReadError> {
        let scanner = &mut self.stream.scanner;
        let (word, is_quoted) = (scanner.selected(), scanner.gap().ends_with_a_quote);
        if whole_text(word).and_then(id::bare_seed).is_some() {
            let len = seed_id_len(scanner.rest_of_line(MAX_LINE_BYTES)?, is_quoted);
            scanner.shorten_selection(len);
        } else if whole_text(word).is_some_and(|word| parse_id(word).is_err()) {
            let word_len = word.len();
            let len = spaced_id_len(scanner.rest_of_line(MAX_LINE_BYTES)?);
            scanner.shorten_selection(len.max(word_len));
        }
        let game = whole_text(scanner.selected()).ok_or(CubeError::NotAnId).and_then(parse_id);
        game.map_err(|error| error.at(scanner))
    }
}

/// Counting the games that are left stops here, so that an endless input is not read for ever.
const MOST_COUNTED: u64 = 1_000_000;

/// Whether any word of `text` starts a save, or is an ID or a link, even a damaged one.
pub(crate) fn is_in(text: &str) -> bool {
    let spaced = text[id::label_len(text)..].trim_start().as_bytes();
    let words = text.split(|character: char| character.is_whitespace() || is_wrapping(character));
    words.take(100).any(|word| starts_a_game(word.as_bytes()) || word.contains("://"))
        || starts_a_game(&spaced[..spaced_id_len(spaced)])
}

/// Whether `word` starts a save or an ID. A time such as `10:30` could be a damaged ID, but is not.
fn starts_a_game(word: &[u8]) -> bool {
    let Some(text) = whole_text(word) else { return false };
    let is_damaged_id = params::starts_with_a_size(text) && text.contains([':', '#', '%']);
    save::starts_with(word)
        || is_damaged_id
        || crate::link::in_address(text).is_some()
        || parse_id(text).is_ok()
}

/// `bytes` as text, unless they are not UTF-8 or may have been cut short.
fn whole_text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|_| bytes.len() < MAX_TOKEN_BYTES)
}

/// The length of the ID at the front of `line`, which may have spaces around its colon and its comma.
fn spaced_id_len(line: &[u8]) -> usize {
    let text = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = text.split(is_wrapping).next().unwrap_or_default();
    let mut id = "";
    for word in text.split_whitespace() {
        let has_its_start = id.split_once(',').is_some_and(|(_, start)| !start.is_empty());
        let is_joined = id.is_empty() || id.ends_with([':', ',']) || word.starts_with([':', ',']);
        if has_its_start || !is_joined {
            break;
        }
        id = &text[..text.len() - text[id.len()..].trim_start().len() + word.len()];
    }
    id.len()
}

/// The length of the seed ID at the front of `line`: all its words, up to one that is another ID.
fn seed_id_len(line: &[u8], is_quoted: bool) -> usize {
    let is_id =
        |word: &str| word.contains([':', '#', '?']) && parse_id(word) != Err(CubeError::NotAnId);
    let text = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    if let Some(end) = text.find(|it| it == '\u{1a}' || (is_quoted && is_wrapping(it))) {
        return end;
    }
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

impl<R> Cases for Reader<R> {
    fn set_typed(&mut self, _: bool) {
        // Nothing marks the last game, so the reader always goes on to the end of the input.
    }

    fn remark(&self) -> Option<&Diagnostic> {
        self.stream.remark.as_ref()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stream.has_ended {
            return None;
        }
        let read = self.game();
        self.stream.item(read)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
