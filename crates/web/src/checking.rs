//! Checks what someone's own program printed for the strong test.

use std::sync::LazyLock;

use explain::{Outcome, Puzzle, counted};
use io_format::{escape, moves};
use roses::Garden;
use serde::{Deserialize, Serialize};
use tester::{Cause, Checked, Difference, Problem, Test, Verdict, WrongCase};
use tester::{check_output, strong_test};

use crate::link;
use crate::message::{Message, Place};

/// This many characters are shown of a line that the program printed.
const SHOWN: usize = 60;

static BOARDS: LazyLock<Test<fleas::Position>> = LazyLock::new(strong_test);
static GARDENS: LazyLock<Test<Garden>> = LazyLock::new(strong_test);

/// The problem that the program solves.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Judge {
    Fleas,
    Roses,
}

/// How an output compares with the judge's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Judgement {
    /// It is the same.
    Accepted { summary: String },
    /// The numbers are right, but the text around them is not.
    Format { summary: String, difference: Message },
    /// Some case lacks its right number.
    Wrong(Miss),
}

/// The smallest case that is answered wrongly.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Miss {
    /// How many are wrong.
    pub summary: String,
    /// Its number in the input, from 1.
    pub number: usize,
    /// Its [`link`], with the moves of a right solution.
    pub link: String,
    /// An input that holds it alone.
    pub input: String,
    /// The judge's line for it.
    pub expected: String,
    /// The program's.
    pub printed: String,
    /// The known mistake that gives the program's answers, if there is one.
    pub cause: Option<String>,
    /// What this answer shows by itself.
    pub symptom: String,
}

/// The input to run the program on.
pub fn test_input(judge: Judge) -> String {
    match judge {
        Judge::Fleas => BOARDS.input(),
        Judge::Roses => GARDENS.input(),
    }
}

/// Checks the `output` that a program printed for [`test_input`].
pub fn check(judge: Judge, output: &str) -> Judgement {
    match judge {
        Judge::Fleas => check_on(&BOARDS, output),
        Judge::Roses => check_on(&GARDENS, output),
    }
}

fn check_on<P: Problem + Into<Puzzle>>(test: &Test<P>, output: &str) -> Judgement {
    let cases = counted(test.cases.len() as u64, P::NOUN);
    // Copying from a terminal often leaves out the last line feed, so its lack shows nothing.
    let line_feed = if output.ends_with('\n') { "" } else { "\n" };
    match check_output(test, &format!("{output}{line_feed}")) {
        Checked::Accepted => Judgement::Accepted { summary: format!("Right on all {cases}.") },
        Checked::Format(difference) => Judgement::Format {
            summary: format!("On all {cases}, {}.", Verdict::Wording),
            difference: located(&difference),
        },
        Checked::Wrong(wrong) => {
            let lines = output.lines().filter(|line| !line.trim().is_empty()).count();
            let count = format!("The output has {} for {cases}", counted(lines as u64, "line"));
            let summary = match (lines == test.cases.len(), wrong.wrong_cases) {
                (true, wrong) => format!("Wrong on {wrong} of the {cases}. The smallest is below."),
                (false, 0) => format!("{count}."),
                (false, wrong) => format!("{count}, and lacks the right answer to {wrong}."),
            };
            Judgement::Wrong(miss(wrong, summary))
        }
    }
}

fn miss<P: Problem + Into<Puzzle>>(wrong: WrongCase<P>, summary: String) -> Miss {
    let puzzle: Puzzle = wrong.case.puzzle.clone().into();
    let Outcome::Optimal(best) = wrong.case.puzzle.solved() else {
        unreachable!("the judge's sizes are always proven")
    };
    Miss {
        summary,
        number: wrong.number,
        link: link::with_moves(&link::write(&puzzle), &moves::to_string(&best.moves)),
        input: P::input(&[wrong.case.puzzle]),
        expected: P::output_line(wrong.case.answer).trim_end().to_owned(),
        printed: start_of(&wrong.printed),
        cause: wrong.cause.as_ref().map(Cause::to_string),
        symptom: wrong.symptom.to_string(),
    }
}

fn located(difference: &Difference) -> Message {
    // Up to the difference the line is the judge's, which is short and ASCII.
    let (before, rest) = difference.text.split_at(difference.column - 1);
    let mut rest = rest.chars();
    let place = Place {
        line: difference.line as u64,
        column: difference.column as u64,
        before: before.to_owned(),
        found: escape(&String::from_iter(rest.next())),
        after: start_of(rest.as_str()),
    };
    Message { place: Some(place), ..Message::new(difference) }
}

fn start_of(line: &str) -> String {
    match line.char_indices().nth(SHOWN) {
        Some((end, _)) => escape(&line[..end]) + "…",
        None => escape(line),
    }
}
