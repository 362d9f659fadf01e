//! `gridsolve roses`.

use std::path::PathBuf;

use roses::Solver;

use crate::solve::judge::SolveArgs;
use crate::solve::judge::format::Gardens;
use crate::status::{CommandError, Status};

const EXAMPLES: &str = "\
Examples:
  gridsolve roses gardens.in
  echo '3 .R. RP. ...' | gridsolve roses --show-moves
  gridsolve roses large.in --time-limit 10 --json
  gridsolve roses large.in --proof large.proof";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    solve: SolveArgs,

    /// Write a proof of each answer, for `gridsolve verify` to check
    #[arg(long, conflicts_with = "reference")]
    proof: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    match &args.proof {
        Some(path) => args.solve.run_with_proof(path),
        None => args.solve.run::<Solver, _>(Gardens),
    }
}
