//! The judge's Curious Fleas. There are few enough boards to try them all.

use fleas::{Floor, Position, Solver};
use io_format::AnswerFormat;
use io_format::fleas::{Reader, write_answer, write_input, write_optimum};
use itertools::{Itertools, chain};

use super::Problem;
use crate::Mistake;
use crate::generate::{Generator, all_boards};
use crate::puzzle::written;

const SAMPLE: &str = "2  ...X XXXX D..X ....  DX.X .X.. ..X. X..X";

/// One board needs a flea to land on a flea, and one is known to defeat a solver that trusts a hash.
const TRAPS: &str = "2  DXXX XX.. X... ....  D... X... XX.X X.X.";

impl Problem for Position {
    const LEGAL_CASES: Option<usize> = Some(80_080);

    const MISTAKES: &[Mistake<Self>] = Mistake::FLEAS;

    fn sample() -> Vec<Self> {
        read(SAMPLE)
    }

    /// The traps, a board of each answer, and then every other board once.
    fn schedule(seed: u64) -> impl Iterator<Item = Self> {
        let boards = shuffled(seed);
        let one_of_each = boards.iter().copied().unique_by(answer).sorted_by_key(answer);
        let sample = Self::sample();
        chain!(read(TRAPS), one_of_each, boards).unique().filter(move |it| !sample.contains(it))
    }

    fn tiers(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        let by_answer = shuffled(seed).into_iter().into_group_map_by(answer);
        by_answer.into_iter().sorted_by_key(|tier| tier.0).map(|(_, boards)| boards.into_iter())
    }

    fn moderate(seed: u64) -> impl Iterator<Item = Self> {
        shuffled(seed).into_iter().filter(|board| answer(board) <= 11)
    }

    fn size(&self) -> (usize, usize) {
        (answer(self), 0)
    }

    fn work(&self) -> usize {
        1
    }

    fn input(cases: &[Self]) -> String {
        written(|out| write_input(out, cases))
    }

    fn output_line(answer: Option<u32>) -> String {
        written(|out| match answer {
            Some(moves) => write_optimum(out, moves),
            None => write_answer(out, AnswerFormat::Judge, 1, &fleas::Outcome::Impossible),
        })
    }
}

fn read(input: &str) -> Vec<Position> {
    Reader::new(input.as_bytes(), Floor::JUDGE).try_collect().expect("a legal input")
}

fn shuffled(seed: u64) -> Vec<Position> {
    Generator::new(seed).shuffled(all_boards(Floor::JUDGE).collect())
}

fn answer(board: &Position) -> usize {
    Solver::new().instant_optimum(board).unwrap_or(u32::MAX) as usize
}
