//! The options that name someone's solution and limit its runs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tester::Options;
use tester::process::{CommandLine, Language};

use super::limits::{MIB, mebibytes, seconds};
use crate::status::CommandError;
use crate::submission::executable::as_program;
use crate::submission::{Solution, default_memory_limit, excerpt};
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
    memory_limit: Option<u64>,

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

impl SolutionArgs {
    pub(crate) fn options(&self, seed: u64) -> Options {
        let mut options = Options::new(seed);
        options.timeout = self.timeout.unwrap_or(options.timeout);
        options.memory_limit = Some(self.memory_limit.unwrap_or_else(default_memory_limit));
        options
    }

    pub(crate) fn solution(&self) -> Result<Solution<'_>, CommandError> {
        let Some(path) = &self.source else {
            let program = CommandLine::new(&self.program[0]);
            return Ok(Solution::Program(program.args(&self.program[1..])));
        };
        let language = Language::of(path).ok_or_else(|| not_a_source(path))?;
        Ok(Solution::Source(path, language))
    }

    /// The last line of a report of a failure: how to judge the solution on `tests` again.
    pub(crate) fn checking_a_fix(
        &self,
        puzzle: &str,
        tests: &[PathBuf],
        time_limit: Option<Duration>,
    ) -> String {
        let mut judge = CommandLine::new("gridsolve").args(["judge", puzzle]);
        for test in tests {
            judge = judge.arg("--tests").arg(unlike_an_option(test));
        }
        if let Some(limit) = time_limit {
            judge = judge.arg("--time-limit").arg(limit.as_secs_f64().to_string());
        }
        format!("To check a fix: {}", self.command(judge))
    }

    /// A line to paste: `command` with these arguments added, but for `--json`.
    pub(crate) fn command(&self, mut command: CommandLine) -> String {
        if let Some(timeout) = self.timeout {
            command = command.arg("--timeout").arg(timeout.as_secs_f64().to_string());
        }
        if let Some(bytes) = self.memory_limit {
            command = command.arg("--memory-limit").arg((bytes / MIB).to_string());
        }
        let command = match &self.source {
            Some(source) => command.arg(source),
            None => command.arg("--").args(&self.program),
        };
        // The user's compiler and flags may have been set for this one command.
        let language = self.source.as_deref().and_then(Language::of);
        let settings = language.into_iter().flat_map(Language::variables).filter_map(|variable| {
            Some(format!("{variable}={} ", CommandLine::new(std::env::var_os(variable)?)))
        });
        excerpt::whole(&format!("{}{command}", String::from_iter(settings)))
    }
}

fn unlike_an_option(path: &Path) -> PathBuf {
    let looks_like_one =
        path.as_os_str().as_encoded_bytes().starts_with(b"-") && path != Path::new("-");
    if looks_like_one { Path::new(".").join(path) } else { path.to_owned() }
}

fn not_a_source(path: &Path) -> Message {
    let text = format_args!("{} does not end in .c, .cpp, .java, .py, .rs or .go", path.display());
    Message::new(text).with_help(match as_program(path) {
        Some(program) => format!("to run it as a program, write `-- {program}`"),
        None => "build it yourself if it needs that, and give the command that runs it after `--`"
            .to_owned(),
    })
}

/// Parses a number of seconds other than zero.
pub(crate) fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("no program can finish in no time")
}
