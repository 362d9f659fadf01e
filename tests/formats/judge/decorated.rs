//! Known puzzles as people label, annotate and export them. The fuzz targets use this file too.

#![allow(unreachable_pub, reason = "the fuzz crate exports this module")]

use io_format::{Format, Kind, Puzzle, ReadError};

/// A source of choices: given `n`, it returns a number below `n`.
pub type Choose<'source> = &'source mut dyn FnMut(usize) -> usize;

const TITLES: &[&str] = &["Sample Input", "11329 - Curious Fleas", "```text", "## Problem D."];
const REMARKS: &[&str] = &["Good luck", "Sample Output\n8", "P.S. see p. 4", "and so on..."];
const LABELS: &[&str] = &["Input: ", "Input:", "row 1: ", "1) ", "> ", "[", "Board", "# "];
const NOTES: &[&str] = &[" top row", " <- here", "\t// edge", "]", "#1", " 4", " (D is the die)"];

fn pick<T: Copy>(items: &[T], choose: Choose) -> T {
    items[choose(items.len())]
}

/// The judge's `input` with some of the things that people do to one. No row is lost or changed.
pub fn decorated(input: &str, choose: Choose) -> String {
    let is_row = |line: &str| line.starts_with(['.', 'X', 'D', 'R', 'P']);
    let mut lines = Vec::from_iter(input.lines().map(String::from));
    if choose(2) == 0 {
        lines.retain(|line| line.parse::<u32>().is_err());
    }
    if choose(6) == 0 {
        let paragraphs = lines.chunk_by(|one, next| is_row(one) && is_row(next));
        lines = paragraphs.map(<[String]>::concat).collect();
    }
    if choose(3) == 0 {
        lines.retain(|line| !line.is_empty());
    }
    let rows = Vec::from_iter((0..lines.len()).filter(|&index| is_row(&lines[index])));
    let (separator, lawn) = match choose(8) {
        0 | 1 => (pick(&[",", ";", "\t"], choose), ""),
        2 | 3 => (pick(&[",", ";", "\t", " ", ", "], choose), "."),
        _ => ("", "."),
    };
    for &row in &rows {
        let cells = lines[row].chars().map(|cell| cell.to_string().replace('.', lawn));
        lines[row] = Vec::from_iter(cells).join(separator);
    }
    // An empty row with a note on it could not be told from a remark.
    for _ in 0..choose(3) * lawn.len() {
        let row = pick(&[rows[0], rows[rows.len() - 1], pick(&rows, choose)], choose);
        lines[row] = match choose(3) {
            0 => format!("{}{}", pick(LABELS, choose), lines[row]),
            1 => format!("{}{}", lines[row], pick(NOTES, choose)),
            // Above all the plain rows, the number in a remark would be the number of cases.
            _ if row <= rows[1.min(rows.len() - 1)] => {
                format!("{}\n{}", pick(TITLES, choose), lines[row])
            }
            _ => format!("{}\n{}", pick(REMARKS, choose), lines[row]),
        };
    }
    lines.splice(0..0, (choose(4) == 0).then(|| pick(TITLES, choose).to_owned()));
    lines.extend((choose(4) == 0).then(|| pick(REMARKS, choose).to_owned()));
    (lines.join("\n") + "\n").replace('\n', pick(&["\n", "\n", "\r\n"], choose))
}

/// Reads `text` as `gridsolve solve` does, and says whether that took all of it.
///
/// # Panics
///
/// If any puzzle that it would answer is not the next of `puzzles`, or some are lost without an error.
pub fn is_read_truly_or_refused(text: &str, puzzles: &[Puzzle]) -> bool {
    let bytes = text.as_bytes();
    let read: Vec<Result<Puzzle, ReadError>> = match Kind::of(bytes) {
        Ok(Some(kind)) if kind.doubt(bytes).is_some() => return false,
        Ok(Some(Kind::Boards(format))) => {
            format.reader(bytes).map(|it| it.map(Puzzle::from)).collect()
        }
        Ok(Some(Kind::Gardens(format))) => {
            format.reader(bytes).map(|it| it.map(Puzzle::from)).collect()
        }
        _ => return false,
    };
    let is_whole = read.iter().all(Result::is_ok);
    let answered = Vec::from_iter(read.into_iter().flatten());
    let is_true = if is_whole { answered == puzzles } else { puzzles.starts_with(&answered) };
    assert!(is_true, "other puzzles are answered for:\n{text}");
    is_whole
}
