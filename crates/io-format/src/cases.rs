//! What the readers of boards, gardens and games have in common.

use std::io::Read;

use crate::scanner::{Decoded, Scanner, decode};
use crate::{Diagnostic, ReadError, surroundings};

/// A reader of an input's cases. If it ends without an error, it has left no case unread.
pub trait Cases {
    /// Says whether someone is typing the input. If so, the reader does not wait to see what follows
    /// the last case.
    fn set_typed(&mut self, is_typed: bool);

    /// Once the reader has ended: any text after the last case, which holds no further case.
    fn remark(&self) -> Option<&Diagnostic>;
}

/// An input, and how far its reading has come.
pub(crate) struct Stream<R> {
    pub(crate) scanner: Scanner<Decoded<R>>,
    pub(crate) is_typed: bool,
    pub(crate) remark: Option<Diagnostic>,
    pub(crate) has_ended: bool,
}

impl<R: Read> Stream<R> {
    pub(crate) fn new(input: R) -> Self {
        let scanner = Scanner::new(decode(input));
        Self { scanner, is_typed: false, remark: None, has_ended: false }
    }

    /// `read` as an iterator's item. Anything but a case ends the reading.
    #[inline]
    pub(crate) fn item<Case>(
        &mut self,
        read: Result<Option<Case>, ReadError>,
    ) -> Option<Result<Case, ReadError>> {
        self.has_ended = !matches!(read, Ok(Some(_)));
        read.transpose()
    }

    /// Reads what follows the `end` of a judge's input, and fails if that is more than a remark.
    pub(crate) fn finish(&mut self, end: surroundings::End) -> Result<(), ReadError> {
        if self.is_typed {
            self.scanner.read_no_more();
        }
        self.remark = surroundings::check_the_rest(&mut self.scanner, end)?;
        Ok(())
    }
}
