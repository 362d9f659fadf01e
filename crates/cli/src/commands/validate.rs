//! `gridsolve validate`.

mod departures;

use std::io;
use std::path::{Path, PathBuf};

use fleas::Floor;
use io_format::fleas::parse_size;
use roses::Garden;

use super::Puzzle;
use crate::files::folder;
use crate::files::input::Input;
use crate::status::{CommandError, Status, print_line};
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
    let mut statuses = Vec::new();
    let standard_input = args.paths.is_empty().then(|| PathBuf::from("-"));
    // An input that cannot be read is reported at once, and does not stop the others.
    for path in args.paths.iter().chain(&standard_input) {
        let check = |file: &PathBuf| args.check(file).unwrap_or_else(|error| error.report());
        match folder::inputs_at(path) {
            Ok(files) => statuses.extend(files.iter().map(check)),
            Err(error) => statuses.push(error.report()),
        }
    }
    let valid = statuses.iter().filter(|&&status| status == Status::Success).count();
    if statuses.len() > 1 {
        print_line(format_args!("{valid} of {} inputs are valid", statuses.len()))?;
    }
    Ok(match (valid == statuses.len(), args.icpc) {
        _ if statuses.contains(&Status::Refused) => Status::Refused,
        (true, false) => Status::Success,
        (true, true) => Status::IcpcValid,
        (false, false) => Status::CheckFailed,
        (false, true) => Status::IcpcInvalid,
    })
}

impl Args {
    /// Prints the errors and the verdict for one input.
    fn check(&self, path: &Path) -> Result<Status, CommandError> {
        let input = Input::open(path)?;
        let mut departures = Departures::default();
        let cases = self.validate(&input, &mut departures);
        departures.print(&input);
        let cases = cases.map_err(|error| input.error(error))?;

        let (verdict, status) = match departures.count() {
            0 => (format!("valid, {}", counted(cases, "case")), Status::Success),
            errors => (format!("invalid, {}", counted(errors, "error")), Status::CheckFailed),
        };
        print_line(format_args!("{}: {verdict}", escape(input.name())))?;
        Ok(status)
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
