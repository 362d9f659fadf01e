//! Reads boards as the judge does: as tokens, whatever their layout.

use std::io::Read;
use std::iter::FusedIterator;

use fearless_simd::Level;
use grid_core::Size;
use rules::fleas::{Floor, Position};

use super::grammar::{self, Board, TILES};
use super::layout::Layout;
use super::{fast_path, height};
use crate::cases::Stream;
use crate::row;
use crate::surroundings::{self, End};
use crate::token::first_error;
use crate::{Boards, Cases, Cause, Diagnostic, ReadError};

/// The boards of an input, one at a time and in constant memory.
///
/// Layout, line ends and letter case are free, a title may come first, and a row on a line of its
/// own may have its cells set apart. The text is UTF-8, or UTF-16 with a byte-order mark. The reader
/// has its own buffer, gives each board without waiting for more, and ends after an error. Rows or
/// boards after the declared number are an error.
pub struct Reader<R> {
    stream: Stream<R>,
    format: Boards,
    /// The number on the first line, once that has been read. Bare rows declare as many as can be.
    declared: Option<u64>,
    /// How many boards are still to come: none before the first line, or after the end.
    remaining: u64,
    /// How the next boards are likely to be laid out, if the fast path can read them so.
    layout: Option<Layout>,
}

impl<R: Read> Reader<R> {
    /// Reads boards of the size of `floor`.
    pub fn new(input: R, floor: Floor) -> Self {
        Self::in_format(Boards::on(floor), input)
    }

    pub(crate) fn in_format(format: Boards, input: R) -> Self {
        Self { stream: Stream::new(input), format, declared: None, remaining: 0, layout: None }
    }

    /// Offers `accept` the boards in the buffer, until it declines one. Returns how many it took.
    ///
    /// Only 4x4 boards that have already arrived, all laid out alike, can be offered.
    /// This never waits and never fails, so it runs as one tight loop, in half the time of
    /// [`next`](Self::next). Call that for the board after them, which may be the one declined.
    ///
    /// ```
    /// use rules::fleas::Floor;
    /// use io_format::fleas::Reader;
    ///
    /// let text = format!("9\n{}", "\n...X\nXXXX\nD..X\n....\n".repeat(9));
    /// let mut reader = Reader::new(text.as_bytes(), Floor::JUDGE);
    /// let first = reader.next().unwrap()?;
    /// assert_eq!(reader.take_at_hand(|board| *board != first), 0);
    /// assert_eq!(reader.take_at_hand(|board| *board == first), 7);
    /// assert_eq!(reader.count(), 1); // The last is never offered.
    /// # Ok::<(), io_format::ReadError>(())
    /// ```
    #[inline]
    pub fn take_at_hand(&mut self, accept: impl FnMut(&Position) -> bool) -> u64 {
        self.take_by_fast_path(self.remaining, accept)
    }

    #[inline]
    fn take_by_fast_path(&mut self, most: u64, accept: impl FnMut(&Position) -> bool) -> u64 {
        let (Some(layout), scanner) = (&self.layout, &mut self.stream.scanner) else { return 0 };
        let taken = fast_path::take(Level::new(), layout, scanner.buffered(), most, accept);
        scanner.skip(layout.lines(taken));
        self.remaining -= taken as u64;
        taken as u64
    }

    #[inline(never)]
    fn next_by_tokens(&mut self) -> Option<Result<Position, ReadError>> {
        if self.stream.has_ended {
            return None;
        }
        let read = self.board();
        if !matches!(read, Ok(Some(_))) {
            self.remaining = 0;
        } else if self.format.floor == Floor::JUDGE {
            self.layout =
                Layout::at_front_of(self.stream.scanner.buffered()).or(self.layout.take());
        }
        self.stream.item(read)
    }

    fn board(&mut self) -> Result<Option<Position>, ReadError> {
        let declared = self.declared.map_or_else(|| self.first_line(), Ok)?;
        let (done, size) = (declared - self.remaining, self.format.floor.size());
        if self.remaining == 0 || (self.format.is_bare && done > 0 && self.is_at_the_end()?) {
            self.stream.finish(End::LastBoard { declared: done, width: size.width })?;
            return Ok(None);
        }
        let (case, is_last) = (done + 1, self.remaining == 1);
        let board = self.rows(case, Cause::MissingBoards { declared, found: done })?;
        self.remaining -= 1;

        let scanner = &mut self.stream.scanner;
        let end = End::LastBoard { declared, width: size.width };
        if let Some(height) = height::if_taller(scanner.buffered(), size, &board, is_last) {
            scanner.token()?;
            let found = Size::new(size.width, height);
            let cause = Cause::TooManyRows { expected: size.height, found };
            return Err(scanner.diagnose(Some(case), cause).into());
        }
        if is_last && surroundings::starts_with_an_extra_row(scanner.buffered(), end) {
            scanner.token()?;
            return Err(scanner.diagnose(None, Cause::ExtraRow).into());
        }
        let position = board.finish(self.format.floor);
        Ok(Some(position.map_err(|error| scanner.diagnose(Some(case), error))?))
    }

    /// The rows of board number `case`. If it has none, the error is `absent`.
    fn rows(&mut self, case: u64, absent: Cause) -> Result<Board, ReadError> {
        let (scanner, size) = (&mut self.stream.scanner, self.format.floor.size());
        let (mut board, mut adjoins_the_last) = (Board::default(), false);
        for found in 0..size.height {
            let missing = || match found {
                0 => absent.clone(),
                _ => Cause::MissingRows { expected: size.height, found },
            };
            row::read(scanner, case, size.width, |row| {
                let row = row.ok_or_else(missing)?;
                TILES.check(row, size.width)?;
                first_error(board.push(row))
            })?;
            let follows_a_blank_line = scanner.gap().line_breaks > 1;
            if adjoins_the_last && follows_a_blank_line {
                return Err(scanner.diagnose(Some(case), Cause::OutOfStep).into());
            }
            adjoins_the_last |= case > 1 && found == 0 && !follows_a_blank_line;
        }
        Ok(board)
    }

    fn is_at_the_end(&mut self) -> Result<bool, ReadError> {
        let is_at_the_end = self.stream.scanner.token()?.is_none();
        self.stream.scanner.put_back();
        Ok(is_at_the_end)
    }

    fn first_line(&mut self) -> Result<u64, ReadError> {
        let scanner = &mut self.stream.scanner;
        let width = if self.format.is_bare { self.format.floor.size().width } else { 0 };
        surroundings::skip_titles(scanner, width, Cause::NotACount)?;
        let count = match self.format.is_bare {
            true => Ok(u64::MAX),
            false => scanner.token()?.map_or(Err(Cause::Empty.into()), grammar::count),
        };
        self.remaining = count.map_err(|error| scanner.diagnose(None, error))?;
        Ok(*self.declared.insert(self.remaining))
    }
}

impl<R> Cases for Reader<R> {
    fn set_typed(&mut self, is_typed: bool) {
        self.stream.is_typed = is_typed;
    }

    fn remark(&self) -> Option<&Diagnostic> {
        self.stream.remark.as_ref()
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
