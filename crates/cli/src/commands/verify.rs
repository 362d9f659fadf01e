//! `gridsolve verify`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use grid_core::Outcome;
use io_format::AnswerFormat;
use io_format::proof::{self, Record};
use io_format::roses::{Reader, write_answer};
use roses::Garden;

use crate::files::input::Input;
use crate::files::is_dash;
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
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    if is_dash(&args.input) && is_dash(&args.proof) {
        return Err(CommandError::new("only one of INPUT and PROOF can be standard input"));
    }
    let (input, proofs) = (Input::open(Some(&args.input))?, Input::open(Some(&args.proof))?);
    let progress = Progress::new();
    let status = verify(&input, &proofs, &progress);
    progress.clear();
    status
}

fn verify(input: &Input, proofs: &Input, progress: &Progress) -> Result<Status, CommandError> {
    let (mut gardens, mut records) = (Reader::new(input), proof::Reader::new(proofs));
    let mut status = Status::Success;
    for case in 1.. {
        let about_case = |text: &dyn Display| {
            Message::new(format_args!("{}: case {case}: {text}", proofs.name()))
        };
        let garden = gardens.next().transpose().map_err(|error| input.error(error))?;
        let record = records.next().transpose().map_err(|error| proofs.error(error))?;
        progress.show(|| format!("checking case {case}"));
        let checked = match (garden, record) {
            (None, None) => break,
            (None, Some(_)) => Err("the input ends before this case".to_owned()),
            (Some(_), None) => Err("the proof ends before this case".to_owned()),
            (Some(garden), Some(record)) => check(case, &garden, record).map(|it| (garden, it)),
        };
        let (garden, outcome) = match checked {
            Ok(checked) => checked,
            Err(reason) => {
                progress.suspend(|| about_case(&reason).print_error());
                return Ok(Status::CheckFailed);
            }
        };
        progress.suspend(|| print_answer(case, &garden, &outcome))?;
        if outcome.optimum().is_none() {
            status = Status::Unproven;
            let warning = about_case(&"there is no proof, because the search was cut short");
            progress.suspend(|| warning.print_warning());
        }
    }
    if !input.is_terminal()
        && let Some(more) = gardens.trailing_input().map_err(|error| input.error(error))?
    {
        progress.suspend(|| input.message(&more).print_warning());
    }
    Ok(status)
}

/// What `record` proves about `garden`, or why it is rejected.
fn check(case: u64, garden: &Garden, record: Record) -> Result<Outcome, String> {
    if record.case != case {
        return Err(format!("it is missing, and case {} is in its place", record.case));
    }
    let Some((solution, steps)) = record.claim else {
        return Ok(Outcome::Bounded { lower: 0, best: None });
    };
    oracle::check_proof(garden, &solution, &steps).map_err(|rejection| rejection.to_string())?;
    Ok(Outcome::Optimal(solution))
}

fn print_answer(case: u64, garden: &Garden, outcome: &Outcome) -> Result<(), CommandError> {
    let mut out = io::stdout().lock();
    let written = write_answer(&mut out, AnswerFormat::Judge, case, garden, outcome);
    ignore_closed_pipe(written.and_then(|()| out.flush()).map_err(CommandError::output))
}
