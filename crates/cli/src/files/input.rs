//! The FILE argument: a file, or standard input.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use explain::Kind;
use explain::advice::{self, Advice};
use io_format::{Cases, Diagnostic, ReadError};

use crate::status::CommandError;
use crate::terminal::message::Message;
use crate::terminal::remedy::Reader;

/// An open input, which is read through a reference and is not buffered.
pub(crate) struct Input {
    name: String,
    file: Option<File>,
    /// What [`kind`](Self::kind) has read, and is yet to be read again.
    head: RefCell<VecDeque<u8>>,
    /// Whether that is all. A terminal would wait for its end a second time.
    is_all_in_head: bool,
    reader: Reader,
}

impl Input {
    /// Opens `path`, or standard input if it is absent or `-`.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, CommandError> {
        let Some(path) = path.filter(|path| !super::is_dash(path)) else {
            return Ok(Self::new("<stdin>".to_owned(), None));
        };
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Self::new(name, Some(file))),
            Err(error) => Err(CommandError::new(format_args!("cannot open {name}: {error}"))),
        }
    }

    fn new(name: String, file: Option<File>) -> Self {
        Self { name, file, head: RefCell::default(), is_all_in_head: false, reader: Reader::Named }
    }

    /// What puzzles the input holds. This reads its start, which is then read again.
    pub(crate) fn kind(&mut self) -> Result<Kind, CommandError> {
        let mut head = Vec::with_capacity(Kind::HEAD_BYTES);
        let read = (&*self).take(Kind::HEAD_BYTES as u64).read_to_end(&mut head);
        self.is_all_in_head = read.map_err(|error| self.error(error))? < Kind::HEAD_BYTES;
        let kind = advice::kind_of(&head);
        (self.head, self.reader) = (VecDeque::from(head).into(), Reader::Solve);
        kind.map_err(|Advice { text, remedy }| {
            Message::advising(Advice { text: format!("{}: {text}", self.name), remedy }).into()
        })
    }

    /// Makes messages suggest what `reader` can do.
    pub(crate) fn read_by(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    /// What messages call this input.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether someone is typing the input.
    pub(crate) fn is_terminal(&self) -> bool {
        !self.is_all_in_head
            && self.file.as_ref().map_or_else(|| io::stdin().is_terminal(), File::is_terminal)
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

    /// The warning about any text after the last case, once `reader` has read all of this input.
    pub(crate) fn remark(&self, reader: &impl Cases) -> Option<Message> {
        reader.remark().map(|remark| self.message(remark))
    }

    /// The message that shows `diagnostic` in this input.
    pub(crate) fn message(&self, diagnostic: &Diagnostic) -> Message {
        Message::located(&self.name, diagnostic, self.reader)
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut head = self.head.borrow_mut();
        match self.file.as_ref() {
            _ if self.is_all_in_head || !head.is_empty() => head.read(buffer),
            Some(mut file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}
