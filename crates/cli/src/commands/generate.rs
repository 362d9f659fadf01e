//! `gridsolve gen`.

mod fleas;
mod roses;
mod suite;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::options::seed::SeedArg;
use crate::status::{CommandError, Status};

const EXAMPLES: &str = "\
Examples:
  gridsolve gen fleas --all > every-board.in
  gridsolve gen fleas --size 8x8 --family hard --count 5 --seed 1
  gridsolve gen roses --size 1001 --family wedges | gridsolve roses
  gridsolve gen roses --suite tests
  gridsolve gen roses --suite secret --seed 8361027
  oj generate-input 'gridsolve gen roses --count 50'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, flatten_help = true, disable_help_subcommand = true)]
#[command(subcommand_value_name = "PUZZLE")]
pub(crate) struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    Fleas(fleas::Args),
    Roses(roses::Args),
}

/// Which cases to write, for either puzzle.
#[derive(clap::Args)]
struct Selection {
    #[command(flatten)]
    seed: SeedArg,

    /// The number of cases
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,

    /// Every case of the size, instead of a sample
    #[arg(long, conflicts_with_all = ["seed", "count", "family"])]
    all: bool,

    /// Write a test suite into DIR instead, as NAME.in and NAME.out: the built-in one, or with
    /// --seed another that is as strong, in which only the sample, the edge cases and the traps stay
    #[arg(long, value_name = "DIR", conflicts_with_all = ["count", "all", "size", "family"])]
    suite: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match args.puzzle {
        Puzzle::Fleas(args) => fleas::write(&args, &mut out)?,
        Puzzle::Roses(args) => roses::write(&args, &mut out)?,
    }
    out.flush().map_err(CommandError::output)?;
    Ok(Status::Success)
}

/// A family, its name on the command line, and its line in the help.
type Named<Family> = (Family, &'static str, &'static str);

fn family_parser<Family: Copy + Send + Sync>(
    families: &'static [Named<Family>],
) -> impl TypedValueParser<Value = Family> {
    let values = families.iter().map(|&(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).map(move |chosen| {
        families.iter().find(|family| family.1 == chosen).expect("one of the possible values").0
    })
}
