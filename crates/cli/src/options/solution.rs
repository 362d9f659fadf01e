//! The options that name someone's solution and limit its runs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use oracle::stress::Options;
use runner::{CommandLine, Language};

use super::limits::{MIB, mebibytes, seconds, within_machine};
use crate::status::CommandError;
use crate::terminal::message::Message;

// What `stress` and `judge` share, for them to flatten into their arguments.
// A doc comment here would replace the description of that command.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub(crate) struct SolutionArgs {
    /// The CPU time that the program may take for one case, start-up included [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    /// The memory that the program may use [default: 2048, or less on a small machine]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    memory_limit: Option<u32>,

    /// Print the report as one JSON object
    #[arg(long)]
    pub(crate) json: bool,

    /// A file of C, C++, Java, Python, Rust or Go, to build and run
    #[arg(group = "solution")]
    source: Option<PathBuf>,

    /// Instead, a program and its arguments, which run without a shell
    #[arg(group = "solution", last = true)]
    program: Vec<OsString>,
}

/// What is to be tested.
pub(crate) enum Solution<'a> {
    Source(&'a Path, Language),
    Program(CommandLine),
}

impl SolutionArgs {
    pub(crate) fn options(&self, seed: u64) -> Options {
        let mut options = Options::new(seed);
        options.timeout = self.timeout.unwrap_or(options.timeout);
        let given = self.memory_limit.map(|limit| u64::from(limit) * MIB as u64);
        options.memory_limit = Some(given.unwrap_or_else(default_memory_limit));
        options
    }

    pub(crate) fn solution(&self) -> Result<Solution<'_>, CommandError> {
        let Some(path) = &self.source else {
            let program = CommandLine::new(&self.program[0]);
            return Ok(Solution::Program(program.args(&self.program[1..])));
        };
        let name = path.display();
        let Some(language) = Language::of(path) else {
            let text = format_args!("{name} does not end in .c, .cpp, .java, .py, .rs or .go");
            let help = format_args!("to run it as a program, write `-- {name}`");
            return Err(Message::new(text).with_help(help).into());
        };
        Ok(Solution::Source(path, language))
    }

    /// `command` with these arguments added, but for `--json`.
    pub(crate) fn add_to(&self, mut command: CommandLine) -> CommandLine {
        if let Some(timeout) = self.timeout {
            command = command.arg("--timeout").arg(timeout.as_secs_f64().to_string());
        }
        if let Some(limit) = self.memory_limit {
            command = command.arg("--memory-limit").arg(limit.to_string());
        }
        match &self.source {
            Some(source) => command.arg(source),
            None => command.arg("--").args(&self.program),
        }
    }
}

/// The bytes that a program may use unless the user says otherwise.
pub(crate) fn default_memory_limit() -> u64 {
    within_machine(2 << 30)
}

/// Parses a number of seconds other than zero.
pub(crate) fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("no program can finish in no time")
}
