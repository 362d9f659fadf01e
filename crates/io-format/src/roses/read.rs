//! Reads gardens as the judge does: as tokens, whatever their layout.

use std::io::{self, Read};
use std::iter::FusedIterator;

use fearless_simd::Level;
use rules::roses::{Bitmap, Garden};

use super::fast_path;
use super::grammar::{self, PLOTS};
use crate::cases::Stream;
use crate::line::rows_at_front;
use crate::row::{self, is_cells, is_letter};
use crate::surroundings::{End, skip_titles};
use crate::token::{first_error, is_number};
use crate::{Cases, Cause, Diagnostic, Gardens, ReadError};

/// The gardens of an input, one at a time, in memory that does not grow with their number.
///
/// Layout, line ends and letter case are free, a title may come first, a row on a line of its own
/// may have its cells set apart, and the closing `0` may be missing. The text is UTF-8, or UTF-16
/// with a byte-order mark. The reader has its own buffer, gives each garden without waiting for
/// more, and ends after an error. Gardens after the closing `0` are an error.
pub struct Reader<R> {
    stream: Stream<R>,
    format: Gardens,
    /// The number of the garden that was begun last.
    case: u64,
}

impl<R: Read> Reader<R> {
    /// Reads gardens of any side up to [`Garden::MAX_SIDE`].
    pub fn new(input: R) -> Self {
        Self::in_format(Gardens::JUDGE, input)
    }

    pub(crate) fn in_format(format: Gardens, input: R) -> Self {
        Self { stream: Stream::new(input), format, case: 0 }
    }

    fn garden(&mut self) -> Result<Option<Garden>, ReadError> {
        self.case += 1;
        let side = self.side()?;
        if side == 0 {
            return self.stream.finish(End::ClosingZero).map(|()| None);
        }
        let garden = self.rows_by_fast_path(side).map_or_else(|| self.rows_by_tokens(side), Ok)?;
        if self.has_a_row_too_many(side) {
            self.stream.scanner.token()?;
            return Err(self.stream.scanner.diagnose(Some(self.case), Cause::ExtraRow).into());
        }
        Ok(Some(garden))
    }

    /// The side of the next garden, or 0 if there is none.
    fn side(&mut self) -> Result<usize, ReadError> {
        let scanner = &mut self.stream.scanner;
        if self.case == 1 {
            skip_titles(scanner, 0, Cause::NotASide)?;
        }
        let side = match scanner.token()? {
            Some(token) if self.format.is_bare && is_cells(&token[..1]) => {
                grammar::checked_side(row::width(scanner)?, Garden::MAX_SIDE)
            }
            Some(token) => grammar::side(token, Garden::MAX_SIDE),
            None if self.case > 1 => Ok(0),
            None => return Err(scanner.diagnose(None, Cause::Empty).into()),
        };
        Ok(side.map_err(|error| scanner.diagnose(Some(self.case), error))?)
    }

    fn rows_by_fast_path(&mut self, side: usize) -> Option<Garden> {
        if self.format.is_bare {
            return None;
        }
        let scanner = &mut self.stream.scanner;
        let (garden, lines) = fast_path::garden(Level::new(), scanner.buffered(), side)?;
        scanner.skip(lines);
        Some(garden)
    }

    fn rows_by_tokens(&mut self, side: usize) -> Result<Garden, ReadError> {
        let mut roses = Bitmap::lawn(side).ok_or(io::Error::from(io::ErrorKind::OutOfMemory))?;
        for found in 0..side {
            row::read(&mut self.stream.scanner, self.case, side, |row| {
                let missing = || Cause::MissingRows { expected: side, found };
                let row = row.filter(|row| !is_number(row)).ok_or_else(missing)?;
                PLOTS.check(row, side)?;
                first_error(grammar::plinth_errors(row, found))?;
                roses.set_row(found, row, |&plot| is_letter(plot, b'R'));
                Ok(())
            })?;
        }
        Ok(Garden::planted(roses).expect("the plinth was checked"))
    }

    /// Whether one has already arrived. A later one is refused in place of the next garden's size.
    #[inline]
    fn has_a_row_too_many(&self, side: usize) -> bool {
        let scanner = &self.stream.scanner;
        match scanner.buffered() {
            [b'\n', b'0'..=b'9', ..] | [b'\r', b'\n', b'0'..=b'9', ..] => false,
            // A row after a bare garden may start the next.
            _ => !self.format.is_bare && rows_at_front(scanner.buffered(), side).0.len() == side,
        }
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
    type Item = Result<Garden, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stream.has_ended {
            return None;
        }
        let read = self.garden();
        self.stream.item(read)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
