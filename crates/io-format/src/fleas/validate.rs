//! The strict reading of a fleas input.

use std::io::{self, Read};

use fleas::Floor;

use super::grammar::{self, Board, TILES};
use crate::strict::{Checker, Line};
use crate::token::Fault;
use crate::{Cause, Diagnostic};

/// Calls `report` for each departure from the statement's exact format. Returns the cases seen.
///
/// It stops early only where the rest cannot be read: at a first line that is no number, at text
/// after the last board, or in a line that is thousands of characters long.
///
/// ```
/// let mut lines = Vec::new();
/// let text = "1\n...X\nXXXX \nD..X\n....\n";
/// io_format::fleas::validate(text.as_bytes(), |fault| lines.push(fault.location.line))?;
/// assert_eq!(lines, [2, 3]); // No blank line, and a trailing space.
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64> {
    let mut checker = Checker::start(input, report, Cause::NotACount)?;
    let count = match checker.seek_text()? {
        true => grammar::count(checker.text()),
        false => Err(Fault::whole(Cause::Empty)),
    };
    let Ok(declared) = count.map_err(|fault| checker.give_up(fault)) else { return Ok(0) };
    checker.check_digits();
    checker.advance()?;

    for found in 0..declared {
        checker.case = Some(found + 1);
        match checker.line() {
            Line::Text => checker.blame(Fault { span: 0..0, cause: Cause::MissingBlankLine }),
            Line::Blank | Line::End => checker.advance()?,
        }
        if !checker.seek_text()? {
            checker.blame(Fault::whole(Cause::MissingBoards { declared, found }));
            return Ok(found);
        }
        check_board(&mut checker)?;
    }
    checker.finish(Cause::AfterLastBoard(declared))?;
    Ok(declared)
}

/// A blank line ends a board, so that one missing row does not put all later boards out of step.
fn check_board(checker: &mut Checker<impl Read, impl FnMut(Diagnostic)>) -> io::Result<()> {
    let size = Floor::JUDGE.size();
    let mut board = Board::default();
    let mut is_complete = true;
    for found in 0..size.height {
        if checker.line() != Line::Text {
            checker.blame(Fault::whole(Cause::MissingRows { expected: size.height, found }));
            break;
        }
        if checker.check_row(&TILES, size.width) {
            let faults: Vec<_> = board.push(checker.text()).collect();
            faults.into_iter().for_each(|fault| checker.blame(fault));
        } else {
            is_complete = false;
        }
        if is_complete && found + 1 == size.height {
            board.shortages().for_each(|fault| checker.blame(fault));
        }
        checker.advance()?;
    }
    Ok(())
}
