//! Buffered answers that are never kept waiting.
//!
//! A system call for each answer would cost a hundred times what the answer does. So answers are
//! buffered, and written whenever the program is about to wait: for more input, or for a search.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

use grid_core::Bounds;

use crate::files::input::Input;
use crate::terminal::progress::Progress;

const BUFFER_BYTES: usize = 64 << 10;

/// Standard output and the progress line, shared by the reading and the answering.
pub(super) struct Output<'a> {
    answers: RefCell<Answers<'a>>,
    pub(super) progress: &'a Progress,
}

struct Answers<'a> {
    out: BufWriter<Stdout<'a>>,
    count: u64,
}

impl<'a> Output<'a> {
    pub(super) fn new(progress: &'a Progress) -> Self {
        let out = BufWriter::with_capacity(BUFFER_BYTES, Stdout(progress));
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
        write: impl FnOnce(&mut BufWriter<Stdout<'a>>, u64) -> io::Result<()>,
    ) -> io::Result<()> {
        let Answers { out, count } = &mut *self.answers.borrow_mut();
        *count += 1;
        write(out, *count)
    }

    /// Lets `write` add any number of answers, which it returns.
    #[inline]
    pub(super) fn answers(
        &self,
        write: impl FnOnce(&mut BufWriter<Stdout<'a>>) -> io::Result<u64>,
    ) -> io::Result<()> {
        let Answers { out, count } = &mut *self.answers.borrow_mut();
        write(out).map(|written| *count += written)
    }

    pub(super) fn flush(&self) -> io::Result<()> {
        self.answers.borrow_mut().out.flush()
    }

    pub(super) fn before_long_search(&self) -> io::Result<()> {
        self.show_case();
        self.flush()
    }

    pub(super) fn show_bounds(&self, bounds: Bounds) {
        self.progress.show_bounds(format_args!("case {}", self.case_number()), bounds);
    }

    /// `input`, but with the answers so far written before each read, since any may block.
    pub(super) fn flushing_before_reads(&self, input: &'a Input) -> impl Read {
        FlushingInput { input, is_typed: input.is_terminal(), output: self }
    }

    fn show_case(&self) {
        self.progress.show(|| format!("case {}", self.case_number()));
    }
}

struct FlushingInput<'a, 'b> {
    input: &'a Input,
    is_typed: bool,
    output: &'b Output<'a>,
}

impl Read for FlushingInput<'_, '_> {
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

/// Standard output, written without tearing the progress line.
pub(super) struct Stdout<'a>(&'a Progress);

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.suspend(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
