//! The FILE argument: a file, or standard input.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use io_format::{Diagnostic, ReadError};

use crate::status::CommandError;
use crate::terminal::message::Message;

/// An open input, which is read through a reference and is not buffered.
pub(crate) struct Input {
    name: String,
    file: Option<File>,
}

impl Input {
    /// Opens `path`, or standard input if it is absent or `-`.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, CommandError> {
        let Some(path) = path.filter(|path| !super::is_dash(path)) else {
            return Ok(Self { name: "<stdin>".to_owned(), file: None });
        };
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Self { name, file: Some(file) }),
            Err(error) => Err(CommandError::new(format_args!("cannot open {name}: {error}"))),
        }
    }

    /// What messages call this input.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether someone is typing the input.
    pub(crate) fn is_terminal(&self) -> bool {
        self.file.as_ref().map_or_else(|| io::stdin().is_terminal(), File::is_terminal)
    }

    /// The length of a plain file. A read of anything else, such as a pipe, may wait for someone.
    pub(crate) fn file_len(&self) -> Option<u64> {
        let metadata = match &self.file {
            Some(file) => file.metadata(),
            None => same_file::Handle::stdin().and_then(|stdin| stdin.as_file().metadata()),
        };
        metadata.ok().filter(Metadata::is_file).map(|metadata| metadata.len())
    }

    /// Turns an [`io::Error`] or a [`ReadError`] from this input into an error that names it.
    pub(crate) fn error(&self, error: impl Into<ReadError>) -> CommandError {
        match error.into() {
            ReadError::Invalid(diagnostic) => self.message(&diagnostic).into(),
            error => CommandError::new(format_args!("cannot read {}: {error}", self.name)),
        }
    }

    /// The cases of a `reader` of this input, with [errors](Self::error) that name it.
    pub(crate) fn cases<Case>(
        &self,
        reader: impl Iterator<Item = Result<Case, ReadError>>,
    ) -> impl Iterator<Item = Result<Case, CommandError>> {
        reader.map(|case| case.map_err(|error| self.error(error)))
    }

    /// The message that shows `diagnostic` in this input.
    pub(crate) fn message(&self, diagnostic: &Diagnostic) -> Message {
        Message::located(&self.name, diagnostic)
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.file.as_ref() {
            Some(mut file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}
