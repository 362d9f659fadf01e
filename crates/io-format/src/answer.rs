//! The lines that report an outcome, in the parts that both puzzles share.

use std::io::{self, Write};

use grid_core::Outcome;
use serde::Serialize;

use crate::moves;

/// How an answer is written. Each form is one line.
///
/// ```
/// use grid_core::Outcome;
/// use io_format::{AnswerFormat, fleas::write_answer};
///
/// let (mut out, outcome) = (Vec::new(), Outcome::Bounded { lower: 31, best: None });
/// write_answer(&mut out, AnswerFormat::Judge, 1, &outcome)?;
/// assert_eq!(out, b"unproven: at least 31\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerFormat {
    /// The judge's line. Without a proof, `unproven: at least L` and perhaps `, at most U`.
    Judge,
    /// The same, then a tab and the moves if there is a solution.
    Moves,
    /// A JSON object with `case`, `status`, `answer` and `moves`, and for an unproven outcome
    /// `lower` and `upper`.
    Json,
}

/// Writes the line for case number `case`, given the judge's wording of an optimum and the `extra`
/// fields that end the JSON form.
pub(crate) fn write<W: Write, Extra: Serialize>(
    out: &mut W,
    format: AnswerFormat,
    case: u64,
    outcome: &Outcome,
    write_optimum: impl FnOnce(&mut W, u32) -> io::Result<()>,
    extra: impl FnOnce() -> Extra,
) -> io::Result<()> {
    if format == AnswerFormat::Json {
        return write_json(out, case, outcome, extra());
    }
    match outcome {
        Outcome::Optimal(solution) => write_optimum(out, solution.cost)?,
        Outcome::Impossible => out.write_all(b"impossible")?,
        Outcome::Bounded { lower, best: None } => write!(out, "unproven: at least {lower}")?,
        Outcome::Bounded { lower, best: Some(best) } => {
            write!(out, "unproven: at least {lower}, at most {}", best.cost)?;
        }
    }
    if let (AnswerFormat::Moves, Some(solution)) = (format, outcome.solution()) {
        out.write_all(b"\t")?;
        out.write_all(moves::to_string(&solution.moves).as_bytes())?;
    }
    out.write_all(b"\n")
}

/// Writes `value` in decimal. Nearly every answer has one or two digits, so those skip `write!`.
#[inline]
pub(crate) fn write_number(out: &mut impl Write, value: u32) -> io::Result<()> {
    let digit = |value: u32| b'0' + value as u8;
    match value {
        0..10 => out.write_all(&[digit(value)]),
        10..100 => out.write_all(&[digit(value / 10), digit(value % 10)]),
        _ => write!(out, "{value}"),
    }
}

/// Writes the JSON line, ending with the fields of `extra`.
fn write_json(
    out: &mut impl Write,
    case: u64,
    outcome: &Outcome,
    extra: impl Serialize,
) -> io::Result<()> {
    let best = outcome.solution();
    let (status, bounds) = match *outcome {
        Outcome::Optimal(_) => ("optimal", None),
        Outcome::Impossible => ("impossible", None),
        Outcome::Bounded { lower, .. } => {
            ("bounded", Some(Bounds { lower, upper: best.map(|best| best.cost) }))
        }
    };
    let moves = best.map(|best| moves::to_string(&best.moves));
    let record = Record { case, status, answer: outcome.optimum(), bounds, moves, extra };
    serde_json::to_writer(&mut *out, &record)?;
    out.write_all(b"\n")
}

#[derive(Serialize)]
struct Record<Extra> {
    case: u64,
    status: &'static str,
    answer: Option<u32>,
    #[serde(flatten)]
    bounds: Option<Bounds>,
    moves: Option<String>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize)]
struct Bounds {
    lower: u32,
    upper: Option<u32>,
}
