//! Checking the output of a program that was run elsewhere.

use std::convert::Infallible;

use itertools::Itertools;

use crate::case::{Case, Test};
use crate::cause::{Cause, Symptom};
use crate::evidence::{self, Suspicion};
use crate::output::{self, Difference, Reply};
use crate::problem::Problem;
use crate::verdict::Verdict;

/// How an output compares with the judge's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked<P> {
    /// It is the same, but perhaps for CRLF.
    Accepted,
    /// The numbers are right, but the text around them is not.
    Format(Difference),
    /// Some case lacks its right number.
    Wrong(WrongCase<P>),
    /// It is so long that [`judge`](crate::judge()) would have stopped the program.
    TooLong,
}

/// The smallest case that is answered wrongly. If lines are missing or extra, it is the first, as
/// the later lines may belong to other cases. The mistake may need the cases before it to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongCase<P> {
    /// The puzzle and its right answer.
    pub case: Case<P>,
    /// Its number in the input, from 1.
    pub number: usize,
    /// The line that the program printed for it, which is empty if there is none.
    pub printed: String,
    /// How many cases of the input lack their right answer.
    pub wrong_cases: usize,
    /// What this answer shows by itself.
    pub symptom: Symptom,
    /// Why the program gives these answers, if that is known.
    pub cause: Option<Cause>,
}

/// Checks the `output` that a program printed for the input of `test`. A mistake can be named only
/// if the test shows it several times, as the [strong test](crate::strong_test) does.
///
/// # Panics
///
/// If the test has no cases.
pub fn check_output<P: Problem>(test: &Test<P>, output: &str) -> Checked<P> {
    assert!(!test.cases.is_empty(), "{} has no cases", test.name);
    if output.len() > output::limit(&test.expected()) {
        return Checked::TooLong;
    }
    let output = output.replace("\r\n", "\n");
    match output::verdict(&test.cases, &output) {
        None => Checked::Accepted,
        Some(Verdict::WrongAnswer) => Checked::Wrong(wrong_case(&test.cases, &output)),
        Some(_) => Checked::Format(Difference::between(&test.expected(), &output)),
    }
}

fn wrong_case<P: Problem>(cases: &[Case<P>], output: &str) -> WrongCase<P> {
    let replies = output::replies(cases, output);
    let is_aligned = output::statements(output, cases).len() == cases.len();
    let wrong = replies.iter().positions(|reply| !reply.is_right()).collect_vec();
    let index = match is_aligned {
        true => wrong.iter().min_by_key(|&&index| cases[index].puzzle.complexity()),
        false => wrong.first(),
    };
    let index = index.copied().unwrap_or(cases.len() - 1);
    let symptom = Symptom::of(cases, output, index);
    WrongCase {
        case: cases[index].clone(),
        number: index + 1,
        printed: replies[index].stated.line.trim_end_matches('\n').to_owned(),
        wrong_cases: wrong.len(),
        symptom,
        cause: match is_aligned && symptom.is_about_the_case() {
            true => known_mistake(&replies),
            false => {
                output::answers_closing_zero(cases, output).then_some(Cause::ClosingZeroAnswered)
            }
        },
    }
}

fn known_mistake<P: Problem>(replies: &[Reply<P>]) -> Option<Cause> {
    let wrong = replies.iter().filter(|reply| !reply.is_right());
    let culprit = wrong.min_by_key(|reply| reply.case.puzzle.complexity())?;
    let Ok(cause) = evidence::cause(|it| {
        Ok::<_, Infallible>(Suspicion::new(it, culprit).is_borne_out_by(replies))
    });
    cause
}
