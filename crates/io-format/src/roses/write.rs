//! Writes gardens and their answers.

use std::io::{self, Write};

use grid_core::{Cell, Outcome};
use rules::roses::Garden;
use serde::Serialize;

use crate::{AnswerFormat, answer};

/// Writes a whole input. For one too long to hold, use [`write_case`] and [`write_end`].
pub fn write_input(out: &mut impl Write, gardens: &[Garden]) -> io::Result<()> {
    gardens.iter().try_for_each(|garden| write_case(out, garden))?;
    write_end(out)
}

/// Writes the closing `0`.
pub fn write_end(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"0\n")
}

/// Writes the side and the rows of `garden`.
pub fn write_case(out: &mut impl Write, garden: &Garden) -> io::Result<()> {
    let (side, centre) = (garden.side(), garden.centre());
    writeln!(out, "{side}")?;
    let mut line = vec![b'\n'; side + 1];
    (0..side).try_for_each(|row| {
        for (col, plot) in line[..side].iter_mut().enumerate() {
            *plot = if garden.has_rose(Cell::new(row, col)) { b'R' } else { b'.' };
        }
        if row == centre.row {
            line[centre.col] = b'P';
        }
        out.write_all(&line)
    })
}

/// Writes the judge's line for a garden whose optimum is `roses`.
#[inline]
pub fn write_optimum(out: &mut impl Write, roses: u32) -> io::Result<()> {
    write_sentence(out, roses)?;
    out.write_all(b"\n")
}

/// Writes the line for case number `case`, counted from one.
///
/// The JSON form adds `trampled`: the four counts that the moves give on `garden`, or null if they
/// are not a way out of it.
pub fn write_answer(
    out: &mut impl Write,
    format: AnswerFormat,
    case: u64,
    garden: &Garden,
    outcome: &Outcome,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Extra {
        trampled: Option<[u32; 4]>,
    }

    answer::write(out, format, case, outcome, write_sentence, || {
        let replayed = outcome.solution().and_then(|best| garden.replay(&best.moves).ok());
        Extra { trampled: replayed.map(|all| all.0) }
    })
}

#[inline]
fn write_sentence(out: &mut impl Write, roses: u32) -> io::Result<()> {
    out.write_all(b"At most ")?;
    answer::write_number(out, roses)?;
    out.write_all(b" rose(s) trampled.")
}
