//! One module for each subcommand, holding its arguments, its help and its work.

mod cube;
mod explain;
mod fleas;
mod generate;
mod manual;
mod roses;
mod stress;
mod validate;

use crate::status::{Failure, Status};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Fleas(fleas::Args),
    Roses(roses::Args),
    Cube(cube::Args),
    Explain(explain::Args),
    Gen(generate::Args),
    Validate(validate::Args),
    Stress(stress::Args),
    #[command(hide = true)]
    Manual(manual::Args),
}

/// A judge's problem, as an argument.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Puzzle {
    Fleas,
    Roses,
}

impl Command {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Fleas(args) => fleas::run(args),
            Self::Roses(args) => roses::run(args),
            Self::Cube(args) => cube::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Gen(args) => generate::run(args),
            Self::Validate(args) => validate::run(args),
            Self::Stress(args) => stress::run(args),
            Self::Manual(args) => manual::run(args),
        }
    }
}
