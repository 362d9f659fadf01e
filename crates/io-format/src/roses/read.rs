//! Reads gardens as the judge does: as tokens, whatever their layout.

use std::io::{self, Read};
use std::iter::FusedIterator;

use fearless_simd::Level;
use grid_core::{Grid, Size};
use roses::Garden;

use super::fast_path;
use super::grammar::{self, PLOTS};
use crate::row::{self, is_letter};
use crate::scanner::{Decoded, Scanner};
use crate::token::{TokenError, first_error};
use crate::{Cause, Diagnostic, ReadError};

/// The gardens of an input, one at a time, in memory that does not grow with their number.
///
/// Layout, line ends and letter case are free, a row on a line of its own may have its cells set
/// apart, and the closing `0` may be missing. The text is UTF-8, or UTF-16 with a byte-order mark.
/// The reader has its own buffer, never waits for more than the next garden, and ends after an error.
pub struct Reader<R> {
    scanner: Scanner<Decoded<R>>,
    /// The number of the garden that was begun last.
    case: u64,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Reading,
    Finished,
    Failed,
}

impl<R: Read> Reader<R> {
    /// Reads gardens of any side up to [`Garden::MAX_SIDE`].
    pub fn new(input: R) -> Self {
        Self { scanner: Scanner::decoding(input), case: 0, state: State::Reading }
    }

    /// After the closing `0`: a warning about whatever follows it, which the judge would ignore.
    ///
    /// This waits for the next token or the end of the input.
    pub fn trailing_input(mut self) -> io::Result<Option<Diagnostic>> {
        match self.state {
            State::Finished => self.scanner.diagnose_next_token(Cause::AfterClosingZero),
            State::Reading | State::Failed => Ok(None),
        }
    }

    fn garden(&mut self) -> Result<Option<Garden>, ReadError> {
        self.case += 1;
        let side = match self.scanner.token()? {
            Some(token) => grammar::side(token, Garden::MAX_SIDE),
            None if self.case > 1 => Ok(0),
            None => {
                return Err(self.scanner.diagnose(None, TokenError::whole(Cause::Empty)).into());
            }
        };
        let side = side.map_err(|error| self.scanner.diagnose(Some(self.case), error))?;
        if side == 0 {
            return Ok(None);
        }
        if let Some((garden, lines)) =
            fast_path::garden(Level::new(), self.scanner.buffered(), side)
        {
            self.scanner.skip(lines);
            return Ok(Some(garden));
        }
        self.rows_by_tokens(side).map(Some)
    }

    fn rows_by_tokens(&mut self, side: usize) -> Result<Garden, ReadError> {
        // This grows with the rows that arrive, not with the side that was declared.
        let mut roses = Vec::new();
        for found in 0..side {
            row::read(&mut self.scanner, self.case, side, |row| {
                let missing = TokenError::whole(Cause::MissingRows { expected: side, found });
                let row = row.filter(|row| !grammar::is_number(row)).ok_or(missing)?;
                PLOTS.check(row, side)?;
                first_error(grammar::plinth_errors(row, found))?;
                roses.extend(row.iter().map(|&plot| is_letter(plot, b'R')));
                Ok(())
            })?;
        }
        let roses = Grid::from_values(Size::square(side), roses).expect("each row was measured");
        Ok(Garden::new(roses).expect("the side and the plinth were checked"))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Garden, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.state != State::Reading {
            return None;
        }
        let result = self.garden();
        match result {
            Ok(Some(_)) => {}
            Ok(None) => self.state = State::Finished,
            Err(_) => self.state = State::Failed,
        }
        result.transpose()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
