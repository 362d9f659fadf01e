//! Sets of judge inputs, each named for what it shows.

use std::cmp::Reverse;

use itertools::Itertools;
use oracle::Mistake;

use crate::case::{Case, Test};
use crate::evidence::can_answer;
use crate::problem::{MANY_CASES, Problem, answer, mistaken};

/// The [strong test](strong_test) shows each mistake on at least this many cases.
const CASES_FOR_A_MISTAKE: usize = 6;

/// The built-in suite, which is the same on every run.
///
/// Between them its inputs hold every side and every answer, the edge cases, cases that catch each
/// [known mistake](Mistake), and over 500 cheap cases in one input. Cases are chosen by their
/// answers alone, so a change to a solver cannot change the suite.
///
/// ```
/// let sample = &tester::suite::<roses::Garden>()[0];
/// assert_eq!((sample.name.as_str(), sample.cases[0].answer), ("01-sample", 2));
/// ```
pub fn suite<P: Problem>() -> Vec<Test<P>> {
    numbered(P::suite_inputs(None))
}

/// A suite built in the same way from other cases. Only the sample, the edge cases and the traps stay.
pub fn seeded_suite<P: Problem>(seed: u64) -> Vec<Test<P>> {
    numbered(P::suite_inputs(Some(seed)))
}

/// One input for a program that is run only once: the whole [`suite`], and enough further cases
/// for [`check_output`](crate::check_output) to tell the known mistakes apart.
pub fn strong_test<P: Problem>() -> Test<P> {
    // The input of many cases has some that must be the 256th and the 257th.
    let tests = suite().into_iter().sorted_by_key(|test| Reverse(test.cases.len() == MANY_CASES));
    let mut cases = tests.flat_map(|test| test.cases).collect_vec();
    for mistake in P::MISTAKES {
        let shown = cases.iter().filter(|case| shows(case, mistake)).take(CASES_FOR_A_MISTAKE);
        let missing = CASES_FOR_A_MISTAKE - shown.count();
        let others = (1..).flat_map(seeded_suite).flat_map(|test| test.cases);
        let new = others.filter(|case| shows(case, mistake) && !cases.contains(case));
        cases.extend(new.take(missing).collect_vec());
    }
    Test::new("strong", cases)
}

fn shows<P: Problem>(case: &Case<P>, mistake: &Mistake<P>) -> bool {
    can_answer(mistake, &case.puzzle) && mistaken(mistake, 0, &case.puzzle) != Some(case.answer)
}

/// Solves the inputs, and numbers their names so that files sort in the suite's order.
fn numbered<P: Problem>(inputs: Vec<(&str, Vec<P>)>) -> Vec<Test<P>> {
    let test = |(number, (name, puzzles)): (u32, (&str, Vec<P>))| {
        let cases = puzzles.into_iter().map(|puzzle| Case { answer: answer(&puzzle), puzzle });
        Test::new(format!("{number:02}-{name}"), cases.collect())
    };
    (1..).zip(inputs).map(test).collect()
}
