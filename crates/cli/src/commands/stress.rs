//! `gridsolve stress`.

mod report;
mod save;

use std::path::PathBuf;
use std::time::Duration;

use tester::Options;
use tester::process::CommandLine;

use super::Puzzle;
use crate::options::limits::seconds;
use crate::options::seed::SeedArg;
use crate::options::solution::SolutionArgs;
use crate::status::{CommandError, Status};
use crate::submission::json::{Json, UsageJson};
use crate::submission::{Drawable, Finding, Submission, text};
use crate::terminal::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  gridsolve stress roses mine.cpp
  gridsolve stress fleas --memory-limit 128 -- ./a.out
  gridsolve stress roses --time 60 --out test -- pypy3 roses.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "gridsolve stress [OPTIONS] <PUZZLE> <SOURCE | -- PROGRAM...>")]
pub(crate) struct Args {
    /// The puzzle that the program solves
    puzzle: Puzzle,

    #[command(flatten)]
    seed: SeedArg,

    /// How long to try generated cases; the suite and shrinking come on top [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// Where to save a failing input and its right output [default: the current folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    solution: SolutionArgs,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    match args.puzzle {
        Puzzle::Fleas => test::<fleas::Position>(&args),
        Puzzle::Roses => test::<roses::Garden>(&args),
    }
}

fn test<P: Drawable>(args: &Args) -> Result<Status, CommandError> {
    if let Some(folder) = args.out.as_ref().filter(|out| out.exists() && !out.is_dir()) {
        return Err(CommandError::new(format_args!("--out: {} is not a folder", folder.display())));
    }
    let solution = args.solution.solution()?;
    let mut options = args.solution.options(args.seed.or_fresh());
    options.time = args.time.unwrap_or(options.time);

    Submission { solution, options, tests: &tester::suite::<P>(), progress: &Progress::new() }.run(
        |program| tester::stress(program, options),
        |finding| args.save_and_describe(finding, &options),
    )
}

impl Args {
    fn save_and_describe<P: Drawable>(&self, finding: &Finding<P>, options: &Options) -> String {
        let folder = self.out.clone().unwrap_or_default();
        let report = finding.report();
        let saved = report.and_then(|it| save::save(&folder, it.fault.as_ref()?));
        if self.solution.json {
            let mut json = Json::new(finding, saved.as_deref());
            json.seed = Some(options.seed);
            json.start_up = report.and_then(|it| it.measurements.start_up).map(UsageJson::from);
            json.slowest_case =
                report.and_then(|it| it.measurements.slowest_case).map(UsageJson::from);
            return json.line();
        }
        let (report, sanitizers) = match finding {
            Finding::CompileError(messages) => return text::compile_error(messages),
            Finding::Tested(report, pass) => (report, text::sanitizers(report, *pass)),
        };
        match &report.fault {
            None => report::passed(report) + &sanitizers,
            Some(fault) => {
                let next_steps = self.next_steps(P::NAME, options.seed, saved);
                format!("{}{sanitizers}\n{next_steps}", report::failed(fault))
            }
        }
    }

    fn next_steps(&self, puzzle: &str, seed: u64, saved: Option<PathBuf>) -> String {
        let mut stress =
            CommandLine::new("gridsolve").args(["stress", puzzle, "--seed", &seed.to_string()]);
        if let Some(time) = self.time {
            stress = stress.arg("--time").arg(time.as_secs_f64().to_string());
        }
        let repeat = format!("To repeat this run: {}", self.solution.command(stress));
        let Some(input) = saved else { return repeat };
        let check = self.solution.checking_a_fix(puzzle, std::slice::from_ref(&input), None);
        report::saved_as(&input) + &repeat + &check
    }
}
