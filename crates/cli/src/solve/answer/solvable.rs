//! Which solver answers each judge's format, and how long a case takes it.

use std::io::Read;

use fleas::{Floor, Position};
use grid_core::Solve;
use io_format::{AnswerFormat, Boards, Format, Gardens};
use roses::Garden;

use crate::solve::{Difficulty, Worker};

/// Gardens this large would take too much memory while they wait in a queue.
const LARGE_SIDE: usize = 1024;

/// More boards than a reader's buffer holds.
const MOST_AT_HAND: usize = 4096;

/// A judge's format, and the solver for its cases.
pub(crate) trait Solvable: Format<Case: oracle::Puzzle> + Sync {
    type Solver: Solve<Puzzle = Self::Case>;

    /// How long it may take to answer `case` in this `form`.
    fn difficulty(case: &Self::Case, form: AnswerFormat) -> Difficulty;

    /// Adds the lines of the cases that `reader` has buffered, for as long as they need no search,
    /// and returns their number. This is for cases that cost less than a call of `next`.
    fn answer_at_hand(
        _reader: &mut Self::Reader<impl Read>,
        _worker: &mut Worker<Self::Solver>,
        _out: &mut Vec<u8>,
    ) -> u64 {
        0
    }
}

impl Solvable for Boards {
    type Solver = fleas::Solver;

    #[inline]
    fn difficulty(board: &Position, form: AnswerFormat) -> Difficulty {
        match (board.floor() == Floor::JUDGE, form) {
            (true, AnswerFormat::Judge) => Difficulty::Lookup,
            (true, _) => Difficulty::Quick,
            (false, _) => Difficulty::Search,
        }
    }

    fn answer_at_hand(
        reader: &mut Self::Reader<impl Read>,
        worker: &mut Worker<fleas::Solver>,
        out: &mut Vec<u8>,
    ) -> u64 {
        let mut optima = [0; MOST_AT_HAND];
        let mut slots = optima.iter_mut();
        let taken = reader.take_at_hand(
            #[inline(always)]
            move |board| {
                let Some(Ok(moves)) = worker.instant_optimum(board).map(u8::try_from) else {
                    return false;
                };
                slots.next().map(|slot| *slot = moves).is_some()
            },
        );
        io_format::fleas::write_optima(out, &optima[..taken as usize]);
        taken
    }
}

impl Solvable for Gardens {
    type Solver = roses::Solver;

    #[inline]
    fn difficulty(garden: &Garden, _: AnswerFormat) -> Difficulty {
        match garden.side() {
            ..=Garden::JUDGE_SIDE => Difficulty::Quick,
            side if side < LARGE_SIDE => Difficulty::Search,
            _ => Difficulty::Large,
        }
    }
}
