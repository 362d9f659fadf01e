//! `gridsolve fleas`.

use std::io::{self, Read, Write};

use fleas::{Bounds, Floor, Outcome, Position, Solver};
use io_format::fleas::{Reader, parse_size, write_answer, write_optimum};
use io_format::{AnswerFormat, Diagnostic};

use crate::solve::{Problem, SolveArgs};
use crate::status::{CommandError, Status};

const EXAMPLES: &str = "\
Examples:
  gridsolve fleas boards.in
  echo '1 ...X XXXX D..X ....' | gridsolve fleas --show-moves
  gridsolve fleas large.in --size 16x16 --time-limit 2 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The columns and rows of the floor, up to 256 tiles
    #[arg(long, value_name = "WxH", default_value = "4x4", value_parser = parse_size)]
    size: Floor,

    #[command(flatten)]
    solve: SolveArgs,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    let solver = Solver::with_limits(args.solve.limits());
    args.solve.run(Fleas { floor: args.size, solver })
}

struct Fleas {
    floor: Floor,
    solver: Solver,
}

impl Problem for Fleas {
    type Case = Position;
    type Reader<R: Read> = Reader<R>;

    fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input, self.floor)
    }

    fn trailing_input<R: Read>(reader: Reader<R>) -> io::Result<Option<Diagnostic>> {
        reader.trailing_input()
    }

    fn is_judge_sized(board: &Position) -> bool {
        board.floor() == Floor::JUDGE
    }

    #[inline]
    fn instant_optimum(&mut self, board: &Position) -> Option<u32> {
        self.solver.instant_optimum(board)
    }

    fn solve(&mut self, board: &Position, progress: impl FnMut(Bounds)) -> Outcome {
        self.solver.solve_with_progress(board, progress)
    }

    /// Kept out of line, so that its loop has the registers to itself.
    #[inline(never)]
    fn answer_at_hand<R: Read>(
        &mut self,
        reader: &mut Reader<R>,
        out: &mut impl Write,
    ) -> io::Result<u64> {
        let mut written = Ok(());
        let answered = reader.take_at_hand(
            #[inline(always)]
            |board| {
                let Some(optimum) = self.solver.instant_optimum(board) else { return false };
                write_optimum(out, optimum).map_err(|error| written = Err(error)).is_ok()
            },
        );
        written.map(|()| answered)
    }

    #[inline]
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()> {
        write_optimum(out, optimum)
    }

    fn write_answer(
        out: &mut impl Write,
        format: AnswerFormat,
        number: u64,
        _: &Position,
        outcome: &Outcome,
    ) -> io::Result<()> {
        write_answer(out, format, number, outcome)
    }
}
