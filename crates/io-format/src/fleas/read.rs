//! Reads boards as the judge does: as tokens, whatever their layout.

use std::io::{self, Read};
use std::iter::FusedIterator;

use fearless_simd::Level;
use fleas::{Floor, Position};

use super::fast_path;
use super::grammar::{self, Board, TILES};
use crate::scanner::{Decoded, Scanner};
use crate::token::{TokenError, first_error};
use crate::{Cause, Diagnostic, ReadError, row};

/// The boards of an input, one at a time and in constant memory.
///
/// Layout, line ends and letter case are free, and a row on a line of its own may have its cells
/// set apart. The text is UTF-8, or UTF-16 with a byte-order mark. The reader has its own buffer,
/// never waits for more than the next board, and ends after an error.
pub struct Reader<R> {
    scanner: Scanner<Decoded<R>>,
    floor: Floor,
    /// The number on the first line, once that has been read.
    declared: Option<u64>,
    /// How many boards are still to come: none before the first line, or after an error.
    remaining: u64,
    failed: bool,
}

impl<R: Read> Reader<R> {
    /// Reads boards of the size of `floor`.
    pub fn new(input: R, floor: Floor) -> Self {
        Self {
            scanner: Scanner::decoding(input),
            floor,
            declared: None,
            remaining: 0,
            failed: false,
        }
    }

    /// Offers `accept` the boards in the buffer, until it declines one. Returns how many it took.
    ///
    /// Only 4x4 boards that have already arrived, laid out as the judge's are, can be offered.
    /// This never waits and never fails, so it runs as one tight loop, in half the time of
    /// [`next`](Self::next). Call that for the board after them, which may be the one declined.
    ///
    /// ```
    /// use fleas::Floor;
    /// use io_format::fleas::Reader;
    ///
    /// let text = format!("9\n{}", "\n...X\nXXXX\nD..X\n....\n".repeat(9));
    /// let mut reader = Reader::new(text.as_bytes(), Floor::JUDGE);
    /// let first = reader.next().unwrap()?;
    /// assert_eq!(reader.take_at_hand(|board| *board != first), 0);
    /// assert_eq!(reader.take_at_hand(|board| *board == first), 8);
    /// assert!(reader.next().is_none());
    /// # Ok::<(), io_format::ReadError>(())
    /// ```
    #[inline]
    pub fn take_at_hand(&mut self, accept: impl FnMut(&Position) -> bool) -> u64 {
        self.take_by_fast_path(self.remaining, accept)
    }

    /// After the last board: a warning about whatever follows it, which the judge would ignore.
    ///
    /// This waits for the next token or the end of the input.
    pub fn trailing_input(mut self) -> io::Result<Option<Diagnostic>> {
        let Some(declared) = self.declared.filter(|_| self.remaining == 0 && !self.failed) else {
            return Ok(None);
        };
        self.scanner.diagnose_next_token(Cause::AfterLastBoard(declared))
    }

    #[inline]
    fn take_by_fast_path(&mut self, most: u64, accept: impl FnMut(&Position) -> bool) -> u64 {
        if self.floor != Floor::JUDGE {
            return 0;
        }
        let Some((taken, lines)) =
            fast_path::boards(Level::new(), self.scanner.buffered(), most, accept)
        else {
            return 0;
        };
        self.scanner.skip(lines);
        self.remaining -= taken;
        taken
    }

    #[inline(never)]
    fn next_by_tokens(&mut self) -> Option<Result<Position, ReadError>> {
        if self.failed {
            return None;
        }
        let result = self.board();
        if result.is_err() {
            (self.failed, self.remaining) = (true, 0);
        }
        result.transpose()
    }

    fn board(&mut self) -> Result<Option<Position>, ReadError> {
        let declared = self.declared.map_or_else(|| self.count(), Ok)?;
        if self.remaining == 0 {
            return Ok(None);
        }
        let done = declared - self.remaining;
        let (case, size) = (done + 1, self.floor.size());
        let mut board = Board::default();
        for found in 0..size.height {
            let missing = match found {
                0 => Cause::MissingBoards { declared, found: done },
                _ => Cause::MissingRows { expected: size.height, found },
            };
            row::read(&mut self.scanner, case, size.width, |row| {
                let row = row.ok_or(TokenError::whole(missing))?;
                TILES.check(row, size.width)?;
                first_error(board.push(row))
            })?;
        }
        self.remaining -= 1;
        Ok(Some(
            board.finish(self.floor).map_err(|error| self.scanner.diagnose(Some(case), error))?,
        ))
    }

    fn count(&mut self) -> Result<u64, ReadError> {
        let token = self.scanner.token()?.ok_or(TokenError::whole(Cause::Empty));
        let count = token.and_then(grammar::count);
        self.remaining = count.map_err(|error| self.scanner.diagnose(None, error))?;
        Ok(*self.declared.insert(self.remaining))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Position, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mut taken = None;
        self.take_by_fast_path(self.remaining.min(1), |&board| taken.replace(board).is_none());
        taken.map(Ok).or_else(|| self.next_by_tokens())
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
