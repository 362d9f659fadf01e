//! How the program ends.

use std::fmt::Display;

/// The exit status of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub(crate) enum Status {
    Success = 0,
    /// A check found a fault.
    Fault = 1,
    /// Bad usage or bad input.
    Refused = 2,
    /// A limit ended a search before its proof.
    Unproven = 3,
}

/// Bad usage or bad input, which ends the program with a message and [`Status::Refused`].
#[derive(Debug)]
pub(crate) struct Failure(String);

impl Failure {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub(crate) fn report(&self) -> Status {
        eprintln!("error: {}", self.0);
        Status::Refused
    }
}
