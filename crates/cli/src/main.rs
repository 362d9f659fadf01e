//! The `gridsolve` command: arguments, files, terminals and child processes.

#![allow(dead_code)]

mod commands;
mod input;
mod limits;
mod message;
mod progress;
mod status;

use std::process::ExitCode;

use clap::Parser;

/// Exact solvers for Curious Fleas (UVa 11329) and Be Wary of Roses (UVa 10798)
#[derive(Parser)]
#[command(name = "gridsolve", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let status = Cli::parse().command.run().unwrap_or_else(|failure| failure.report());
    ExitCode::from(status as u8)
}
