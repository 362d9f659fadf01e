//! Writes boards and their answers.

use std::io::{self, Write};

use fleas::{Cell, Outcome, Position};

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

/// Writes a blank line and the [rows](write_rows) of `board`.
pub fn write_case(out: &mut impl Write, board: &Position) -> io::Result<()> {
    out.write_all(b"\n")?;
    write_rows(out, board)
}

/// Writes the bare rows of `board`, each with its line feed.
///
/// The format holds openings only: a flea on the die or under it is not shown.
pub fn write_rows(out: &mut impl Write, board: &Position) -> io::Result<()> {
    let size = board.floor().size();
    let mut text = [vec![b'.'; size.width], vec![b'\n']].concat().repeat(size.height);
    let place = |tile: Cell| tile.row * (size.width + 1) + tile.col;
    board.fleas().for_each(|flea| text[place(flea)] = b'X');
    text[place(board.die())] = b'D';
    out.write_all(&text)
}

/// Writes the judge's line for a board that takes `moves` moves.
#[inline]
pub fn write_optimum(out: &mut impl Write, moves: u32) -> io::Result<()> {
    match TWO_DIGIT_LINES.get(moves as usize) {
        Some(&[b'0', units, end, _]) => out.write_all(&[units, end]),
        Some(line) => out.write_all(&line[..3]),
        None => write_long_optimum(out, moves),
    }
}

/// `00` to `99`, each with a line feed: a line then takes one look-up and one write.
static TWO_DIGIT_LINES: [[u8; 4]; 100] = {
    let mut lines = [[b'\n'; 4]; 100];
    let mut value = 0;
    while value < 100 {
        lines[value as usize] = [b'0' + value / 10, b'0' + value % 10, b'\n', 0];
        value += 1;
    }
    lines
};

#[cold]
fn write_long_optimum(out: &mut impl Write, moves: u32) -> io::Result<()> {
    writeln!(out, "{moves}")
}

/// Writes the line for case number `case`, counted from one.
pub fn write_answer(
    out: &mut impl Write,
    format: AnswerFormat,
    case: u64,
    outcome: &Outcome,
) -> io::Result<()> {
    match format {
        AnswerFormat::Json => answer::write_json(out, case, outcome, ()),
        _ => answer::write_text(out, format, outcome, answer::write_number),
    }
}
