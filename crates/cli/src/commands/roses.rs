//! `gridsolve roses`.

use std::path::PathBuf;

use io_format::Gardens;

use crate::files::overwrite::Overwrite;
use crate::solve::answer::JudgeArgs;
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
    solve: JudgeArgs,

    /// Write a proof of each answer, for `gridsolve verify` to check
    #[arg(long, conflicts_with = "reference")]
    proof: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    match &args.proof {
        Some(path) => args.solve.run_with_proof(path, args.overwrite),
        None => args.solve.run(Gardens::JUDGE),
    }
}
