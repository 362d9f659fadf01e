//! Causes of a failure that lie outside the program's search.

use crate::case;
use crate::cause::Cause;
use crate::error::Error;
use crate::output;
use crate::problem::Problem;
use crate::program::Ending;
use crate::runs::judging::LITTLE_SPARE;
use crate::runs::tester::{Allowance, Tester};
use crate::runs::trial::Trial;
use crate::verdict::Verdict;

pub(crate) fn find<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<Option<Cause>, Error> {
    let run = &failure.run;
    // A stack that overflows at the start of `main` also leaves the input unread, so it goes first.
    Ok(if needs_larger_stack(tester, failure)? {
        Some(Cause::StackTooSmall)
    } else if failure.was_stopped_for_time() && has_answered_every_case(failure) {
        Some(Cause::NoExitAfterAnswers)
    } else if ignores_input(tester, failure)? {
        Some(match run.ending {
            Ending::Success => Cause::InputUnread,
            Ending::Crash(_) if says_a_file_is_missing(&run.stderr) => Cause::InputUnread,
            Ending::Crash(_) => Cause::CrashBeforeReading,
            _ => Cause::LimitBeforeReading,
        })
    } else if failure.verdict == Some(Verdict::WrongAnswer) && run.stdout.is_empty() {
        match run.stderr == case::expected(&failure.cases).as_bytes() {
            true => Some(Cause::OutputOnStandardError),
            false => run.file_written.clone().map(Cause::OutputInFile),
        }
    } else if failure.verdict == Some(Verdict::Crash) && failure.has_right_output() {
        Some(Cause::FailureAfterAnswers)
    } else if answers_closing_zero(tester, failure)? {
        Some(Cause::ClosingZeroAnswered)
    } else if hangs_without_cases(tester, failure)? {
        Some(Cause::NoExitWithoutCases)
    } else {
        None
    })
}

fn has_answered_every_case<P: Problem>(trial: &Trial<P>) -> bool {
    let text = trial.run.text();
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let answers = Vec::from_iter(lines.map(P::answer_in));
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
    let again = tester.run(&failure.cases, tester.ample_time(failure));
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
        false => tester.ample_time(failure),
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
    let has_one_more =
        |trial: &Trial<P>| output::answers_closing_zero(&trial.cases, &trial.run.text());
    Ok(!failure.was_stopped_for_time()
        && has_one_more(failure)
        && has_one_more(&tester.run(&[], tester.ample_time(failure))?))
}
