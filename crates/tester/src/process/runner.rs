//! The tester's side of a run.

use std::io::{self, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use super::command_line::CommandLine;
use super::error::Error;
use super::interrupts::Interrupts;
use super::protocol::{self, Request};
use crate::program::{Limits, Run, Usage};

/// The argument with which the current executable is started as a supervisor.
pub const SUPERVISE: &str = "--supervise-one-run";

/// How often a waiting tester looks for Ctrl-C.
const INTERRUPT_CHECK: Duration = Duration::from_millis(20);

/// Runs programs, one at a time.
///
/// From its creation on, Ctrl-C no longer ends this process. It fails every run with
/// [`Error::Interrupted`] instead, so that the caller can report before it [ends](Self::finish).
pub struct Runner {
    executable: PathBuf,
    interrupts: Interrupts,
}

impl Runner {
    /// Checks that temporary files can be made, and starts to catch Ctrl-C.
    pub fn new() -> Result<Self, Error> {
        tempfile::tempfile().map_err(Error::TemporaryFolder)?;
        Ok(Self { executable: env::current_exe()?, interrupts: Interrupts::catch()? })
    }

    /// Runs `command` on `input`. When this returns, all that the program started has been killed.
    pub fn run(
        &self,
        command: &CommandLine,
        input: &str,
        limits: Limits,
    ) -> Result<(Run, Usage), Error> {
        let request = Request { command: command.clone(), limits, input_bytes: input.len() as u64 };
        let mut supervisor = self.start_supervisor()?;
        let result = self.exchange(&mut supervisor, &request, input);
        supervisor.wait()?;
        // On Windows the program gets Ctrl-C too, and its death must not pass for a crash.
        if self.interrupts.have_arrived() { Err(Error::Interrupted) } else { result }
    }

    /// Lets a signal that was caught take its usual effect, which ends the process.
    pub fn finish(self) {
        self.interrupts.deliver();
    }

    fn start_supervisor(&self) -> io::Result<Child> {
        let mut command = Command::new(&self.executable);
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
        // It has to survive a signal to the tester's whole process group.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn()
    }

    /// Sends the request and waits for the reply. Returning closes the supervisor's standard
    /// input, which makes it stop the program.
    fn exchange(
        &self,
        supervisor: &mut Child,
        request: &Request,
        input: &str,
    ) -> Result<(Run, Usage), Error> {
        let mut requests = supervisor.stdin.take().expect("a pipe");
        let replies = BufReader::new(supervisor.stdout.take().expect("a pipe"));
        // A supervisor that stops reading says why in its reply.
        let _ = request.write(&mut requests, input);

        let (sender, reply) = mpsc::channel();
        thread::spawn(move || _ = sender.send(protocol::read_reply(replies)));
        while !self.interrupts.have_arrived() {
            match reply.recv_timeout(INTERRUPT_CHECK) {
                Err(RecvTimeoutError::Timeout) => {}
                reply => return reply.map_err(io::Error::other)?,
            }
        }
        Err(Error::Interrupted)
    }
}
