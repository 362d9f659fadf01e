//! The FILE argument: a file, or standard input.

use std::cell::{Cell, RefCell};
use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use explain::Kind;
use explain::advice::{self, Advice};
use fleas::Floor;
use io_format::{Cases, Diagnostic, ReadError};

use crate::status::CommandError;
use crate::terminal::message::Message;
use crate::terminal::remedy::Reader;

/// An open input, which is read through a reference and is not buffered.
pub(crate) struct Input {
    name: String,
    file: Option<File>,
    /// The start of the input, as far as it has been read. It tells what the input is.
    head: RefCell<Vec<u8>>,
    /// How many of those bytes have been passed on.
    passed_on: Cell<usize>,
    /// Whether the head is all of the input. A terminal would wait for its end a second time.
    is_all_in_head: bool,
    reader: Reader,
}

impl Input {
    /// Opens `path`, or standard input if it is `-`.
    pub(crate) fn open(path: &Path) -> Result<Self, CommandError> {
        let name = path.display();
        let (name, file) = match (!super::is_dash(path)).then(|| File::open(path)) {
            None => ("<stdin>".to_owned(), None),
            Some(Ok(file)) => (name.to_string(), Some(file)),
            Some(Err(why)) => return Err(CommandError::new(format!("cannot open {name}: {why}"))),
        };
        let (head, passed_on) = Default::default();
        Ok(Self { name, file, head, passed_on, is_all_in_head: false, reader: Reader::Named })
    }

    /// Reads the input's start, which is then read again.
    pub(crate) fn look_ahead(&mut self) -> Result<Vec<u8>, CommandError> {
        let mut head = Vec::with_capacity(Kind::HEAD_BYTES);
        let read = (&*self).take(Kind::HEAD_BYTES as u64).read_to_end(&mut head);
        self.is_all_in_head = read.map_err(|error| self.error(error))? < Kind::HEAD_BYTES;
        (self.head, self.passed_on) = (head.clone().into(), 0.into());
        Ok(head)
    }

    /// What puzzles follow from the start that was [looked at](Self::look_ahead), given any `floor`.
    ///
    /// A floor that is worked out is named on standard error, unless it is the judge's.
    pub(crate) fn kind(&mut self, floor: Option<Floor>) -> Result<Kind, CommandError> {
        self.reader = Reader::Solve;
        let head = self.head.borrow();
        let kind = advice::kind_of(&head, floor).map_err(|Advice { text, remedy }| {
            Message::advising(Advice { text: format!("{}: {text}", self.name), remedy })
        })?;
        if let (Kind::Boards(boards), None) = (kind, floor) {
            if let Some(doubt) = kind.doubt(&head) {
                return Err(self.message(&doubt).into());
            }
            if boards.floor != Floor::JUDGE {
                Message::new(format_args!("the floor is taken to be {}", boards.floor))
                    .print_note();
            }
        }
        Ok(kind)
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
        Message::located(&self.name, &self.head.borrow(), diagnostic, self.reader)
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read_on = |buffer: &mut [u8]| match self.file.as_ref() {
            Some(mut file) => file.read(buffer),
            None => io::stdin().read(buffer),
        };
        let (mut head, passed_on) = (self.head.borrow_mut(), self.passed_on.get());
        if passed_on == Kind::HEAD_BYTES {
            return read_on(buffer);
        }
        // The head takes all that has arrived, even if the caller wants only a little of it.
        if passed_on == head.len() && !self.is_all_in_head {
            let mut arrived = [0; Kind::HEAD_BYTES];
            let count = read_on(&mut arrived[passed_on..])?;
            head.extend(&arrived[passed_on..][..count]);
        }
        let count = (&head[passed_on..]).read(buffer)?;
        self.passed_on.set(passed_on + count);
        Ok(count)
    }
}
