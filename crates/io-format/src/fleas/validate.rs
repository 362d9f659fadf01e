//! The strict reading of a fleas input.

use std::io::{self, Read};

use grid_core::Size;
use rules::fleas::Floor;

use super::grammar::{self, Board, TILES};
use crate::strict::{Checker, Line};
use crate::token::TokenError;
use crate::{Cause, Diagnostic};

/// What a problem allows. The default is the judge's: any number of 4x4 boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    /// The size of every board.
    pub floor: Floor,
    /// The most boards in one input.
    pub max_cases: u64,
}

impl Default for Constraints {
    fn default() -> Self {
        Self { floor: Floor::JUDGE, max_cases: u64::MAX }
    }
}

/// Calls `report` for each departure from the statement's exact format. Returns the cases seen.
///
/// It stops early only where the rest cannot be read: at a first line that is no number, at text
/// after the last board, or in a line that is thousands of characters long.
///
/// ```
/// let mut lines = Vec::new();
/// let text = "1\n...X\nXXXX \nD..X\n....\n";
/// io_format::fleas::validate(text.as_bytes(), Default::default(), |error| {
///     lines.push(error.location.line);
/// })?;
/// assert_eq!(lines, [2, 3]); // No blank line, and a trailing space.
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn validate(
    input: impl Read,
    constraints: Constraints,
    mut report: impl FnMut(Diagnostic),
) -> io::Result<u64> {
    let mut checker = Checker::start(input, &mut report)?;
    let count = match checker.seek_text()? {
        true => grammar::count(checker.text()),
        false => Err(Cause::Empty.into()),
    };
    let Ok(declared) = count.map_err(|error| checker.give_up(error)) else { return Ok(0) };
    checker.check_digits();
    if declared > constraints.max_cases {
        checker.report(Cause::TooManyCases(constraints.max_cases));
    }
    checker.advance()?;

    for found in 0..declared {
        checker.case = Some(found + 1);
        match checker.line() {
            Line::Text => checker.report(TokenError { span: 0..0, cause: Cause::MissingBlankLine }),
            Line::Blank | Line::End => checker.advance()?,
        }
        if !checker.seek_text()? {
            checker.report(Cause::MissingBoards { declared, found });
            return Ok(found);
        }
        check_board(&mut checker, constraints.floor.size())?;
    }
    checker.finish(Cause::AfterLastBoard(declared))?;
    Ok(declared)
}

/// A blank line ends a board, so that one missing row does not put all later boards out of step.
fn check_board(checker: &mut Checker<impl Read>, size: Size) -> io::Result<()> {
    let mut board = Board::default();
    let mut is_complete = true;
    for found in 0..size.height {
        if checker.line() != Line::Text {
            checker.report(Cause::MissingRows { expected: size.height, found });
            break;
        }
        if checker.check_row(&TILES, size.width)? {
            let errors: Vec<_> = board.push(checker.text()).collect();
            errors.into_iter().for_each(|error| checker.report(error));
        } else {
            is_complete = false;
        }
        if is_complete && found + 1 == size.height {
            board.what_is_missing().for_each(|error| checker.report(error));
        }
        checker.advance()?;
    }
    Ok(())
}
