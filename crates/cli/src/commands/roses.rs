//! `gridsolve roses`.

use std::io::{self, Read, Write};

use io_format::roses::{Reader, write_answer, write_optimum};
use io_format::{AnswerFormat, Diagnostic};
use roses::{Bounds, Garden, Outcome, Solver};

use crate::solve::{Problem, SolveArgs};
use crate::status::{CommandError, Status};

const EXAMPLES: &str = "\
Examples:
  gridsolve roses gardens.in
  echo '3 .R. RP. ...' | gridsolve roses --show-moves
  gridsolve roses large.in --time-limit 10 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    solve: SolveArgs,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    let solver = Solver::with_limits(args.solve.limits());
    args.solve.run(Roses { solver })
}

struct Roses {
    solver: Solver,
}

impl Problem for Roses {
    type Case = Garden;
    type Reader<R: Read> = Reader<R>;

    fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input)
    }

    fn trailing_input<R: Read>(reader: Reader<R>) -> io::Result<Option<Diagnostic>> {
        reader.trailing_input()
    }

    fn is_judge_sized(garden: &Garden) -> bool {
        garden.side() <= Garden::JUDGE_SIDE
    }

    #[inline]
    fn instant_optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.solver.instant_optimum(garden)
    }

    fn solve(&mut self, garden: &Garden, progress: impl FnMut(Bounds)) -> Outcome {
        self.solver.solve_with_progress(garden, progress)
    }

    #[inline]
    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()> {
        write_optimum(out, optimum)
    }

    fn write_answer(
        out: &mut impl Write,
        format: AnswerFormat,
        number: u64,
        garden: &Garden,
        outcome: &Outcome,
    ) -> io::Result<()> {
        write_answer(out, format, number, garden, outcome)
    }
}
