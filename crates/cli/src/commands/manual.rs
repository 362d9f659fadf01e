//! `gridsolve manual`, a hidden command that serves the release archive.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;

use crate::Cli;
use crate::status::{CommandError, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder, which is created if need be
    dir: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    write(&args.dir).map(|()| Status::Success).map_err(|error| {
        CommandError::new(format_args!("cannot write into {}: {error}", args.dir.display()))
    })
}

fn write(dir: &Path) -> io::Result<()> {
    let (man, completions) = (dir.join("man"), dir.join("completions"));
    fs::create_dir_all(&man)?;
    fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(Cli::command(), man)?;
    Shell::value_variants().iter().try_for_each(|&shell| {
        clap_complete::generate_to(shell, &mut Cli::command(), "gridsolve", &completions).map(drop)
    })
}
