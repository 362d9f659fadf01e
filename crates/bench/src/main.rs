//! The runner behind `just bench`: times whole processes and prints Markdown tables. Unix only.

mod floors;
mod gardens;
mod judge;
mod measure;
mod proofs;
mod rims;
mod rival;
mod slowest;
mod table;
mod threads;
mod triangles;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, ValueEnum};

use measure::Program;
use rival::Rival;
use table::Table;

/// Time gridsolve as a whole process, beside other programs, and print Markdown tables
#[derive(Parser)]
#[command(after_help = "Examples:
  just bench judge --fleas-baseline ./a.out
  just bench floors gardens --against ./gridsolve-before")]
struct Options {
    /// The gridsolve binary (`just bench` passes it)
    gridsolve: PathBuf,
    /// What to time [default: all]
    suites: Vec<Suite>,
    /// Another build of gridsolve, to run after each run of the first and compare in every row
    #[arg(long, value_name = "PROGRAM", value_parser = PathBufValueParser::new().map(Rival::new))]
    against: Option<Arc<Rival>>,
    /// Another solution of UVa 11329 for the judge suite; it reads standard input
    #[arg(long, value_name = "PROGRAM")]
    fleas_baseline: Option<PathBuf>,
    /// Another solution of UVa 10798 for the judge suite; it reads standard input
    #[arg(long, value_name = "PROGRAM")]
    roses_baseline: Option<PathBuf>,
    /// The boards to deal on each floor
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    boards: u32,
    /// The time for each large puzzle [default: 10 for floors and proofs, 30 for rims, 2 for gardens]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// The seed of the generated inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Inputs of the judges' sizes, beside the baselines and `cat`
    Judge,
    /// Dealt boards by the size of the floor, one process for each
    Floors,
    /// Dealt boards of the tetrahedron, octahedron and icosahedron, one process for each
    Triangles,
    /// Boards with the fleas round the rim, solved and cut short by each limit
    Rims,
    /// Single gardens by size and family
    Gardens,
    /// Hard cases on one thread and on two
    Threads,
    /// The slowest gardens known
    Slowest,
    /// Writing and checking the proofs of single gardens
    Proofs,
}

impl Options {
    fn gridsolve(&self, args: &[&str]) -> Program {
        Program::new(&self.gridsolve, args).beside(self.against.clone())
    }

    fn table(&self, title: &str, headings: &[impl AsRef<str>]) -> Table<'_> {
        Table::start(title, headings, self.against.as_deref())
    }
}

fn main() -> ExitCode {
    let result = measure::launch_if_asked().unwrap_or_else(|| run(Options::parse()));
    result.map_or_else(report, |()| ExitCode::SUCCESS)
}

fn report(error: anyhow::Error) -> ExitCode {
    eprintln!("{error:#}");
    ExitCode::FAILURE
}

fn run(options: Options) -> Result<()> {
    let suites = if options.suites.is_empty() { Suite::value_variants() } else { &options.suites };
    suites.iter().try_for_each(|suite| match suite {
        Suite::Judge => judge::run(&options),
        Suite::Floors => floors::run(&options),
        Suite::Triangles => triangles::run(&options),
        Suite::Rims => rims::run(&options),
        Suite::Gardens => gardens::run(&options),
        Suite::Threads => threads::run(&options),
        Suite::Slowest => slowest::run(&options),
        Suite::Proofs => proofs::run(&options),
    })
}
