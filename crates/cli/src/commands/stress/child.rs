//! Running the program under test so that nothing it does can harm the tester.
//!
//! Its input is a file, so it may read none of it. Its output is drained by threads that keep a
//! bounded part. It leads a process group (a job on Windows), which is killed after every run.

use std::ffi::{OsStr, OsString};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use oracle::stress::{Ending, Program, Progress, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::Capture;
use super::interrupt::Interrupts;
use super::report;
use super::strays::Strays;
use crate::terminal::message::Message;

/// How much of the end of standard error is kept.
const STDERR_BYTES: usize = 16 << 10;

pub(super) struct ChildProgram<'a> {
    words: &'a [OsString],
    interrupts: Interrupts,
    strays: Option<Strays>,
    started: Instant,
    progress: crate::terminal::progress::Progress,
}

impl<'a> ChildProgram<'a> {
    /// `words` are the program and its arguments.
    pub(super) fn new(words: &'a [OsString]) -> io::Result<Self> {
        Ok(Self {
            words,
            interrupts: Interrupts::watch()?,
            strays: Strays::adopt(),
            started: Instant::now(),
            progress: crate::terminal::progress::Progress::new(),
        })
    }

    fn spawn(&self, input: &str) -> io::Result<Box<dyn ChildWrapper>> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// Waits for the program itself, but not for what it started.
    fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        time_limit: Duration,
        stdout: &Capture,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            match child.inner_mut().try_wait()? {
                Some(status) if status.success() => return Ok(Ending::Success),
                Some(status) => return Ok(Ending::Crash(status.to_string())),
                None if self.interrupts.arrived() => return Err(io::ErrorKind::Interrupted.into()),
                None if stdout.overflowed() => return Ok(Ending::OutputLimit),
                None if started.elapsed() >= time_limit => return Ok(Ending::TimeLimit),
                None => thread::sleep(poll_interval(started.elapsed())),
            }
        }
    }

    fn kill_everything(&self, child: &mut dyn ChildWrapper) {
        // Either kill fails if there is nothing left to kill.
        let _ = child.start_kill();
        let _ = child.inner_mut().kill();
        if let Some(strays) = &self.strays {
            strays.kill();
        }
    }
}

impl Program for ChildProgram<'_> {
    fn run(&mut self, input: &str, time_limit: Duration, output_limit: usize) -> io::Result<Run> {
        let _deferred = self.interrupts.defer();
        let mut child = self.spawn(input)?;
        let stdout = Capture::start(child.stdout().take().expect("a pipe"), output_limit);
        let stderr = Capture::end(child.stderr().take().expect("a pipe"), STDERR_BYTES);

        let ending = self.wait(&mut *child, time_limit, &stdout);
        self.kill_everything(&mut *child);

        let ((stdout, overflowed), (stderr, _)) = (stdout.finish(), stderr.finish());
        ending.map(|ending| Run {
            ending: if overflowed { Ending::OutputLimit } else { ending },
            stdout,
            stderr,
        })
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn progress(&mut self, progress: Progress) {
        self.progress.show(|| report::progress(progress));
    }
}

/// A small share of the time so far: a quick run is not held up, and a long one costs little.
fn poll_interval(elapsed: Duration) -> Duration {
    (elapsed / 20).clamp(Duration::from_micros(100), Duration::from_millis(10))
}

/// Says why `program` did not start, with the usual remedy.
pub(super) fn cannot_run(program: &OsStr, error: &io::Error) -> Message {
    let name = program.to_string_lossy();
    let message = Message::new(format_args!("cannot run `{name}`: {error}"));
    let is_file = Path::new(program).is_file();
    match error.kind() {
        io::ErrorKind::NotFound if is_file && !name.contains('/') => {
            message.with_help(format_args!("for the file in this folder, write `./{name}`"))
        }
        io::ErrorKind::NotFound if name.contains(' ') => {
            message.with_help("no shell splits the command: give each word without quotes")
        }
        _ if is_file => message
            .with_help("compile it first, or name its interpreter, as in `-- python3 roses.py`"),
        _ => message,
    }
}
