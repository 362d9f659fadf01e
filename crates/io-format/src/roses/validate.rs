//! The strict reading of a roses input.

use std::io::{self, Read};

use roses::Garden;

use super::grammar::{self, PLOTS};
use crate::strict::Checker;
use crate::token::Fault;
use crate::{Cause, Diagnostic};

/// Calls `report` for each departure from the statement's exact format and its limit of
/// [`Garden::JUDGE_SIDE`]. Returns the cases seen.
///
/// The rows of a garden whose side is refused are passed over. It stops early only where the rest
/// cannot be read: at a first line that is no number, at text after the closing `0`, or in a line
/// that is thousands of characters long.
///
/// ```
/// use io_format::Cause;
///
/// let mut causes = Vec::new();
/// io_format::roses::validate("1\np\n".as_bytes(), |fault| causes.push(fault.cause))?;
/// assert_eq!(causes, [Cause::LowerCase, Cause::MissingZero]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64> {
    let mut checker = Checker::start(input, report, Cause::NotASide)?;
    if !checker.seek_text()? {
        checker.give_up(Fault::whole(Cause::Empty));
    } else if !grammar::is_number(checker.text()) {
        checker.give_up(Fault::whole(Cause::NotASide));
    }

    let mut cases = 0;
    while checker.seek_text()? {
        let side = grammar::side(checker.text(), Garden::JUDGE_SIDE);
        // Text that is no number starts no case: most likely the last garden has a row too many.
        if grammar::is_number(checker.text()) {
            cases += 1;
            checker.case = (!matches!(side, Ok(0))).then_some(cases);
            checker.check_digits();
        }
        match side {
            Ok(0) => {
                checker.advance()?;
                return checker.finish(Cause::AfterClosingZero).map(|()| cases - 1);
            }
            Ok(side) => check_garden(&mut checker, side)?,
            Err(fault) => {
                checker.blame(fault);
                checker.advance()?;
                while is_at_row(&mut checker)? {
                    checker.advance()?;
                }
            }
        }
    }
    checker.case = None;
    checker.blame(Fault::whole(Cause::MissingZero));
    Ok(cases)
}

/// A number ends a garden, so that one missing row does not put all later gardens out of step.
fn check_garden(
    checker: &mut Checker<impl Read, impl FnMut(Diagnostic)>,
    side: usize,
) -> io::Result<()> {
    checker.advance()?;
    for found in 0..side {
        if !is_at_row(checker)? {
            checker.blame(Fault::whole(Cause::MissingRows { expected: side, found }));
            break;
        }
        if checker.check_row(&PLOTS, side) {
            let faults: Vec<_> = grammar::plinth_faults(checker.text(), found).collect();
            faults.into_iter().for_each(|fault| checker.blame(fault));
        }
        checker.advance()?;
    }
    Ok(())
}

fn is_at_row(checker: &mut Checker<impl Read, impl FnMut(Diagnostic)>) -> io::Result<bool> {
    Ok(checker.seek_text()? && !grammar::is_number(checker.text()))
}
