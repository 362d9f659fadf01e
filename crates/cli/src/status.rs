//! How the program ends.

use std::fmt::Display;
use std::io::{self, Write};

use grid_core::Outcome;

use crate::terminal::message::Message;

/// The exit status of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Success = 0,
    /// A check found a fault.
    CheckFailed = 1,
    /// Bad usage or bad input.
    Refused = 2,
    /// A search ended without a proof.
    Unproven = 3,
    /// The input is valid, in the convention of ICPC problem packages.
    IcpcValid = 42,
    /// The input is invalid, in the same convention.
    IcpcInvalid = 43,
}

impl Status {
    /// The status of a command whose result is `outcome`.
    pub(crate) fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Optimal(_) | Outcome::Impossible => Self::Success,
            Outcome::Bounded { .. } => Self::Unproven,
        }
    }
}

/// What ends a command early.
#[derive(Debug)]
pub(crate) enum CommandError {
    /// Bad usage or bad input: a message, and [`Status::Refused`].
    Refused(Box<Message>),
    /// Nobody reads standard output any more, which is no error.
    ClosedPipe,
}

impl CommandError {
    /// An error that needs no more than a sentence. For a hint or a place, convert a [`Message`].
    pub(crate) fn new(text: impl Display) -> Self {
        Message::new(text).into()
    }

    /// An error in writing to standard output.
    pub(crate) fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write to standard output: {error}")),
        }
    }

    /// Prints the message, if there is one, and gives the exit status.
    pub(crate) fn report(&self) -> Status {
        match self {
            Self::Refused(message) => {
                message.print_error();
                Status::Refused
            }
            Self::ClosedPipe => Status::Success,
        }
    }
}

impl From<Message> for CommandError {
    fn from(message: Message) -> Self {
        Self::Refused(Box::new(message))
    }
}

/// For a command whose exit status is a verdict, which a closed pipe must not turn into success.
pub(crate) fn ignore_closed_pipe(written: Result<(), CommandError>) -> Result<(), CommandError> {
    match written {
        Err(CommandError::ClosedPipe) => Ok(()),
        written => written,
    }
}

/// Prints a line for such a command.
pub(crate) fn print_line(line: impl Display) -> Result<(), CommandError> {
    ignore_closed_pipe(writeln!(io::stdout(), "{line}").map_err(CommandError::output))
}
