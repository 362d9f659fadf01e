//! Either judge's format, for code that treats the two alike.

use std::fmt::Debug;
use std::io::{self, Read, Write};

use grid_core::Outcome;
use rules::fleas::{Floor, Position};
use rules::roses::Garden;

use crate::{AnswerFormat, Cases, ReadError, fleas, roses};

/// The input and the output of one judge's problem: [`Boards`] or [`Gardens`].
///
/// ```
/// use io_format::{Format, Gardens, ReadError};
///
/// /// The same cases, laid out as in the statement.
/// fn tidied<F: Format>(format: F, text: &str) -> Result<Vec<u8>, ReadError> {
///     let cases: Vec<_> = format.reader(text.as_bytes()).collect::<Result<_, _>>()?;
///     let mut tidy = Vec::new();
///     F::write_input(&mut tidy, &cases)?;
///     Ok(tidy)
/// }
/// assert_eq!(tidied(Gardens::JUDGE, "1 p")?, b"1\nP\n0\n");
/// # Ok::<(), ReadError>(())
/// ```
pub trait Format: Copy {
    /// A board or a garden.
    type Case: Clone + Debug + Eq + Send;
    /// What [`reader`](Self::reader) gives.
    type Reader<R: Read>: Cases + Iterator<Item = Result<Self::Case, ReadError>>;

    /// Reads the cases of `input`, one at a time.
    fn reader<R: Read>(self, input: R) -> Self::Reader<R>;

    /// Writes a whole input.
    fn write_input(out: &mut impl Write, cases: &[Self::Case]) -> io::Result<()>;

    /// Writes the judge's line for a proven answer.
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()>;

    /// Writes the line for any outcome of the case that has this `number`, counted from one.
    fn write_answer(
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        case: &Self::Case,
        outcome: &Outcome,
    ) -> io::Result<()>;
}

/// The format of Curious Fleas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boards {
    /// The size of every board, which the input does not state.
    pub floor: Floor,
    /// Whether the input is rows alone, without the number of boards.
    pub is_bare: bool,
}

impl Boards {
    /// The statement's own format.
    pub const JUDGE: Self = Self::on(Floor::JUDGE);

    /// The statement's format, with boards of another size.
    pub const fn on(floor: Floor) -> Self {
        Self { floor, is_bare: false }
    }
}

impl Format for Boards {
    type Case = Position;
    type Reader<R: Read> = fleas::Reader<R>;

    fn reader<R: Read>(self, input: R) -> Self::Reader<R> {
        fleas::Reader::in_format(self, input)
    }

    fn write_input(out: &mut impl Write, boards: &[Position]) -> io::Result<()> {
        fleas::write_input(out, boards)
    }

    #[inline]
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()> {
        fleas::write_optimum(out, optimum)
    }

    fn write_answer(
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        _: &Position,
        outcome: &Outcome,
    ) -> io::Result<()> {
        fleas::write_answer(out, form, number, outcome)
    }
}

/// The format of Be Wary of Roses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gardens {
    /// Whether a garden may be its rows alone, without its size.
    pub is_bare: bool,
}

impl Gardens {
    /// The statement's own format.
    pub const JUDGE: Self = Self { is_bare: false };
}

impl Format for Gardens {
    type Case = Garden;
    type Reader<R: Read> = roses::Reader<R>;

    fn reader<R: Read>(self, input: R) -> Self::Reader<R> {
        roses::Reader::in_format(self, input)
    }

    fn write_input(out: &mut impl Write, gardens: &[Garden]) -> io::Result<()> {
        roses::write_input(out, gardens)
    }

    #[inline]
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()> {
        roses::write_optimum(out, optimum)
    }

    fn write_answer(
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        garden: &Garden,
        outcome: &Outcome,
    ) -> io::Result<()> {
        roses::write_answer(out, form, number, garden, outcome)
    }
}
