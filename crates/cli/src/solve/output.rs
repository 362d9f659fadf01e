//! Buffers the answers, without delaying any of them.
//!
//! A system call for each answer would cost a hundred times what the answer does. So answers are
//! buffered, and written whenever the program is about to wait: for more input, or for a search.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::progress::Progress;

const BUFFER_BYTES: usize = 64 << 10;

/// What an answer is written to.
pub(crate) type AnswerBuffer = BufWriter<Stdout>;

/// Standard output and the progress line, shared by the reading and the answering.
pub(super) struct Output {
    answers: RefCell<Answers>,
    pub(super) progress: Progress,
}

struct Answers {
    out: AnswerBuffer,
    count: u64,
}

impl Output {
    pub(super) fn new(progress: Progress) -> Self {
        let out = BufWriter::with_capacity(BUFFER_BYTES, Stdout(progress.clone()));
        Self { answers: RefCell::new(Answers { out, count: 0 }), progress }
    }

    /// The number of the case that is answered next, counted from one.
    pub(super) fn case_number(&self) -> u64 {
        self.answers.borrow().count + 1
    }

    /// Lets `write` add the next answer, given its case number.
    #[inline]
    pub(super) fn answer(
        &self,
        write: impl FnOnce(&mut AnswerBuffer, u64) -> io::Result<()>,
    ) -> Result<(), CommandError> {
        let Answers { out, count } = &mut *self.answers.borrow_mut();
        *count += 1;
        write(out, *count).map_err(CommandError::output)
    }

    /// Lets `write` add several answers. It returns how many.
    #[inline]
    pub(super) fn answers(
        &self,
        write: impl FnOnce(&mut AnswerBuffer) -> io::Result<u64>,
    ) -> Result<(), CommandError> {
        let Answers { out, count } = &mut *self.answers.borrow_mut();
        write(out).map(|written| *count += written).map_err(CommandError::output)
    }

    pub(super) fn flush(&self) -> io::Result<()> {
        self.answers.borrow_mut().out.flush()
    }

    /// Prints the answers so far, and names the next case in the progress line.
    pub(super) fn before_long_search(&self) -> Result<(), CommandError> {
        self.show_case();
        self.flush().map_err(CommandError::output)
    }

    /// `input`, but with the answers so far written before each read, since any may block.
    pub(super) fn flushing_before_reads<'a>(&'a self, input: &'a Input) -> impl Read {
        FlushingInput { input, is_typed: input.is_terminal(), output: self }
    }

    fn show_case(&self) {
        self.progress.show(|| format!("case {}", self.case_number()));
    }
}

struct FlushingInput<'a> {
    input: &'a Input,
    is_typed: bool,
    output: &'a Output,
}

impl Read for FlushingInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.flush()?;
        if self.is_typed {
            self.output.progress.clear();
        } else if self.output.case_number() > 1 {
            self.output.show_case();
        }
        self.input.read(buffer)
    }
}

/// Standard output, with the progress line taken off the terminal during each write.
pub(crate) struct Stdout(Progress);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.suspend(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
