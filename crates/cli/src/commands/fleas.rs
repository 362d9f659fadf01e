//! `gridsolve fleas`.

use fleas::Floor;
use io_format::Boards;
use io_format::fleas::parse_size;

use crate::solve::answer::JudgeArgs;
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
    solve: JudgeArgs,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    args.solve.run(Boards::on(args.size))
}
