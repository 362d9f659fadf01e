//! The `gridsolve` command: arguments, files and terminals.

mod commands;
mod files;
mod heap;
mod options;
mod solve;
mod status;
mod submission;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

const AFTER_HELP: &str = "\
Examples:
  gridsolve solve cases.in                  The judge's answers
  gridsolve explain gardens.in              A picture of the best path
  gridsolve stress roses mine.cpp           The smallest input that breaks a program

Exit status:
  0  Success
  1  A check found a fault
  2  Bad usage or bad input
  3  A search ended without a proof";

/// Exact solvers for Curious Fleas (UVa 11329) and Be Wary of Roses (UVa 10798)
#[derive(Parser)]
#[command(name = "gridsolve", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let args = Vec::from_iter(std::env::args_os().skip(1));
    // `stress` and `judge` start a copy of this program to watch each run.
    if args == [tester::process::SUPERVISE] {
        return tester::process::supervise().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    heap::share_between_threads();
    let parsed = Cli::command().try_get_matches();
    let matches = parsed.unwrap_or_else(|error| terminal::usage::with_tip(error, &args).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let (_, matches) = matches.subcommand().expect("a command is required");
    let status = cli.command.run(matches).unwrap_or_else(|error| error.report());
    ExitCode::from(status as u8)
}
