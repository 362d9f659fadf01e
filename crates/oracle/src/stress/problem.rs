//! What differs between the two puzzles when a program is tested.

mod fleas;
mod roses;

use std::hash::Hash;
use std::io::Read;

use grid_core::Solve;
use io_format::{Diagnostic, ReadError};

use crate::suite::Test;
use crate::{Mistake, Puzzle};

/// A puzzle as a judge sets it: its format, and the legal cases to try a program on.
///
/// It is not meant to be implemented elsewhere: the hidden items may change in any release.
pub trait Problem: Puzzle + Hash {
    /// The source of the right answers.
    type Solver: Solve<Puzzle = Self> + 'static;

    /// The puzzle's name: `fleas` or `roses`.
    const NAME: &str;

    /// What one case is called.
    const NOUN: &str;

    /// What the first number of [`complexity`](Self::complexity) is, in the plural.
    const MEASURE: &str;

    /// How many different cases there are, if a program can be tried on all of them.
    #[doc(hidden)]
    const LEGAL_CASES: Option<usize>;

    /// The mistakes that a report can name.
    #[doc(hidden)]
    const MISTAKES: &[Mistake<Self>];

    /// The inputs that every program is tried on.
    fn suite() -> Vec<Test<Self>>;

    /// The cases for the timed search.
    #[doc(hidden)]
    fn generated(seed: u64) -> impl Iterator<Item = Self>;

    /// Cases to search for a smaller failure: a group for each side or answer, smallest first.
    #[doc(hidden)]
    fn groups_by_size(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>>;

    /// Cases on which to test a guess at why a program is wrong on this one. They are large enough
    /// to show a mistake, and mostly small enough for a slow program.
    #[doc(hidden)]
    fn diagnostic_cases(&self, seed: u64) -> impl Iterator<Item = Self>;

    /// Whether it is within the judge's limits, as all the cases above are.
    fn is_legal(&self) -> bool;

    /// What shrinking minimises: a garden's side and then its roses, or a board's answer.
    fn complexity(&self) -> (usize, usize);

    /// Roughly how long a case takes a program, relative to other cases.
    #[doc(hidden)]
    fn work(&self) -> usize;

    /// The cases of an input, and a warning if it goes on after them.
    fn read(input: impl Read) -> Result<(Vec<Self>, Option<Diagnostic>), ReadError>;

    /// The input that holds `cases`.
    fn input(cases: &[Self]) -> String;

    /// The judge's line for a case.
    fn output_line(answer: u32) -> String;

    /// The answer that `line` states, if it is the judge's line apart from white space.
    fn answer_in(line: &str) -> Option<u32> {
        let answer = line.matches(|c: char| c.is_ascii_digit()).collect::<String>().parse().ok()?;
        super::verdict::same_but_for_spaces(line, &Self::output_line(answer)).then_some(answer)
    }
}
