//! Causes of a failure that lie outside the program's search. Each is tested with a further run.

use std::fmt;

use super::{Allowance, Error, Problem, Tester, Trial, Verdict, ample_time};
use crate::stress::Ending;
use crate::stress::judging::LITTLE_SPARE;
use crate::suite;

/// A cause of a failure, which prints as the evidence and the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The program does the same on any input, without reading it.
    InputUnread,
    /// The program does not crash if it has a larger stack.
    StackTooSmall,
    /// The program answers the `0` that ends the input, as if it were a case.
    ClosingZeroAnswered,
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::InputUnread => {
                "The program never read its standard input, and does the same on another input.\n\
                If it opens a file, as with freopen, take that out: a judge gives it none."
            }
            Self::StackTooSmall => {
                "The program overflows its stack: with a larger one it does not crash. Make large\n\
                arrays global or static, or raise the limit with `ulimit -s` if your judge does."
            }
            Self::ClosingZeroAnswered => {
                "The program prints an answer for the closing 0, which ends the input and is no case."
            }
        })
    }
}

pub(super) fn find<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<Option<Hint>, Error> {
    // A stack that overflows at the start of `main` also leaves the input unread, so it goes first.
    Ok(if needs_larger_stack(tester, failure)? {
        Some(Hint::StackTooSmall)
    } else if ignores_input(tester, failure)? {
        Some(Hint::InputUnread)
    } else if answers_closing_zero(tester, failure)? {
        Some(Hint::ClosingZeroAnswered)
    } else {
        None
    })
}

fn needs_larger_stack<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<bool, Error> {
    if failure.verdict != Some(Verdict::Crash) {
        return Ok(false);
    }
    tester.large_stack = true;
    let again = tester.run(&failure.cases, ample_time(tester, failure));
    tester.large_stack = false;
    Ok(again?.run.ending == Ending::Success)
}

fn ignores_input<P: Problem>(tester: &mut Tester<P>, failure: &Trial<P>) -> Result<bool, Error> {
    if !failure.usage.input_unread {
        return Ok(false);
    }
    let twice = [&failure.cases[..], &failure.cases].concat();
    let time = match failure.was_stopped_for_time() {
        true => Allowance::Guess(tester.predicted_time(&twice, 10 * LITTLE_SPARE)),
        false => ample_time(tester, failure),
    };
    let other = tester.run(&twice, time)?;
    let was_cut_off = !matches!(other.run.ending, Ending::Success | Ending::Crash(_));
    Ok(other.usage.input_unread
        && other.run.ending == failure.run.ending
        && (was_cut_off || other.run.stdout == failure.run.stdout))
}

/// The right answers are followed by one more, and an input of no cases also gets one answer.
fn answers_closing_zero<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<bool, Error> {
    let has_one_extra = |trial: &Trial<P>| {
        let (answers, cases) = (trial.run.answers::<P>(), trial.cases.len());
        trial.leading_right_answers() == cases && answers.len() == cases + 1
    };
    let looks_like_an_answer = |trial: &Trial<P>| {
        let without_number =
            |line: &str| line.replace(|c: char| c == '-' || c.is_ascii_digit(), "");
        without_number(trial.run.text().trim()) == without_number(P::output_line(0).trim())
    };
    if !suite::input(&failure.cases).ends_with("\n0\n") || !has_one_extra(failure) {
        return Ok(false);
    }
    let no_cases = tester.run(&[], ample_time(tester, failure))?;
    Ok(has_one_extra(&no_cases) && looks_like_an_answer(&no_cases))
}
