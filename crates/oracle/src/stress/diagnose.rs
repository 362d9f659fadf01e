//! Naming the misreading behind a wrong answer.
//!
//! One matching answer proves little, since most wrong answers are off by one. So the program also
//! answers cases on which the misreading shows and as many on which it does not, and has to match
//! on both kinds.

use super::Error;
use super::problem::Problem;
use super::session::{Case, Failure, Session, is_line};
use crate::Mistake;

/// The number of cases of each kind.
const CASES: usize = 20;

/// The most puzzles to go through in search of them.
const POOL: usize = 5000;

/// A program's ties may fall in a way that no variant of the misreading follows.
const MOST_UNEXPLAINED: usize = 2;

/// The program has to be wrong on this many further cases.
const FEWEST_WRONG: usize = 3;

impl<P: Problem> Session<'_, P> {
    pub(super) fn diagnose(&mut self, failure: &Failure<P>) -> Result<Option<Mistake<P>>, Error> {
        for mistake in P::MISTAKES {
            if failure.cases.len() == 1
                && unexplained(mistake, failure) == 0
                && self.behaves_like(mistake)?
            {
                return Ok(Some(mistake.clone()));
            }
        }
        Ok(None)
    }

    fn behaves_like(&mut self, mistake: &Mistake<P>) -> Result<bool, Error> {
        let cases = self.telling_cases(mistake)?;
        let Some(failure) = self.probe(&cases)? else { return Ok(false) };
        let answers = cases.iter().zip(failure.run.answers());
        let wrong = answers.filter(|(case, line)| !is_line::<P>(line, Some(case.answer))).count();
        Ok(wrong >= FEWEST_WRONG && unexplained(mistake, &failure) <= MOST_UNEXPLAINED)
    }

    fn telling_cases(&mut self, mistake: &Mistake<P>) -> Result<Vec<Case<P>>, Error> {
        let (mut shows, mut hides) = (Vec::new(), Vec::new());
        for puzzle in P::moderate(self.options.seed).take(POOL) {
            let case = self.case(puzzle)?;
            let is_right = mistake.answer(&case.puzzle) == Some(case.answer);
            let kind = if is_right { &mut hides } else { &mut shows };
            if kind.len() < CASES {
                kind.push(case);
            } else if shows.len() + hides.len() == 2 * CASES {
                break;
            }
        }
        Ok([shows, hides].concat())
    }
}

/// The number of cases whose answer is missing, or is one that `mistake` cannot give.
fn unexplained<P: Problem>(mistake: &Mistake<P>, failure: &Failure<P>) -> usize {
    let is_explained = |(case, line): &(&Case<P>, String)| {
        mistake.possible_answers(&case.puzzle).any(|answer| is_line::<P>(line, answer))
    };
    let answers = failure.cases.iter().zip(failure.run.answers());
    failure.cases.len() - answers.filter(is_explained).count()
}
