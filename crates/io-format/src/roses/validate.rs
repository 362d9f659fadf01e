//! The strict reading of a roses input.

use std::io::{self, Read};

use rules::roses::Garden;

use super::grammar::{self, PLOTS};
use crate::strict::Checker;
use crate::token::is_number;
use crate::{Cause, Diagnostic};

/// What a problem allows. The default is the judge's: any number of gardens of up to 21.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    /// The largest side of a garden. None past [`Garden::MAX_SIDE`] is accepted, whatever this is.
    pub max_side: usize,
    /// The most gardens in one input.
    pub max_cases: u64,
}

impl Default for Constraints {
    fn default() -> Self {
        Self { max_side: Garden::JUDGE_SIDE, max_cases: u64::MAX }
    }
}

/// Calls `report` for each departure from the statement's exact format, and from the
/// `constraints`. Returns the cases seen.
///
/// The rows of a garden whose side is refused are passed over. It stops early only where the rest
/// cannot be read: at a first line that is no number, at text after the closing `0`, or in a line
/// that is thousands of characters long.
///
/// ```
/// use io_format::Cause;
///
/// let mut causes = Vec::new();
/// io_format::roses::validate(&b"1\np\n"[..], Default::default(), |error| causes.push(error.cause))?;
/// assert_eq!(causes, [Cause::LowerCase, Cause::MissingZero]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn validate(
    input: impl Read,
    constraints: Constraints,
    mut report: impl FnMut(Diagnostic),
) -> io::Result<u64> {
    let mut checker = Checker::start(input, &mut report)?;
    if !checker.seek_text()? {
        checker.give_up(Cause::Empty);
    } else if !is_number(checker.text()) {
        checker.give_up(Cause::NotASide);
    }

    let mut cases = 0;
    while checker.seek_text()? {
        let side = grammar::side(checker.text(), constraints.max_side.min(Garden::MAX_SIDE));
        // Text that is no number starts no case: most likely the last garden has a row too many.
        if is_number(checker.text()) {
            cases += 1;
            checker.case = (!matches!(side, Ok(0))).then_some(cases);
            checker.check_digits();
            if checker.case.is_some_and(|case| case - 1 == constraints.max_cases) {
                checker.report(Cause::TooManyCases(constraints.max_cases));
            }
        }
        match side {
            Ok(0) => {
                checker.advance()?;
                return checker.finish(Cause::AfterClosingZero).map(|()| cases - 1);
            }
            Ok(side) => check_garden(&mut checker, side)?,
            Err(error) => {
                checker.report(error);
                checker.advance()?;
                while is_at_row(&mut checker)? {
                    checker.advance()?;
                }
            }
        }
    }
    checker.case = None;
    checker.report(Cause::MissingZero);
    Ok(cases)
}

/// A number ends a garden, so that one missing row does not put all later gardens out of step.
fn check_garden(checker: &mut Checker<impl Read>, side: usize) -> io::Result<()> {
    checker.advance()?;
    for found in 0..side {
        if !is_at_row(checker)? {
            checker.report(Cause::MissingRows { expected: side, found });
            break;
        }
        if checker.check_row(&PLOTS, side)? {
            let errors: Vec<_> = grammar::plinth_errors(checker.text(), found).collect();
            errors.into_iter().for_each(|error| checker.report(error));
        }
        checker.advance()?;
    }
    Ok(())
}

fn is_at_row(checker: &mut Checker<impl Read>) -> io::Result<bool> {
    Ok(checker.seek_text()? && !is_number(checker.text()))
}
