//! Puzzles with their right answers.

use itertools::Itertools;

use crate::problem::Problem;

/// A puzzle and the answer that a program must give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<P> {
    /// The puzzle.
    pub puzzle: P,
    /// The number in its line of output.
    pub answer: u32,
}

/// The cases of one judge input.
#[derive(Clone, Debug, PartialEq, Eq)]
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

pub(crate) fn input<P: Problem>(cases: &[Case<P>]) -> String {
    P::input(&cases.iter().map(|case| case.puzzle.clone()).collect_vec())
}

pub(crate) fn expected<P: Problem>(cases: &[Case<P>]) -> String {
    cases.iter().map(|case| P::output_line(case.answer)).collect()
}
