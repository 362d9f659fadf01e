//! The right answers to someone's own test. An output file is believed only where the solver can
//! neither prove nor refute it.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use grid_core::{Bounds, Limits, Outcome, Solve};
use tester::Problem;

use crate::options::limits::LimitArgs;
use crate::status::CommandError;
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;
use io_format::escape;

/// How long the solver may search one case.
const TIME_FOR_A_CASE: Duration = Duration::from_secs(20);

/// A `NAME.out` or `NAME.ans`, with an answer for each case.
pub(super) struct OutputFile {
    pub(super) name: String,
    pub(super) answers: Vec<u32>,
}

pub(super) fn limits() -> Limits {
    LimitArgs::default().enforce().with_time(TIME_FOR_A_CASE)
}

/// The answers to the `puzzles` of the input called `name`, which all the `files` must bear out.
/// Each answer that is only trusted, and lies within the proven bounds, comes with a call of `doubt`.
pub(super) fn settle<P: Problem>(
    name: &str,
    puzzles: &[P],
    files: &[OutputFile],
    limits: Limits,
    mut doubt: impl FnMut(Message),
) -> Result<Vec<u32>, CommandError> {
    let (mut solver, progress) = (P::Solver::with_limits(limits), Progress::new());
    let answer = |(index, puzzle): (usize, &P)| {
        let case = format!("case {} of {name}", index + 1);
        let bounds = prove(&mut solver, puzzle, &case, &progress)?;
        let stated = files.iter().map(|file| (file.name.as_str(), file.answers[index]));
        progress.suspend(|| answer_within(bounds, &case, &Vec::from_iter(stated), &mut doubt))
    };
    puzzles.iter().enumerate().map(answer).collect()
}

fn prove<S: Solve>(
    solver: &mut S,
    puzzle: &S::Puzzle,
    case: &str,
    progress: &Progress,
) -> Result<Bounds, CommandError> {
    let exactly = |answer| Bounds { lower: answer, upper: Some(answer) };
    if let Some(answer) = solver.instant_optimum(puzzle) {
        return Ok(exactly(answer));
    }
    let label = format!("working out {}", escape(case));
    progress.show(|| label.clone());
    let mut show = |bounds| progress.show(|| format!("{label}: {}", in_words(bounds)));
    match solver.search(puzzle, &AtomicBool::new(false), &mut show).outcome {
        Outcome::Optimal(solution) => Ok(exactly(solution.cost)),
        Outcome::Bounded { lower, best } => Ok(Bounds { lower, upper: best.map(|it| it.cost) }),
        Outcome::Impossible => Err(CommandError::new(format_args!("{case} has no solution"))),
    }
}

/// The answer to a `case`, given its proven `bounds` and what each file has `stated`.
fn answer_within(
    bounds: Bounds,
    case: &str,
    stated: &[(&str, u32)],
    doubt: impl FnOnce(Message),
) -> Result<u32, CommandError> {
    let (possible, proven) = (bounds.lower..=bounds.upper.unwrap_or(u32::MAX), in_words(bounds));
    if let Some((file, answer)) = stated.iter().find(|(_, answer)| !possible.contains(answer)) {
        return Err(bad_file(format_args!(
            "{file} is wrong: it says {answer} for {case}, but the answer is {proven}"
        )));
    }
    if bounds.upper == Some(bounds.lower) {
        return Ok(bounds.lower);
    }
    let Some(&(file, answer)) = stated.first() else {
        let text = format_args!("the search for {case} met its limits: the answer is {proven}");
        let help = "put the right output beside it, as NAME.out";
        return Err(Message::new(text).with_help(help).into());
    };
    if let Some((other, differing)) = stated.iter().find(|&&(_, other)| other != answer) {
        let text = format_args!("{file} says {answer} for {case}, but {other} says {differing}");
        return Err(Message::new(text).with_help("remove the one that is wrong").into());
    }
    let text = format_args!(
        "the {answer} that {file} gives for {case} is not proven, so neither is an AC or a WA"
    );
    let help = format_args!("the search met its limits, and proved only that it is {proven}");
    doubt(Message::new(text).with_help(help));
    Ok(answer)
}

fn in_words(Bounds { lower, upper }: Bounds) -> String {
    match upper {
        Some(upper) if upper == lower => lower.to_string(),
        Some(upper) => format!("at least {lower} and at most {upper}"),
        None => format!("at least {lower}"),
    }
}

pub(super) fn bad_file(text: impl Display) -> CommandError {
    Message::new(text).with_help("without that file, the answers are worked out").into()
}

#[cfg(test)]
mod tests {
    use oracle::generate::{GardenFamily, Generator};
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::below_the_bounds(&[40], None)]
    #[case::at_the_lower(&[41], Some(41))]
    #[case::at_the_upper(&[44, 44], Some(44))]
    #[case::above_the_bounds(&[45], None)]
    #[case::files_disagree(&[42, 43], None)]
    #[case::no_file(&[], None)]
    fn an_unproven_answer_needs_files_that_agree_within_the_bounds(
        #[case] answers: &[u32],
        #[case] expected: Option<u32>,
    ) {
        let stated: Vec<_> = answers.iter().map(|&answer| ("a.out", answer)).collect();
        let bounds = Bounds { lower: 41, upper: Some(44) };
        let mut is_doubted = false;
        let answer = answer_within(bounds, "case 1", &stated, |_| is_doubted = true).ok();
        assert_eq!((answer, is_doubted), (expected, expected.is_some()));
    }

    #[test]
    fn a_search_that_is_cut_short_ends_and_still_refutes() {
        let gardens = [Generator::new(1).garden(GardenFamily::Moats, 201).unwrap()];
        let right = roses::Solver::new().solve(&gardens[0]).optimum().unwrap();
        let (limits, mut doubts) = (limits().with_time(Duration::ZERO), 0);
        let settled = [None, Some(right), Some(101)].map(|answer| {
            let file = answer.map(|it| OutputFile { name: "a.out".into(), answers: vec![it] });
            settle("a.in", &gardens, file.as_slice(), limits, |_| doubts += 1).ok()
        });
        assert_eq!((settled, doubts), ([None, Some(vec![right]), None], 1));
    }
}
