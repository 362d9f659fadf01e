//! The judge's Curious Fleas. There are few enough boards to try them all.

mod suite;

use std::collections::HashSet;

use fleas::{Floor, Position};
use io_format::Boards;
use itertools::Itertools;
use oracle::Mistake;
use oracle::generate::{Generator, all_boards};

use crate::problem::{Problem, answer};

/// The highest answer that a board has.
const MOST_MOVES: u32 = 17;

impl Problem for Position {
    type Solver = fleas::Solver;
    type Format = Boards;

    const FORMAT: Boards = Boards::JUDGE;
    const NAME: &str = "fleas";
    const NOUN: &str = "board";
    const MEASURE: &str = "answers";
    const LEGAL_CASES: Option<usize> = Some(80_080);
    const MISTAKES: &[Mistake<Self>] = Mistake::FLEAS;
    const WHY_TOO_LOW: &str =
        "makes a roll or a swap that the rules do not allow, or stops too soon";

    fn suite_inputs(seed: Option<u64>) -> Vec<(&'static str, Vec<Self>)> {
        suite::inputs(seed)
    }

    /// Each board that is not in the suite, once.
    fn generated(seed: u64) -> impl Iterator<Item = Self> {
        let in_suite: HashSet<_> = suite::inputs(None).into_iter().flat_map(|it| it.1).collect();
        shuffled(seed).filter(move |board| !in_suite.contains(board))
    }

    fn groups_by_size(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        let by_answer = shuffled(seed).into_group_map_by(answer);
        by_answer.into_iter().sorted_by_key(|group| group.0).map(|(_, boards)| boards.into_iter())
    }

    /// Long boards are slow, so there are just enough to tell whether their length is at fault.
    fn diagnostic_cases(&self, seed: u64) -> impl Iterator<Item = Self> {
        let (short, long): (Vec<_>, Vec<_>) = shuffled(seed).partition(Self::suits_diagnosis);
        let taking = |moves| long.iter().copied().filter(move |board| answer(board) == moves);
        let longest = taking(MOST_MOVES).take(usize::from(!self.suits_diagnosis()));
        let like_this = taking(answer(self) - 1).take(2).chain(taking(answer(self)).take(3));
        like_this.chain(longest).collect_vec().into_iter().chain(short)
    }

    fn suits_diagnosis(&self) -> bool {
        answer(self) <= 10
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
}

fn shuffled(seed: u64) -> impl Iterator<Item = Position> {
    Generator::new(seed).shuffled(all_boards(Floor::JUDGE).collect()).into_iter()
}
