//! Checks what someone's own program printed for the strong test.

use std::sync::LazyLock;

use explain::{Outcome, Puzzle, counted};
use io_format::{escape, moves};
use roses::Garden;
use serde::Serialize;
use tester::{Cause, Checked, Difference, Symptom, Test, Verdict, WrongCase};
use tester::{check_output, strong_test};

use crate::deal::Problem;
use crate::link;
use crate::message::{Message, Place};

/// This many characters are shown of a line that the program printed.
const SHOWN: usize = 60;

static BOARDS: LazyLock<Test<fleas::Position>> = LazyLock::new(strong_test);
static GARDENS: LazyLock<Test<Garden>> = LazyLock::new(strong_test);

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
    /// The output is wrong as a whole, and no case is to blame.
    Misfit { title: &'static str, summary: String, help: Option<String> },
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
pub fn test_input(problem: Problem) -> String {
    match problem {
        Problem::Fleas => BOARDS.input(),
        Problem::Roses => GARDENS.input(),
    }
}

/// Checks the `output` that a program printed for [`test_input`].
pub fn check(problem: Problem, output: &str) -> Judgement {
    match problem {
        Problem::Fleas => check_on::<_, Garden>(&BOARDS, output),
        Problem::Roses => check_on::<_, fleas::Position>(&GARDENS, output),
    }
}

/// `Other` is the other problem, whose output may be brought by mistake.
fn check_on<P: tester::Problem + Into<Puzzle>, Other: tester::Problem>(
    test: &Test<P>,
    output: &str,
) -> Judgement {
    let cases = counted(test.cases.len() as u64, P::NOUN);
    match check_output(test, output) {
        Checked::Accepted => Judgement::Accepted { summary: format!("Right on all {cases}.") },
        Checked::Format(difference) => Judgement::Format {
            summary: format!("On all {cases}, {}.", Verdict::Wording),
            difference: located(&difference),
        },
        Checked::TooLong => Judgement::Misfit {
            title: "Output limit exceeded",
            summary: format!("A judge would stop the run: {}.", Verdict::OutputLimit),
            help: Some(
                "Look for a loop that does not end, or for output that is left from debugging."
                    .into(),
            ),
        },
        Checked::Wrong(wrong) if !wrong.symptom.is_about_the_case() => {
            let is_the_others = output.lines().all(|line| Other::answer_in(line).is_some());
            let mix_up = format!("Every line has the form of an answer for {}.", Other::NAME);
            let cause = wrong.cause.as_ref().map(Cause::to_string);
            Judgement::Misfit {
                title: "Wrong answer",
                summary: wrong.symptom.to_string(),
                help: cause.or(is_the_others.then_some(mix_up)),
            }
        }
        Checked::Wrong(wrong) => {
            let summary = match wrong.symptom {
                Symptom::TooFewLines => {
                    format!("The last {} of the {cases} have no line.", wrong.wrong_cases)
                }
                _ => {
                    format!("Wrong on {} of the {cases}. The smallest is below.", wrong.wrong_cases)
                }
            };
            Judgement::Wrong(miss(wrong, summary))
        }
    }
}

fn miss<P: tester::Problem + Into<Puzzle>>(wrong: WrongCase<P>, summary: String) -> Miss {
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
    let help = match (difference.expected, difference.found) {
        (Some('\n'), None) => {
            Some("copying often loses the last line feed; to be sure, open the output's file")
        }
        (_, Some('\u{feff}')) => {
            Some("this is a byte order mark; if an editor added it, your program is not to blame")
        }
        _ => None,
    };
    Message { place: Some(place), help: help.map(str::to_owned), ..Message::new(difference) }
}

fn start_of(line: &str) -> String {
    match line.char_indices().nth(SHOWN) {
        Some((end, _)) => escape(&line[..end]) + "…",
        None => escape(line),
    }
}
