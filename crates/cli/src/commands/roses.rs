//! `gridsolve roses`.

use roses::Solver;

use crate::solve::judge::SolveArgs;
use crate::solve::judge::format::Gardens;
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
    args.solve.run::<Solver, _>(Gardens)
}
