//! Naming the mistake behind a wrong answer.
//!
//! One matching answer proves little, since most wrong answers are off by one. So the program also
//! answers cases on which the mistake shows and as many on which it does not, and has to match on
//! both kinds.

use std::iter::repeat;

use itertools::Itertools;

use super::{Allowance, Error, Problem, Tester, Trial};
use crate::Mistake;
use crate::suite::Case;

/// The number of cases of each kind.
const CASES: usize = 20;

/// The most puzzles to go through in search of them.
const MOST_CANDIDATES: usize = 5000;

/// A program's ties may fall in a way that no variant follows, on this many cases.
const MOST_ODD_TIES: usize = 2;

/// The program has to be wrong on this many of the further cases, and right on as many.
const FEWEST_OF_EACH: usize = 3;

/// The most variants of one mistake for which further cases are chosen and run.
const MOST_ROUNDS: usize = 4;

pub(super) fn find<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<Option<Mistake<P>>, Error> {
    let culprit = &replies(failure)[failure.culprit_index()];
    // The mistakes' searches are too slow for cases beyond the judge's limits.
    if culprit.is_right() || !culprit.case.puzzle.is_legal() {
        return Ok(None);
    }
    for mistake in P::MISTAKES {
        if is_explained(tester, mistake, culprit)? {
            return Ok(Some(mistake.clone()));
        }
    }
    Ok(None)
}

/// Many variants match a small culprit, and cases chosen for one of them may not show another. So
/// each round chooses cases for the first untried variant that has matched every reply so far.
fn is_explained<P: Problem>(
    tester: &mut Tester<P>,
    mistake: &Mistake<P>,
    culprit: &Reply<P>,
) -> Result<bool, Error> {
    let mut variants =
        (0..mistake.variants).filter(|&it| culprit.matches(mistake, it)).collect_vec();
    for _ in 0..MOST_ROUNDS {
        let Some(&tried) = variants.first() else { break };
        let cases = further_cases(tester, &culprit.case.puzzle, mistake, tried)?;
        let time = Allowance::Guess(tester.predicted_time(&cases, tester.options.timeout));
        let trial = tester.run(&cases, time)?;
        let mut further = replies(&trial);
        if mistake.depends_on_ties {
            return Ok(has_both_kinds(&further) && odd_ties(mistake, &further) <= MOST_ODD_TIES);
        }
        // Short cases rule out most variants at the least cost.
        further.sort_by_key(|reply| reply.case.answer);
        variants.retain(|&variant| further.iter().all(|reply| reply.matches(mistake, variant)));
        if has_both_kinds(&further) && !variants.is_empty() {
            return Ok(true);
        }
        variants.retain(|&variant| variant != tried);
    }
    Ok(false)
}

/// A case, and the answer that the program gave if it gave one.
struct Reply<'a, P> {
    case: &'a Case<P>,
    answer: Option<u32>,
}

fn replies<P: Problem>(trial: &Trial<P>) -> Vec<Reply<'_, P>> {
    let answers = trial.run.answers::<P>().into_iter().chain(repeat(None));
    trial.cases.iter().zip(answers).map(|(case, answer)| Reply { case, answer }).collect()
}

impl<P> Reply<'_, P> {
    fn is_right(&self) -> bool {
        self.answer == Some(self.case.answer)
    }

    /// A program that finds no solution may print anything, so any wrong answer matches that.
    fn matches(&self, mistake: &Mistake<P>, variant: u64) -> bool {
        match mistake.variant_answer(&self.case.puzzle, variant) {
            Some(answer) => self.answer == Some(answer),
            None => !self.is_right(),
        }
    }
}

fn has_both_kinds<P>(replies: &[Reply<P>]) -> bool {
    let right = replies.iter().filter(|reply| reply.is_right()).count();
    right.min(replies.len() - right) >= FEWEST_OF_EACH
}

/// The number of replies that no variant matches.
fn odd_ties<P>(mistake: &Mistake<P>, replies: &[Reply<P>]) -> usize {
    let is_odd = |reply: &&Reply<P>| !(0..mistake.variants).any(|it| reply.matches(mistake, it));
    replies.iter().filter(is_odd).count()
}

/// Cases that the variant gets right, and then cases that it gets wrong. In that order, a program
/// that prints nothing when it finds no solution keeps the right answers in their places.
fn further_cases<P: Problem>(
    tester: &mut Tester<P>,
    culprit: &P,
    mistake: &Mistake<P>,
    variant: u64,
) -> Result<Vec<Case<P>>, Error> {
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for puzzle in culprit.diagnostic_cases(tester.options.seed).take(MOST_CANDIDATES) {
        let case = tester.solve(puzzle)?;
        let is_right = mistake.variant_answer(&case.puzzle, variant) == Some(case.answer);
        let kind = if is_right { &mut right } else { &mut wrong };
        if kind.len() < CASES {
            kind.push(case);
        } else if right.len() + wrong.len() == 2 * CASES {
            break;
        }
    }
    Ok([right, wrong].concat())
}
