//! What follows the end of a judge's input: a remark, or cases that the judge would drop.

use std::io::{self, Read};

use crate::row::{has_letter, is_cells};
use crate::scanner::Scanner;
use crate::token::TokenError;
use crate::{Cause, Diagnostic, ReadError};

/// Counting stops after this much text, so that an endless input is not read for ever.
const MOST_BYTES: usize = 64 << 20;

/// A shorter run of cells is more likely a word, as in "Problem D".
const FEWEST_CELLS: usize = 3;

/// Where a judge stops reading.
#[derive(Clone, Copy)]
pub(crate) enum End {
    /// After the `declared` number of boards, whose rows have this `width`.
    LastBoard {
        declared: u64,
        width: usize,
    },
    ClosingZero,
}

/// Reads the rest of the input. Cases and rows in it are an error, and other text is returned.
pub(crate) fn check(
    scanner: &mut Scanner<impl Read>,
    end: End,
) -> Result<Option<Diagnostic>, ReadError> {
    let Some(first) = scanner.token()? else { return Ok(None) };
    let cause = match end {
        End::LastBoard { declared, .. } => Cause::AfterLastBoard(declared),
        End::ClosingZero => Cause::AfterClosingZero,
    };
    let starts_with_cells = is_cells(first);
    let remark = scanner.diagnose(None, TokenError::whole(cause));
    scanner.put_back();
    let Tally { cases, first_run } = tally(scanner)?;
    let cause = match end {
        End::LastBoard { declared, .. } if cases > 0 => Cause::BoardsLeft { declared, cases },
        End::ClosingZero if cases > 0 => Cause::GardensLeft(cases),
        End::LastBoard { width, .. } if starts_with_cells && first_run >= width => Cause::ExtraRow,
        _ => return Ok(Some(remark)),
    };
    Err(Diagnostic { cause, ..remark }.into())
}

/// A count of the cases of either puzzle, by their dice and plinths. So a damaged one counts too.
#[derive(Default)]
struct Tally {
    cases: u64,
    /// The cells before the first word that is no row.
    first_run: usize,
}

fn tally(scanner: &mut Scanner<impl Read>) -> io::Result<Tally> {
    let (mut tally, mut bytes, mut is_first_run) = (Tally::default(), 0, true);
    // The cells since the last other word, and the dice and plinths among them not yet counted.
    let (mut cells, mut uncounted, mut fewest_cells) = (0, 0, FEWEST_CELLS);
    while bytes < MOST_BYTES
        && let Some(word) = scanner.token()?
    {
        bytes += word.len() + 1;
        if !is_cells(word) {
            // A garden of side 1 is its plinth alone.
            fewest_cells = if word == b"1" { 1 } else { FEWEST_CELLS };
            (cells, uncounted, is_first_run) = (0, 0, false);
            continue;
        }
        cells += word.len();
        uncounted += u64::from(has_letter(word, b'D') || has_letter(word, b'P'));
        if cells >= fewest_cells {
            tally.cases += std::mem::take(&mut uncounted);
        }
        if is_first_run {
            tally.first_run = cells;
        }
    }
    Ok(tally)
}
