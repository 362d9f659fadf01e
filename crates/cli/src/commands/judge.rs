//! `gridsolve judge`.

mod answers;
mod report;
mod test_files;

use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use tester::{Test, Verdict};

use super::Puzzle;
use crate::options::solution::{SolutionArgs, positive_seconds};
use crate::status::{CommandError, Status};
use crate::submission::json::{Json, JudgedTest};
use crate::submission::{Drawable, Finding, Submission, text};
use crate::terminal::progress::Progress;
use report::Row;

/// The tests are given, so a seed decides only the cases on which a cause is checked.
const SEED: u64 = 1;

const EXAMPLES: &str = "\
Examples:
  gridsolve judge roses mine.cpp
  gridsolve judge roses --tests roses-wa-1.in mine.py
  gridsolve judge fleas --tests data --time-limit 2 --memory-limit 128 -- ./a.out";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "gridsolve judge [OPTIONS] <PUZZLE> <SOURCE | -- PROGRAM...>")]
pub(crate) struct Args {
    /// The puzzle that the program solves
    puzzle: Puzzle,

    /// An input, or a folder of NAME.in files; may be repeated [default: the built-in suite]
    #[arg(long, value_name = "FILE|DIR")]
    tests: Vec<PathBuf>,

    /// The CPU time for a whole input, in place of --timeout for each case
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds, allow_negative_numbers = true)]
    #[arg(conflicts_with = "timeout")]
    time_limit: Option<Duration>,

    #[command(flatten)]
    solution: SolutionArgs,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    match args.puzzle {
        Puzzle::Fleas => judge::<fleas::Position>(&args),
        Puzzle::Roses => judge::<roses::Garden>(&args),
    }
}

fn judge<P: Drawable>(args: &Args) -> Result<Status, CommandError> {
    let solution = args.solution.solution()?;
    let mut are_proven = true;
    let tests = match args.tests.is_empty() {
        true => tester::suite::<P>(),
        false => test_files::read(&args.tests, |doubt| {
            are_proven = false;
            doubt.print_warning();
        })?,
    };
    let mut options = args.solution.options(SEED);
    options.time_limit = args.time_limit;

    let (progress, rows) = (Progress::new(), RefCell::new(Vec::new()));
    let width = tests.iter().map(|test| test.name.chars().count()).max().unwrap_or(0);
    let judged = |test: &Test<P>, verdict, usage| {
        let row = Row { name: test.name.clone(), verdict, usage };
        if !args.solution.json {
            // If this cannot be written, neither can the report, which says so.
            progress.suspend(|| _ = anstream::stdout().write_all(row.line(width).as_bytes()));
        }
        rows.borrow_mut().push(row);
    };
    let status = Submission { solution, options, tests: &tests, progress: &progress }.run(
        |program| tester::judge(program, &tests, options, judged),
        |finding| args.describe(finding, &rows.borrow(), tests.len()),
    )?;
    let rests_on_answers = |row: &Row| matches!(row.verdict, None | Some(Verdict::WrongAnswer));
    let rows = rows.into_inner();
    let is_in_doubt = !are_proven && !rows.is_empty() && rows.iter().all(rests_on_answers);
    Ok(if is_in_doubt { Status::Unproven } else { status })
}

impl Args {
    /// The report, given a row for each of the `tests` that was run.
    fn describe<P: Drawable>(&self, finding: &Finding<P>, rows: &[Row], tests: usize) -> String {
        if self.solution.json {
            let mut json = Json::new(finding, None);
            let tests = rows.iter().map(|row| JudgedTest::new(&row.name, row.verdict, row.usage));
            json.tests = Some(tests.collect());
            return json.line();
        }
        let (report, sanitizers) = match finding {
            Finding::CompileError(messages) => return text::compile_error(messages),
            Finding::Tested(report, pass) => (report, text::sanitizers(report, *pass)),
        };
        match &report.fault {
            None => format!("\n{}{sanitizers}", report::passed(report, rows)),
            Some(fault) => {
                let check = self.solution.checking_a_fix(P::NAME, &self.tests, self.time_limit);
                format!("\n{}{sanitizers}\n{check}", report::failed(fault, rows, tests))
            }
        }
    }
}
