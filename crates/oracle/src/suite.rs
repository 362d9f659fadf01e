//! A fixed set of judge inputs for each puzzle, each named for what it shows.
//!
//! Between them they hold every side and every answer, the edge cases, cases that catch each
//! [known mistake](crate::Mistake), and one input of over 500 cheap cases. Cases are chosen by
//! their answers alone, so a change to a solver cannot change the suite.
//!
//! ```
//! let sample = &oracle::suite::roses()[0];
//! assert_eq!(sample.name, "01-sample");
//! assert_eq!(sample.expected(), "At most 2 rose(s) trampled.\n");
//! ```

mod boards;
mod gardens;

use fleas::Position;
use grid_core::{Limits, Solve};
use itertools::Itertools;
use roses::Garden;

use crate::stress::Problem;

/// A count kept in a byte wraps at the 256th case, and this many cases make it wrap twice.
const MANY_CASES: usize = 520;

/// A puzzle and the answer that a program must give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case<P> {
    /// The puzzle.
    pub puzzle: P,
    /// The number in its line of output.
    pub answer: u32,
}

impl<P> Case<P> {
    /// A case whose right answer is taken to be `answer`.
    pub fn new(puzzle: P, answer: u32) -> Self {
        Self { puzzle, answer }
    }
}

/// The cases of one judge input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test<P> {
    /// What a report calls it.
    pub name: String,
    /// The cases, in the order of the input.
    pub cases: Vec<Case<P>>,
}

impl<P: Problem> Test<P> {
    /// A test of these cases.
    pub fn new(name: impl Into<String>, cases: Vec<Case<P>>) -> Self {
        Self { name: name.into(), cases }
    }

    /// The input, laid out exactly as in the statement.
    pub fn input(&self) -> String {
        input(&self.cases)
    }

    /// The judge's output.
    pub fn expected(&self) -> String {
        expected(&self.cases)
    }
}

/// The suite for Curious Fleas. No board is in it twice.
pub fn fleas() -> Vec<Test<Position>> {
    numbered(boards::inputs())
}

/// The suite for Be Wary of Roses.
pub fn roses() -> Vec<Test<Garden>> {
    numbered(gardens::inputs())
}

/// Solves the inputs, and numbers their names so that files sort in the suite's order.
fn numbered<P: Problem>(inputs: Vec<(&str, Vec<P>)>) -> Vec<Test<P>> {
    let test = |(number, (name, puzzles)): (u32, (&str, Vec<P>))| {
        let cases = puzzles.into_iter().map(|puzzle| Case { answer: answer(&puzzle), puzzle });
        Test::new(format!("{number:02}-{name}"), cases.collect())
    };
    (1..).zip(inputs).map(test).collect()
}

pub(crate) fn input<P: Problem>(cases: &[Case<P>]) -> String {
    P::input(&cases.iter().map(|case| case.puzzle.clone()).collect_vec())
}

pub(crate) fn expected<P: Problem>(cases: &[Case<P>]) -> String {
    cases.iter().map(|case| P::output_line(case.answer)).collect()
}

/// The answer to `puzzle`, or `None` if it has no solution or `solver` cannot prove one optimal.
pub fn optimum<P>(solver: &mut dyn Solve<Puzzle = P>, puzzle: &P) -> Option<u32> {
    solver.instant_optimum(puzzle).or_else(|| solver.solve(puzzle).optimum())
}

/// The answer to a case within the judge's limits.
pub(crate) fn answer<P: Problem>(puzzle: &P) -> u32 {
    optimum(&mut P::Solver::with_limits(Limits::default()), puzzle).expect("a legal case has one")
}

/// The cases of an input that is written out in the source.
fn literal<P: Problem>(input: &str) -> Vec<P> {
    P::read(input.as_bytes()).expect("a legal input").0
}
