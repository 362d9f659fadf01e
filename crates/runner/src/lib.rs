//! Compiles, runs, limits, measures and kills someone's program.
//!
//! Every run has a *supervisor*: a fresh copy of the current executable, which starts the program
//! and watches it. That costs a millisecond or two, and gives three things:
//!
//! - If the tester dies, even of `SIGKILL`, the supervisor sees its pipe close and kills the program.
//! - All that the supervisor's children use is the program's, and so is every orphan that it adopts.
//! - A child's peak memory starts at that of its parent, and the supervisor is small.
//!
//! So an executable that uses a [`Runner`] must call [`supervise`] when its only argument is
//! [`SUPERVISE`].

mod command_line;
mod interrupts;
mod protocol;
mod source;
mod supervisor;

use std::io::{self, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use oracle::stress::{Limits, Run, Usage};

pub use command_line::CommandLine;
pub use source::{Build, Built, Language, Source};
pub use supervisor::supervise;

use interrupts::Interrupts;
use protocol::Request;

/// The argument with which the current executable is started as a supervisor.
pub const SUPERVISE: &str = "--supervise-one-run";

/// How often a waiting tester looks for Ctrl-C.
const INTERRUPT_CHECK: Duration = Duration::from_millis(20);

/// Why a program could not be built or run. None of these is a verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system would not start this program.
    #[error("cannot run `{}`: {cause}", program.display())]
    Start {
        /// The first word of the command.
        program: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Nothing can be written in the folder for temporary files.
    #[error("cannot write in the temporary folder {}: {}", env::temp_dir().display(), cause(.0))]
    TemporaryFolder(io::Error),
    /// The source file cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A Java source has these classes with a `main`, and nothing tells which is the solution.
    #[error("several classes have a main method: {}", .0.join(", "))]
    SeveralMains(Vec<String>),
    /// The Java virtual machine gave up by itself, with these words.
    #[error("Java cannot start: {0}")]
    JavaCannotStart(String),
    /// Ctrl-C or a similar signal has arrived.
    #[error("interrupted")]
    Interrupted,
    /// Anything else, such as a supervisor that was killed.
    #[error("cannot supervise the program: {0}")]
    Supervision(#[from] io::Error),
}

/// The error's own text would name a temporary file, which means nothing to the user.
fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder".to_owned(),
        kind => kind.to_string(),
    }
}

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
