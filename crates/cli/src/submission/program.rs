//! A real process as the program under test, and the messages for one that cannot be run.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use tester::process::{CommandLine, Error, Language};
use tester::{Limits, Program, Run, Usage};

use super::executable::as_program;
use super::text;
use crate::status::CommandError;
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

/// Runs a process on an input.
type Launch<'a> = &'a dyn Fn(&str, Limits) -> Result<(Run, Usage), Error>;

pub(super) struct ChildProgram<'a> {
    launch: Launch<'a>,
    progress: &'a Progress,
    started: Instant,
}

impl<'a> ChildProgram<'a> {
    pub(super) fn new(launch: Launch<'a>, progress: &'a Progress) -> Self {
        Self { launch, progress, started: Instant::now() }
    }
}

impl Program for ChildProgram<'_> {
    fn run(&mut self, input: &str, limits: Limits) -> io::Result<(Run, Usage)> {
        (self.launch)(input, limits).map_err(io::Error::other)
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn progress(&mut self, progress: tester::Progress) {
        self.progress.show(|| text::progress(progress));
    }
}

pub(super) fn cannot_test(error: tester::Error) -> CommandError {
    match error {
        tester::Error::Program(error) => {
            error.downcast().map_or_else(CommandError::new, cannot_run)
        }
        error => CommandError::new(error),
    }
}

pub(super) fn cannot_compile(error: Error) -> CommandError {
    let help = "put it on PATH, or build the program yourself and name it after `--`";
    match error {
        Error::Start { .. } => Message::new(error).with_help(help).into(),
        error => cannot_run(error),
    }
}

pub(super) fn cannot_run(error: Error) -> CommandError {
    with_remedy(error).into()
}

/// What to do about a tool that failed with these words.
fn repair_for(said: &str) -> &'static str {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    if mentions(&["bits/stdc++.h"]) {
        "only GCC has that header; name it in CXX, as in CXX=g++-14"
    } else if mentions(&["UnsupportedClassVersionError"]) {
        "`javac` is newer than `java`; put the `bin` folder of one JDK first on PATH"
    } else if mentions(&["initialization of VM", "insufficient memory for the Java Runtime"]) {
        "raise `ulimit -v` if it is set, or lower --memory-limit"
    } else {
        "repair the tool or its flags, or build the program yourself and name it after `--`"
    }
}

fn with_remedy(error: Error) -> Message {
    let message = Message::new(&error);
    let (program, cause) = match error {
        Error::Start { program, cause } => (program, cause),
        Error::TemporaryFolder(_) => {
            let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            return message
                .with_help(format_args!("set {variable} to a folder that you can write in"));
        }
        Error::SeveralMains(_) => return message.with_help("call the one to run `Main`"),
        Error::BrokenTool { said, .. } => return message.with_help(repair_for(&said)),
        _ => return message,
    };
    let (name, is_file) = (program.to_string_lossy(), program.is_file());
    match cause.kind() {
        _ if is_file && Language::of(&program).is_some() => {
            message.with_help("to test a source file, leave out the `--`")
        }
        io::ErrorKind::NotFound if !name.contains('/') && as_program(&program).is_some() => {
            let here = CommandLine::new(Path::new(".").join(&program));
            message.with_help(format_args!("for the file in this folder, write `{here}`"))
        }
        io::ErrorKind::NotFound if !is_file && name.contains(' ') => {
            message.with_help("no shell splits the command: give each word without quotes")
        }
        _ if is_file => message
            .with_help("compile it first, or name its interpreter, as in `-- python3 roses.py`"),
        _ => message,
    }
}
