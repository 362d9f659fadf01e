//! How each judge's input is read and its answers are written. Nothing here solves.

use std::io::{self, Read, Write};

use fleas::{Floor, Position};
use grid_core::Outcome;
use io_format::{AnswerFormat, Diagnostic, ReadError};
use roses::Garden;

use crate::solve::Difficulty;

/// Gardens this large would take too much memory while they wait in a queue.
const LARGE_SIDE: usize = 1024;

/// The reader and the writers of one judge's problem, from `io-format`.
pub(crate) trait Format {
    type Case;
    type Reader<R: Read>: Iterator<Item = Result<Self::Case, ReadError>>;

    fn reader<R: Read>(&self, input: R) -> Self::Reader<R>;

    /// Adds the lines of the cases that `reader` has buffered, for as long as `optimum` knows their
    /// answers, and returns their number. This is for cases that cost less than a call of `next`.
    fn answer_buffered<R: Read>(
        &mut self,
        _reader: &mut Self::Reader<R>,
        _optimum: impl FnMut(&Self::Case) -> Option<u32>,
        _out: &mut Vec<u8>,
    ) -> u64 {
        0
    }

    /// A warning about whatever follows the last case.
    fn trailing_input<R: Read>(reader: Self::Reader<R>) -> io::Result<Option<Diagnostic>>;

    /// How long it may take to answer `case` in this `form`.
    fn difficulty(case: &Self::Case, form: AnswerFormat) -> Difficulty;

    /// Writes the judge's line for a proven answer.
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()>;

    /// Writes the line for any outcome of the case that has this `number`.
    fn write_answer(
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        case: &Self::Case,
        outcome: &Outcome,
    ) -> io::Result<()>;
}

/// The format of Curious Fleas.
pub(crate) struct Boards {
    floor: Floor,
    /// Room for the answers to a full buffer of boards.
    optima: [u8; 4096],
}

impl Boards {
    pub(crate) fn on(floor: Floor) -> Self {
        Self { floor, optima: [0; _] }
    }
}

impl Format for Boards {
    type Case = Position;
    type Reader<R: Read> = io_format::fleas::Reader<R>;

    fn reader<R: Read>(&self, input: R) -> Self::Reader<R> {
        Self::Reader::new(input, self.floor)
    }

    fn answer_buffered<R: Read>(
        &mut self,
        reader: &mut Self::Reader<R>,
        mut optimum: impl FnMut(&Position) -> Option<u32>,
        out: &mut Vec<u8>,
    ) -> u64 {
        let mut slots = self.optima.iter_mut();
        let taken = reader.take_at_hand(
            #[inline(always)]
            move |board| {
                let Some(Ok(moves)) = optimum(board).map(u8::try_from) else { return false };
                slots.next().map(|slot| *slot = moves).is_some()
            },
        );
        io_format::fleas::write_optima(out, &self.optima[..taken as usize]);
        taken
    }

    fn trailing_input<R: Read>(reader: Self::Reader<R>) -> io::Result<Option<Diagnostic>> {
        reader.trailing_input()
    }

    #[inline]
    fn difficulty(board: &Position, form: AnswerFormat) -> Difficulty {
        match (board.floor() == Floor::JUDGE, form) {
            (true, AnswerFormat::Judge) => Difficulty::Lookup,
            (true, _) => Difficulty::Quick,
            (false, _) => Difficulty::Search,
        }
    }

    #[inline]
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()> {
        io_format::fleas::write_optimum(out, optimum)
    }

    fn write_answer(
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        _: &Position,
        outcome: &Outcome,
    ) -> io::Result<()> {
        io_format::fleas::write_answer(out, form, number, outcome)
    }
}

/// The format of Be Wary of Roses.
pub(crate) struct Gardens;

impl Format for Gardens {
    type Case = Garden;
    type Reader<R: Read> = io_format::roses::Reader<R>;

    fn reader<R: Read>(&self, input: R) -> Self::Reader<R> {
        Self::Reader::new(input)
    }

    fn trailing_input<R: Read>(reader: Self::Reader<R>) -> io::Result<Option<Diagnostic>> {
        reader.trailing_input()
    }

    #[inline]
    fn difficulty(garden: &Garden, _: AnswerFormat) -> Difficulty {
        match garden.side() {
            ..=Garden::JUDGE_SIDE => Difficulty::Quick,
            side if side < LARGE_SIDE => Difficulty::Search,
            _ => Difficulty::Large,
        }
    }

    #[inline]
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()> {
        io_format::roses::write_optimum(out, optimum)
    }

    fn write_answer(
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        garden: &Garden,
        outcome: &Outcome,
    ) -> io::Result<()> {
        io_format::roses::write_answer(out, form, number, garden, outcome)
    }
}
