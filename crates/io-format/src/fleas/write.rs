//! Writes boards and their answers.

use std::io::{self, Write};

use grid_core::{Cell, Outcome};
use rules::fleas::Position;

use crate::{AnswerFormat, answer};

/// Writes a whole input. For one too long to hold, use [`write_count`] and [`write_case`].
pub fn write_input(out: &mut impl Write, boards: &[Position]) -> io::Result<()> {
    write_count(out, boards.len() as u64)?;
    boards.iter().try_for_each(|board| write_case(out, board))
}

/// Writes the first line of an input.
pub fn write_count(out: &mut impl Write, cases: u64) -> io::Result<()> {
    writeln!(out, "{cases}")
}

/// Writes a blank line and the rows of `board`.
///
/// The format holds openings only: a flea on the die or under it is not shown.
pub fn write_case(out: &mut impl Write, board: &Position) -> io::Result<()> {
    let size = board.floor().size();
    let mut text = [vec![b'.'; size.width], vec![b'\n']].concat().repeat(size.height);
    let place = |tile: Cell| tile.row * (size.width + 1) + tile.col;
    board.fleas().for_each(|flea| text[place(flea)] = b'X');
    text[place(board.die())] = b'D';
    out.write_all(b"\n")?;
    out.write_all(&text)
}

/// Writes the judge's line for a board that takes `moves` moves.
#[inline]
pub fn write_optimum(out: &mut impl Write, moves: u32) -> io::Result<()> {
    answer::write_number(out, moves)?;
    out.write_all(b"\n")
}

/// Adds what [`write_optimum`] would write for each of `optima`, in one pass.
///
/// ```
/// let mut out = Vec::new();
/// io_format::fleas::write_optima(&mut out, &[8, 14]);
/// assert_eq!(out, b"8\n14\n");
/// ```
pub fn write_optima(out: &mut Vec<u8>, optima: &[u8]) {
    let mut end = out.len();
    out.resize(end + optima.len() * LONGEST_LINE, 0);
    let text = out.as_mut_slice();
    for &moves in optima {
        // Each line overwrites the padding of the last, so no branch depends on its length.
        let (padded, len) = &LINES[usize::from(moves)];
        text[end..end + LONGEST_LINE].copy_from_slice(padded);
        end += *len as usize;
    }
    out.truncate(end);
}

const LONGEST_LINE: usize = "255\n".len();

/// The line for each number that a byte holds, padded at its end, and its own length.
static LINES: [([u8; LONGEST_LINE], u32); 256] = {
    let mut lines = [([0; LONGEST_LINE], 0); 256];
    let mut moves = 0;
    while moves < lines.len() {
        let [hundreds, tens, units] = [moves / 100, moves / 10 % 10, moves % 10];
        let line = [b'0' + hundreds as u8, b'0' + tens as u8, b'0' + units as u8, b'\n'];
        let zeros = (moves < 100) as u32 + (moves < 10) as u32;
        let without_zeros = u32::from_le_bytes(line) >> (8 * zeros);
        lines[moves] = (without_zeros.to_le_bytes(), LONGEST_LINE as u32 - zeros);
        moves += 1;
    }
    lines
};

/// Writes the line for case number `case`, counted from one.
pub fn write_answer(
    out: &mut impl Write,
    format: AnswerFormat,
    case: u64,
    outcome: &Outcome,
) -> io::Result<()> {
    answer::write(out, format, case, outcome, answer::write_number, || ())
}
