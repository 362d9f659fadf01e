//! `gridsolve validate`.

mod departures;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fleas::Floor;
use io_format::fleas::parse_size;
use roses::Garden;

use super::Puzzle;
use crate::files::folder;
use crate::files::input::Input;
use crate::status::{CommandError, Status, ignore_closed_pipe};
use crate::terminal::usage::SIZE_IS_FOR_FLEAS;
use departures::Departures;
use explain::counted;
use io_format::escape;

const EXAMPLES: &str = "\
Examples:
  gridsolve validate roses secret/07.in
  gridsolve validate roses data
  gridsolve validate roses large.in --max-side 101 --max-cases 20
  gridsolve gen fleas | gridsolve validate fleas --icpc";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    puzzle: Puzzle,

    /// Inputs, and folders of NAME.in files; without any, or with -, standard input
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,

    /// Fleas only: the columns and rows of every board [default: 4x4]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Floor>,

    /// Roses only: the largest size of a garden [default: 21]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Garden::MAX_SIDE as i64))]
    max_side: Option<u16>,

    /// The most cases that the input may have [default: no limit]
    #[arg(long, value_name = "K")]
    max_cases: Option<u64>,

    /// Exit 42 if all are valid and 43 if not, as an ICPC input validator does
    #[arg(long)]
    icpc: bool,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    args.check_options()?;
    let mut tally = Tally::default();
    let standard_input = args.paths.is_empty().then(|| PathBuf::from("-"));
    for path in args.paths.iter().chain(&standard_input) {
        match folder::inputs_at(path) {
            Ok(files) => files.iter().for_each(|file| tally.add(args.check(file))),
            Err(error) => tally.add(Err(error)),
        }
    }
    let Tally { valid, invalid, unread } = tally;
    if valid + invalid + unread > 1 {
        print(format_args!("{valid} of {} inputs are valid", valid + invalid + unread))?;
    }
    Ok(match (invalid, args.icpc) {
        _ if unread > 0 => Status::Refused,
        (0, false) => Status::Success,
        (0, true) => Status::IcpcValid,
        (_, false) => Status::CheckFailed,
        (_, true) => Status::IcpcInvalid,
    })
}

/// How many inputs had each result.
#[derive(Default)]
struct Tally {
    valid: u64,
    invalid: u64,
    unread: u64,
}

impl Tally {
    /// An input that cannot be read is reported at once, and does not stop the others.
    fn add(&mut self, is_valid: Result<bool, CommandError>) {
        match is_valid {
            Ok(true) => self.valid += 1,
            Ok(false) => self.invalid += 1,
            Err(error) => {
                error.report();
                self.unread += 1;
            }
        }
    }
}

fn print(line: impl Display) -> Result<(), CommandError> {
    ignore_closed_pipe(writeln!(io::stdout(), "{line}").map_err(CommandError::output))
}

impl Args {
    /// Prints the errors and the verdict for one input, and tells whether it is valid.
    fn check(&self, path: &Path) -> Result<bool, CommandError> {
        let input = Input::open(Some(path))?;
        let mut departures = Departures::default();
        let cases = self.validate(&input, &mut departures);
        departures.print(&input);
        let cases = cases.map_err(|error| input.error(error))?;

        let verdict = match departures.count() {
            0 => format!("valid, {}", counted(cases, "case")),
            errors => format!("invalid, {}", counted(errors, "error")),
        };
        print(format_args!("{}: {verdict}", escape(input.name())))?;
        Ok(departures.count() == 0)
    }

    fn check_options(&self) -> Result<(), CommandError> {
        match self.puzzle {
            Puzzle::Fleas if self.max_side.is_some() => {
                Err(CommandError::new("--max-side is for roses only; for fleas, pass --size WxH"))
            }
            Puzzle::Roses if self.size.is_some() => Err(CommandError::new(SIZE_IS_FOR_FLEAS)),
            _ => Ok(()),
        }
    }

    /// Returns the number of cases in `input`.
    fn validate(&self, input: &Input, departures: &mut Departures) -> io::Result<u64> {
        let report = |departure| departures.add(departure);
        match self.puzzle {
            Puzzle::Fleas => {
                let mut allowed = io_format::fleas::Constraints::default();
                allowed.floor = self.size.unwrap_or(allowed.floor);
                allowed.max_cases = self.max_cases.unwrap_or(allowed.max_cases);
                io_format::fleas::validate(input, allowed, report)
            }
            Puzzle::Roses => {
                let mut allowed = io_format::roses::Constraints::default();
                allowed.max_side = self.max_side.map_or(allowed.max_side, usize::from);
                allowed.max_cases = self.max_cases.unwrap_or(allowed.max_cases);
                io_format::roses::validate(input, allowed, report)
            }
        }
    }
}
