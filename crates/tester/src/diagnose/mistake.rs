//! Naming the mistake behind a wrong answer, by running the program on cases that would show it.

use itertools::Itertools;
use oracle::Mistake;

use crate::case::Case;
use crate::cause::Cause;
use crate::error::Error;
use crate::evidence::{self, CASES_OF_A_KIND, Suspicion, can_answer};
use crate::output::{Reply, replies};
use crate::problem::{Problem, mistaken};
use crate::runs::tester::{Allowance, Tester};
use crate::runs::trial::Trial;

/// The most puzzles to go through in search of such cases.
const MOST_CANDIDATES: usize = 5000;

/// The same once only right cases are lacking. A variant that is seldom right is slow, as it
/// searches until it gives up.
const MOST_CANDIDATES_FOR_RIGHT: usize = 400;

/// The most variants of one mistake for which further cases are chosen and run.
const MOST_ROUNDS: usize = 4;

pub(super) fn find<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
) -> Result<Option<Cause>, Error> {
    let output = failure.run.text();
    let culprit = &replies(&failure.cases, &output)[failure.culprit_index()];
    // The mistakes' searches are too slow for cases beyond the judge's limits.
    if culprit.is_right() || !culprit.case.puzzle.is_legal() {
        return Ok(None);
    }
    // The cases that were chosen for one mistake also have to fit the later ones.
    let mut runs = Vec::new();
    evidence::cause(|mistake| is_explained(tester, mistake, culprit, &mut runs))
}

/// Some cases, and what the program printed for them.
type Run<P> = (Vec<Case<P>>, String);

fn all_replies<P: Problem>(runs: &[Run<P>]) -> Vec<Reply<'_, P>> {
    let all = runs.iter().flat_map(|(cases, output)| replies(cases, output));
    all.unique_by(|reply| &reply.case.puzzle).collect()
}

/// Adds to `runs` until they bear out the `mistake`, and tells whether they do.
///
/// Many variants match a small culprit, and cases chosen for one of them may not show another. So
/// each round chooses cases for the first untried variant that has matched every reply so far.
fn is_explained<P: Problem>(
    tester: &mut Tester<P>,
    mistake: &Mistake<P>,
    culprit: &Reply<P>,
    runs: &mut Vec<Run<P>>,
) -> Result<bool, Error> {
    let mut suspicion = Suspicion::new(mistake, culprit);
    suspicion.is_borne_out_by(&all_replies(runs));
    for _ in 0..MOST_ROUNDS {
        let Some(&tried) = suspicion.variants.first() else { break };
        let cases = further_cases(tester, &culprit.case.puzzle, mistake, tried)?;
        let time = Allowance::Guess(tester.predicted_time(&cases, tester.options.timeout));
        let output = tester.run(&cases, time)?.run.text();
        runs.push((cases, output));
        if suspicion.is_borne_out_by(&all_replies(runs)) {
            return Ok(true);
        }
        suspicion.variants.retain(|&variant| variant != tried);
    }
    Ok(false)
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
    let candidates = culprit
        .diagnostic_cases(tester.options.seed)
        .take(MOST_CANDIDATES)
        .unique()
        .filter(|it| can_answer(mistake, it));
    for (tried, puzzle) in candidates.enumerate() {
        let case = tester.solve(puzzle)?;
        let is_right = mistaken(mistake, variant, &case.puzzle) == Some(case.answer);
        let kind = if is_right { &mut right } else { &mut wrong };
        if kind.len() < CASES_OF_A_KIND {
            kind.push(case);
        }
        let has_enough_right = right.len() == CASES_OF_A_KIND || tried >= MOST_CANDIDATES_FOR_RIGHT;
        if wrong.len() == CASES_OF_A_KIND && has_enough_right {
            break;
        }
    }
    Ok([right, wrong].concat())
}
