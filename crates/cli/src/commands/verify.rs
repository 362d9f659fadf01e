//! `gridsolve verify`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use explain::advice::{self, Advice};
use grid_core::Outcome;
use io_format::roses::{Reader, write_answer};
use io_format::{AnswerFormat, Cases, proof};
use oracle::{CHECKER_MEMORY, Verdict};
use roses::{Garden, Solve, Solver};

use crate::files::input::Input;
use crate::files::is_dash;
use crate::options::limits::{enforce, mebibytes, seconds, within_machine};
use crate::status::{CommandError, Status, ignore_closed_pipe};
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  gridsolve roses gardens.in --proof gardens.proof
  gridsolve verify gardens.in gardens.proof
  gridsolve roses gardens.in --proof - | gridsolve verify gardens.in -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The gardens; with -, standard input
    input: PathBuf,

    /// The file that `gridsolve roses --proof` wrote for them; with -, standard input
    proof: PathBuf,

    /// Give up the check of a case after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Give up likewise when a check would need more memory than this [default: 8192, or less on a
    /// small machine]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    memory_limit: Option<u64>,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    if is_dash(&args.input) && is_dash(&args.proof) {
        return Err(CommandError::new("only one of INPUT and PROOF can be standard input"));
    }
    let (input, proofs) = (Input::open(&args.input)?, Input::open(&args.proof)?);
    let memory = args.memory_limit.unwrap_or_else(|| within_machine(CHECKER_MEMORY));
    let limits = enforce(memory.try_into().unwrap_or(usize::MAX), args.time_limit);
    let progress = Progress::new();

    let mut reader = Reader::new(&input);
    reader.set_typed(input.is_terminal());
    let gardens = (1..).zip(&mut reader).map(|(case, garden): (u64, _)| {
        let garden = garden.map_err(|error| input.error(error))?;
        progress.show(|| format!("checking case {case}, a garden of {}", garden.side()));
        Ok(garden)
    });
    let records = proof::Reader::new(&proofs).map(|it| it.map_err(|error| proofs.error(error)));
    let solver = |garden: &Garden, limits| Solver::with_limits(limits).solve(garden);

    let mut status = Status::Success;
    for verdict in oracle::verify(gardens, records, limits, solver) {
        let Verdict { case, garden, result } = verdict?;
        let (outcome, warning) = match result {
            Ok(solution) => (Outcome::Optimal(solution), None),
            Err(rejection) => {
                let text = format!("{}: case {case}: {rejection}", proofs.name());
                if rejection.is_fault() {
                    progress.suspend(|| Message::new(text).print_error());
                    return Ok(Status::CheckFailed);
                }
                let advice = rejection.stop().and_then(|it| advice::for_stop(it, limits.memory()));
                let warning = Advice { text, remedy: advice.and_then(|advice| advice.remedy) };
                (Outcome::Bounded { lower: 0, best: None }, Some(Message::advising(warning)))
            }
        };
        let garden = garden.expect("a case without a garden is rejected");
        progress.suspend(|| print_answer(case, &garden, &outcome))?;
        if let Some(warning) = warning {
            status = Status::Unproven;
            progress.suspend(|| warning.print_warning());
        }
    }
    input.remark(&reader).inspect(|remark| progress.suspend(|| remark.print_warning()));
    Ok(status)
}

fn print_answer(case: u64, garden: &Garden, outcome: &Outcome) -> Result<(), CommandError> {
    let mut out = io::stdout().lock();
    let written = write_answer(&mut out, AnswerFormat::Judge, case, garden, outcome);
    ignore_closed_pipe(written.and_then(|()| out.flush()).map_err(CommandError::output))
}
