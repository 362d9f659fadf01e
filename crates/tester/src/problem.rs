//! What differs between the two puzzles when a program is tested.

use std::hash::Hash;
use std::io::Read;

use grid_core::{Limits, Outcome, Solve};
use io_format::{Cases, Diagnostic, Format, ReadError, written};
use oracle::{Mistake, Puzzle};

/// A count kept in a byte wraps at the 256th case, and this many cases make it wrap twice.
pub(crate) const MANY_CASES: usize = 520;

/// A puzzle as a judge sets it: its format, and the legal cases to try a program on.
pub trait Problem: Puzzle + Hash {
    /// The source of the right answers.
    type Solver: Solve<Puzzle = Self> + 'static;

    /// The type of [`FORMAT`](Self::FORMAT).
    type Format: Format<Case = Self>;

    /// The judge's input and output.
    const FORMAT: Self::Format;

    /// The puzzle's name: `fleas` or `roses`.
    const NAME: &str;

    /// What one case is called.
    const NOUN: &str;

    /// What the first number of [`complexity`](Self::complexity) is, in the plural.
    const MEASURE: &str;

    /// How many different cases there are, if a program can be tried on all of them.
    const LEGAL_CASES: Option<usize>;

    /// The mistakes that a report can name.
    const MISTAKES: &[Mistake<Self>];

    /// What the program has done if its answer is below the optimum.
    const WHY_TOO_LOW: &str;

    /// The names and the cases of the inputs of a suite: the built-in one, or else that of `seed`.
    fn suite_inputs(seed: Option<u64>) -> Vec<(&'static str, Vec<Self>)>;

    /// The cases for the timed search.
    fn generated(seed: u64) -> impl Iterator<Item = Self>;

    /// Cases to search for a smaller failure: a group for each side or answer, smallest first.
    fn groups_by_size(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>>;

    /// Cases on which to test a guess at why a program is wrong on this one. They are large enough
    /// to show a mistake, and mostly small enough for a slow program.
    fn diagnostic_cases(&self, seed: u64) -> impl Iterator<Item = Self>;

    /// Whether even the [mistakes](Self::MISTAKES) that [give up](Mistake::gives_up) answer it.
    fn suits_diagnosis(&self) -> bool;

    /// Whether it is within the judge's limits, as all the cases above are.
    fn is_legal(&self) -> bool;

    /// What shrinking minimises: a garden's side and then its roses, or a board's answer.
    fn complexity(&self) -> (usize, usize);

    /// Roughly how long a case takes a program, relative to other cases.
    fn work(&self) -> usize;

    /// The solver's outcome, with its default limits.
    fn solved(&self) -> Outcome {
        Self::Solver::with_limits(Limits::default()).solve(self)
    }

    /// The cases of an input, and any remark that follows them.
    fn read(input: impl Read) -> Result<(Vec<Self>, Option<Diagnostic>), ReadError> {
        let mut reader = Self::FORMAT.reader(input);
        Ok((reader.by_ref().collect::<Result<_, _>>()?, reader.remark().cloned()))
    }

    /// The input that holds `cases`.
    fn input(cases: &[Self]) -> String {
        written(|out| Self::Format::write_input(out, cases))
    }

    /// The judge's line for a case.
    fn output_line(answer: u32) -> String {
        written(|out| Self::Format::write_optimum(out, answer))
    }

    /// The answer that `line` states, if it is the judge's line apart from white space.
    fn answer_in(line: &str) -> Option<u32> {
        let answer = line.matches(|c: char| c.is_ascii_digit()).collect::<String>().parse().ok()?;
        same_but_for_spaces(line, &Self::output_line(answer)).then_some(answer)
    }
}

pub(crate) fn same_but_for_spaces(a: &str, b: &str) -> bool {
    let is_visible = |byte: &u8| !byte.is_ascii_whitespace();
    a.bytes().filter(is_visible).eq(b.bytes().filter(is_visible))
}

/// The answer to `puzzle`, or `None` if it has no solution or `solver` cannot prove one optimal.
pub(crate) fn optimum<P>(solver: &mut dyn Solve<Puzzle = P>, puzzle: &P) -> Option<u32> {
    solver.instant_optimum(puzzle).or_else(|| solver.solve(puzzle).optimum())
}

/// The answer to a case within the judge's limits.
pub(crate) fn answer<P: Problem>(puzzle: &P) -> u32 {
    optimum(&mut P::Solver::with_limits(Limits::default()), puzzle).expect("a legal case has one")
}

/// The answer that a `variant` of `mistake` gives, or `None` if it finds no solution.
pub(crate) fn mistaken<P: Problem>(mistake: &Mistake<P>, variant: u64, puzzle: &P) -> Option<u32> {
    mistake.variant_answer(puzzle, variant, P::solved)
}

/// The cases of an input that is written out in the source.
pub(crate) fn literal<P: Problem>(input: &str) -> Vec<P> {
    P::read(input.as_bytes()).expect("a legal input").0
}
