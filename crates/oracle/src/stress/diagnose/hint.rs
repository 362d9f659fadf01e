//! Causes of a failure that lie outside the program's search. Each says only what a run has shown.

use std::fmt;

use super::{Allowance, Error, Problem, Tester, Trial, Verdict, ample_time};
use crate::stress::Ending;
use crate::stress::judging::LITTLE_SPARE;
use crate::suite;

/// A cause of a failure, which prints as the evidence and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The program does the same on any input without reading it, and either ends well or says
    /// that a file is missing.
    InputUnread,
    /// The program crashes before it reads.
    CrashBeforeReading,
    /// The program meets a limit before it reads.
    LimitBeforeReading,
    /// The program prints nothing, and writes the file of this name.
    OutputInFile(String),
    /// The program does not crash if it has a larger stack.
    StackTooSmall,
    /// The program answers the `0` that ends the input, as if it were a case.
    ClosingZeroAnswered,
    /// The program prints the right output, and then fails.
    FailureAfterAnswers,
    /// The program answers every case, and then goes on running.
    NoExitAfterAnswers,
    /// The program does not finish an input of no cases.
    NoExitWithoutCases,
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::InputUnread => {
                "The program never read its standard input, and does the same on another input.\n\
                If it opens a file, as with freopen, take that out: a judge gives it none."
            }
            Self::CrashBeforeReading => {
                "The program crashes before it reads its standard input, and does the same on\n\
                another input. Look at what it does first."
            }
            Self::LimitBeforeReading => {
                "The program had read none of its standard input when it was stopped. Look at what\n\
                it does first, and at where it reads from."
            }
            Self::OutputInFile(name) => {
                return write!(
                    formatter,
                    "The program printed nothing, but wrote the file {name:?}.\n\
                    If its answers go there, take that out: a judge reads standard output."
                );
            }
            Self::StackTooSmall => {
                "The program overflows its stack: with a larger one it does not crash. Make large\n\
                arrays global or static, or raise the limit with `ulimit -s` if your judge does."
            }
            Self::ClosingZeroAnswered => {
                "The program prints an answer for the closing 0, which ends the input and is no case."
            }
            Self::FailureAfterAnswers => {
                "The output is right and complete, but a judge also wants exit status 0. Look at how\n\
                the program finds the end of the input, and at what `main` returns."
            }
            Self::NoExitAfterAnswers => {
                "The program answered every case, but did not exit. Look at how it finds the end of\n\
                the input, and for a thread or a pause that keeps it alive."
            }
            Self::NoExitWithoutCases => {
                "The program does not finish even an input of no cases. Look at what it does first,\n\
                and at how it finds the end of the input."
            }
        })
    }
}

pub(in crate::stress) fn find<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<Option<Hint>, Error> {
    let run = &failure.run;
    // A stack that overflows at the start of `main` also leaves the input unread, so it goes first.
    Ok(if needs_larger_stack(tester, failure)? {
        Some(Hint::StackTooSmall)
    } else if failure.was_stopped_for_time() && has_answered_every_case(failure) {
        Some(Hint::NoExitAfterAnswers)
    } else if ignores_input(tester, failure)? {
        Some(match run.ending {
            Ending::Success => Hint::InputUnread,
            Ending::Crash(_) if says_a_file_is_missing(&run.stderr) => Hint::InputUnread,
            Ending::Crash(_) => Hint::CrashBeforeReading,
            _ => Hint::LimitBeforeReading,
        })
    } else if failure.verdict == Some(Verdict::WrongAnswer) && run.stdout.is_empty() {
        run.file_written.clone().map(Hint::OutputInFile)
    } else if failure.verdict == Some(Verdict::Crash) && failure.has_right_output() {
        Some(Hint::FailureAfterAnswers)
    } else if answers_closing_zero(tester, failure)? {
        Some(Hint::ClosingZeroAnswered)
    } else if hangs_without_cases(tester, failure)? {
        Some(Hint::NoExitWithoutCases)
    } else {
        None
    })
}

fn has_answered_every_case<P: Problem>(trial: &Trial<P>) -> bool {
    let answers = trial.run.answers::<P>();
    answers.len() == trial.cases.len() && answers.iter().all(Option::is_some)
}

/// Python, Java, Go and Rust all pass on the system's words.
fn says_a_file_is_missing(stderr: &[u8]) -> bool {
    String::from_utf8_lossy(stderr).to_lowercase().contains("no such file")
}

/// This also finds a program that never exits, and whose answers are still in its buffer.
fn hangs_without_cases<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<bool, Error> {
    Ok(failure.was_stopped_for_time()
        && tester.run(&[], Allowance::Guess(failure.limit))?.was_stopped_for_time())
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
    if failure.was_stopped_for_time()
        || !suite::input(&failure.cases).ends_with("\n0\n")
        || !has_one_extra(failure)
    {
        return Ok(false);
    }
    let no_cases = tester.run(&[], ample_time(tester, failure))?;
    Ok(has_one_extra(&no_cases) && looks_like_an_answer(&no_cases))
}
