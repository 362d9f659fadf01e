//! The judge's Curious Fleas. There are few enough boards to try them all.

use std::collections::HashSet;
use std::io::Read;

use fleas::{Floor, Position};
use io_format::fleas::{Reader, write_input, write_optimum};
use io_format::{Diagnostic, ReadError};
use itertools::Itertools;

use super::Problem;
use crate::Mistake;
use crate::generate::{Generator, all_boards};
use crate::puzzle::written;
use crate::suite::{self, Test, answer};

impl Problem for Position {
    type Solver = fleas::Solver;

    const NAME: &str = "fleas";
    const NOUN: &str = "board";
    const MEASURE: &str = "answers";
    const LEGAL_CASES: Option<usize> = Some(80_080);
    const MISTAKES: &[Mistake<Self>] = Mistake::FLEAS;

    fn suite() -> Vec<Test<Self>> {
        suite::fleas()
    }

    /// Each board that is not in the suite, once.
    fn generated(seed: u64) -> impl Iterator<Item = Self> {
        let cases = Self::suite().into_iter().flat_map(|test| test.cases);
        let in_suite: HashSet<_> = cases.map(|case| case.puzzle).collect();
        shuffled(seed).filter(move |board| !in_suite.contains(board))
    }

    fn groups_by_size(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        let by_answer = shuffled(seed).into_group_map_by(answer);
        by_answer.into_iter().sorted_by_key(|group| group.0).map(|(_, boards)| boards.into_iter())
    }

    fn diagnostic_cases(&self, seed: u64) -> impl Iterator<Item = Self> {
        shuffled(seed).filter(|board| answer(board) <= 10)
    }

    fn is_legal(&self) -> bool {
        self.floor() == Floor::JUDGE
    }

    fn complexity(&self) -> (usize, usize) {
        (answer(self) as usize, 0)
    }

    fn work(&self) -> usize {
        1
    }

    fn read(input: impl Read) -> Result<(Vec<Self>, Option<Diagnostic>), ReadError> {
        let mut reader = Reader::new(input, Floor::JUDGE);
        Ok((reader.by_ref().collect::<Result<_, _>>()?, io_format::Cases::remark(&reader).cloned()))
    }

    fn input(cases: &[Self]) -> String {
        written(|out| write_input(out, cases))
    }

    fn output_line(answer: u32) -> String {
        written(|out| write_optimum(out, answer))
    }
}

fn shuffled(seed: u64) -> impl Iterator<Item = Position> {
    Generator::new(seed).shuffled(all_boards(Floor::JUDGE).collect()).into_iter()
}
