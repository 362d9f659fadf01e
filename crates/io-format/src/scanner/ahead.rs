//! A look at the rows that have already arrived, which neither waits nor moves the scanner.

use std::io::Read;

use super::Scanner;
use crate::row::is_cells;
use crate::token::is_separator;

/// The rows that directly follow the cursor.
pub(crate) struct RowsAhead {
    pub(crate) cells: Vec<u8>,
    /// Whether a blank line ends them, and not other text or the end of what has arrived.
    pub(crate) end_with_a_blank_line: bool,
}

impl<R: Read> Scanner<R> {
    /// Looks at whole words until they hold `enough` cells, or the rows end.
    pub(crate) fn rows_ahead(&self, enough: usize) -> RowsAhead {
        let text = self.buffered();
        let (mut cells, mut whole_words, mut line_breaks) = (Vec::new(), 0, 0);
        let mut place = 0;
        while whole_words < enough && line_breaks < 2 {
            let Some(character) = first_character(&text[place..]) else { break };
            if is_cells(&text[place..=place]) {
                cells.push(text[place]);
                line_breaks = 0;
            } else if is_separator(character) {
                whole_words = cells.len();
                let ends_crlf = character == '\n' && text[..place].ends_with(b"\r");
                line_breaks += usize::from(super::is_line_break(character) && !ends_crlf);
            } else {
                break;
            }
            place += character.len_utf8();
        }
        cells.truncate(whole_words);
        RowsAhead { cells, end_with_a_blank_line: line_breaks == 2 }
    }
}

fn first_character(text: &[u8]) -> Option<char> {
    let front = &text[..text.len().min(char::MAX.len_utf8())];
    front.utf8_chunks().next()?.valid().chars().next()
}
