//! `gridsolve stress`.

mod capture;
mod child;
mod interrupt;
mod report;
mod save;
mod strays;
mod subject;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use oracle::stress::{Error, Options};

use super::Puzzle;
use crate::options::limits::seconds;
use crate::options::seed::SeedArg;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;
use child::ChildProgram;
use subject::Subject;

const DEFAULTS: Options = Options::new(0);

const EXAMPLES: &str = "\
Examples:
  gridsolve stress fleas -- ./a.out
  gridsolve stress roses --time 60 --out test -- python3 roses.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the program solves
    puzzle: Puzzle,

    #[command(flatten)]
    seed: SeedArg,

    /// How long to look for a failure; shrinking one comes on top [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// How long the program may take for one case, start-up included [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    /// Where to save a failing input and its right output [default: the current folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// The program and its arguments, which run without a shell
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    match args.puzzle {
        Puzzle::Fleas => test::<fleas::Position>(&args),
        Puzzle::Roses => test::<roses::Garden>(&args),
    }
}

fn test<P: Subject>(args: &Args) -> Result<Status, CommandError> {
    let folder = args.out.clone().unwrap_or_default();
    if folder.exists() && !folder.is_dir() {
        return Err(CommandError::new(format_args!("--out: {} is not a folder", folder.display())));
    }
    let mut options = Options::new(args.seed.or_fresh());
    options.time = args.time.unwrap_or(DEFAULTS.time);
    options.timeout = args.timeout.unwrap_or(DEFAULTS.timeout);

    let tested = ChildProgram::new(&args.program)
        .map_err(Error::from)
        .and_then(|mut program| P::test(&mut program, options));
    let found = tested.map_err(|error| match error {
        Error::Program(error) => child::cannot_run(&args.program[0], &error),
        error => Message::new(error),
    })?;

    let (text, status) = match &found.fault {
        None => (report::passed(&found.coverage), Status::Success),
        Some(fault) => {
            let saved = save::save(&folder, P::NAME, fault);
            let command = args.reproducing(P::NAME, options.seed);
            (report::failed(fault, saved.as_deref(), &command), Status::CheckFailed)
        }
    };
    match write!(anstream::stdout(), "{text}").map_err(CommandError::output) {
        // A closed pipe must not turn a fault into success.
        Ok(()) | Err(CommandError::ClosedPipe) => Ok(status),
        Err(error) => Err(error),
    }
}

impl Args {
    /// The command that repeats this run, quoted for a POSIX shell.
    fn reproducing(&self, puzzle: &str, seed: u64) -> String {
        let mut command = format!("gridsolve stress {puzzle} --seed {seed}");
        for (option, value) in [("--time", self.time), ("--timeout", self.timeout)] {
            command.extend(value.map(|value| format!(" {option} {}", value.as_secs_f64())));
        }
        let words: Vec<_> = self.program.iter().map(|word| word.to_string_lossy()).collect();
        let program = shlex::try_join(words.iter().map(|word| &**word));
        format!("{command} -- {}", program.expect("an argument cannot hold a zero byte"))
    }
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("no program can finish in no time")
}
