//! `gridsolve validate`.

use std::io::{self, Write};
use std::path::PathBuf;

use io_format::Diagnostic;

use super::Puzzle;
use crate::files::input::Input;
use crate::status::{CommandError, Status};
use crate::terminal::message::{counted, escape};

/// This many departures are shown in their lines; the rest get one line each.
const SHOWN_IN_FULL: u64 = 10;

const EXAMPLES: &str = "\
Examples:
  gridsolve validate roses secret/07.in
  gridsolve gen fleas | gridsolve validate fleas --icpc";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    puzzle: Puzzle,

    /// The input; without it, or with -, standard input
    file: Option<PathBuf>,

    /// Exit 42 if valid and 43 if not, as an ICPC input validator does
    #[arg(long)]
    icpc: bool,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    let input = Input::open(args.file.as_deref())?;
    let mut departures = 0;
    let report = |diagnostic: Diagnostic| {
        departures += 1;
        match departures {
            ..=SHOWN_IN_FULL => input.message(&diagnostic).print_error(),
            _ => input.message(&diagnostic).brief().print_error(),
        }
    };
    let cases = match args.puzzle {
        Puzzle::Fleas => io_format::fleas::validate(&input, report),
        Puzzle::Roses => io_format::roses::validate(&input, report),
    };
    let cases = cases.map_err(|error| input.error(error))?;

    let (verdict, status, icpc_status) = match departures {
        0 => (format!("valid, {}", counted(cases, "case")), Status::Success, Status::IcpcValid),
        _ => (
            format!("invalid, {}", counted(departures, "error")),
            Status::CheckFailed,
            Status::IcpcInvalid,
        ),
    };
    match writeln!(io::stdout(), "{}: {verdict}", escape(input.name()))
        .map_err(CommandError::output)
    {
        // The status is the verdict too, and a closed pipe must not turn it into success.
        Ok(()) | Err(CommandError::ClosedPipe) => Ok(if args.icpc { icpc_status } else { status }),
        Err(error) => Err(error),
    }
}
