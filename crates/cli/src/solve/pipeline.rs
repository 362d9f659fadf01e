//! Takes the cases as they are read, and hands them to other threads in batches.
//!
//! The reading thread solves too: everything until the input proves long enough to pay for other
//! threads, and after that the oldest batch whenever the queue is full. A batch is sent off before
//! any read that may wait, since whoever writes the input may be waiting for an answer.

use std::cell::RefCell;
use std::io::{self, Read};
use std::thread::{self, Scope};

use crossbeam_channel::{Receiver, Sender, TrySendError};
use io_format::{Cases, Format};

use super::output::{FailOnPanic, Output};
use super::worker::{Shared, Worker};
use super::{Answers, Case, Difficulty, Task};
use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::message::Message;

/// The cases that are solved before any thread starts, so that a short input never pays for one.
const FEW_CASES: u64 = 2;

/// The same for quick cases, of which it takes thousands to pay for starting a thread. An input that
/// has had this many is likely to have as many again.
const MANY_CASES: u64 = 3000;

/// A file of this size is known to hold enough quick cases, so its threads start after a few.
const LONG_FILE_BYTES: u64 = 2 << 20;

/// The most cases in a batch.
const BATCH: usize = 512;

/// Unless a read may wait, answers are kept until they fill this many bytes.
const BYTES_WORTH_A_WRITE: usize = 48 << 10;

/// The batches that may be queued: enough to keep the others busy while the reading thread solves.
const QUEUE: usize = 8;

struct Batch<T: Task> {
    /// The answers to any cases before `cases` that were solved as they were read.
    answers: Answers,
    cases: Vec<Case<T>>,
    /// Whether its only case is a search, which has to share the memory with others.
    is_search: bool,
}

/// The threads other than the reading one.
struct Pool<T: Task> {
    sender: Sender<Batch<T>>,
    receiver: Receiver<Batch<T>>,
    /// How many share the memory, the reading thread included.
    threads: usize,
}

/// The way in for cases. It is shared between a command's loop and the input that it reads from.
pub(crate) struct Pipeline<'scope, 'run, T: Task> {
    task: &'run T,
    shared: &'run Shared,
    output: &'run Output<'run>,
    scope: &'scope Scope<'scope, 'run>,
    state: RefCell<State<'run, T>>,
}

struct State<'run, T: Task> {
    worker: Worker<'run, T::Solver>,
    batch: Batch<T>,
    /// `None` until the input has proved long enough.
    pool: Option<Pool<T>>,
    is_long_file: bool,
}

impl<T: Task> Batch<T> {
    fn after(earlier: u64) -> Self {
        Self { answers: Answers::after(earlier), cases: Vec::new(), is_search: false }
    }

    /// The cases of the input up to the end of this batch.
    fn end(&self) -> u64 {
        self.answers.case_number() - 1 + self.cases.len() as u64
    }

    /// Solves the cases and passes on their answers.
    fn solve(self, task: &T, worker: &mut Worker<T::Solver>, threads: usize, output: &Output) {
        let Self { mut answers, cases, is_search } = self;
        for case in &cases {
            if is_search {
                worker.beside_others(threads, |worker| worker.answer(task, case, &mut answers));
            } else {
                worker.answer(task, case, &mut answers);
            }
        }
        output.add(answers);
    }
}

impl<'scope, 'run, T: Task> Pipeline<'scope, 'run, T> {
    pub(super) fn new(
        task: &'run T,
        shared: &'run Shared,
        output: &'run Output<'run>,
        scope: &'scope Scope<'scope, 'run>,
    ) -> Self {
        let state = State {
            worker: Worker::new(shared),
            batch: Batch::after(0),
            pool: None,
            is_long_file: false,
        };
        Self { task, shared, output, scope, state: state.into() }
    }

    /// Takes the next case. It fails once answering or printing any case so far has failed.
    #[inline]
    pub(crate) fn push(&self, case: Case<T>) -> Result<(), CommandError> {
        let state = &mut *self.state.borrow_mut();
        match self.task.difficulty(&case) {
            Difficulty::Lookup => self.answer_here(state, &case),
            Difficulty::Quick => {
                let cases_before_threads = if state.is_long_file { FEW_CASES } else { MANY_CASES };
                self.add(state, case, cases_before_threads);
                if state.batch.cases.len() == BATCH {
                    self.send(state);
                }
            }
            Difficulty::Search => {
                self.send(state);
                self.show_case(state);
                self.add(state, case, FEW_CASES);
                state.batch.is_search = true;
                self.send(state);
            }
            Difficulty::Large => {
                self.finish(state);
                self.show_case(state);
                self.answer_here(state, &case);
                self.send(state);
            }
        }
        if self.shared.is_cancelled() { self.output.status().map(drop) } else { Ok(()) }
    }

    /// Pushes every case of a judge's `input`. The reader is lent to `after_each` in between.
    pub(crate) fn push_all<'a, F: Format<Case = Case<T>>>(
        &'a self,
        format: F,
        input: &'a Input,
        mut after_each: impl FnMut(&mut F::Reader<SendingInput<'a, 'scope, 'run, T>>),
    ) -> Result<(), CommandError> {
        let mut reader = format.reader(self.reading(input));
        reader.set_typed(input.is_terminal());
        while let Some(case) = reader.next() {
            self.push(case.map_err(|error| input.error(error))?)?;
            after_each(&mut reader);
        }
        self.warn_after_answers(input.remark(&reader));
        Ok(())
    }

    /// Lets `answer` add the lines of the next cases itself, if none is waiting to be solved. It
    /// returns their number. This is for cases that cost less than a [`push`](Self::push).
    #[inline]
    pub(crate) fn answer_in_bulk(
        &self,
        answer: impl FnOnce(&mut Worker<T::Solver>, &mut Vec<u8>) -> u64,
    ) {
        let State { worker, batch, .. } = &mut *self.state.borrow_mut();
        if batch.cases.is_empty() {
            batch.answers.count += answer(worker, &mut batch.answers.lines);
        }
    }

    /// Sends off the cases so far, so that they are answered even if the caller now has to wait.
    pub(crate) fn before_waiting(&self) {
        self.send(&mut self.state.borrow_mut());
    }

    /// Erases the progress line once the answers so far are printed, and says whether all were.
    pub(super) fn finish_answers(&self) -> bool {
        self.finish(&mut self.state.borrow_mut());
        self.shared.progress.clear();
        !self.shared.is_cancelled()
    }

    /// Prints `warning`, if there is one, once all the answers so far are printed.
    pub(crate) fn warn_after_answers(&self, warning: Option<Message>) {
        if let Some(warning) = warning
            && self.finish_answers()
        {
            warning.print_warning();
        }
    }

    /// `input`, but with the cases so far sent off before each read that may wait.
    pub(crate) fn reading<'a>(&'a self, input: &'a Input) -> SendingInput<'a, 'scope, 'run, T> {
        let len = input.file_len();
        self.state.borrow_mut().is_long_file = len >= Some(LONG_FILE_BYTES);
        SendingInput {
            input,
            is_typed: input.is_terminal(),
            may_wait: len.is_none(),
            pipeline: self,
        }
    }

    /// Adds `case` to the batch, or answers it if there are no other threads.
    #[inline]
    fn add(&self, state: &mut State<'run, T>, case: Case<T>, cases_before_threads: u64) {
        if state.pool.is_none() && state.batch.end() >= cases_before_threads {
            state.pool = Some(self.start_threads());
        }
        match &state.pool {
            Some(pool) if pool.threads > 1 => state.batch.cases.push(case),
            _ => self.answer_here(state, &case),
        }
    }

    #[inline]
    fn answer_here(&self, state: &mut State<'run, T>, case: &Case<T>) {
        state.worker.answer(self.task, case, &mut state.batch.answers);
    }

    /// If the system refuses a thread, the work goes on with fewer.
    #[cold]
    fn start_threads(&self) -> Pool<T> {
        let (task, shared, output) = (self.task, self.shared, self.output);
        let (sender, receiver) = crossbeam_channel::bounded::<Batch<T>>(QUEUE);
        let wanted = shared.threads();
        let start = |_: &usize| {
            let batches = receiver.clone().into_iter().take_while(|_| !shared.is_cancelled());
            let work = move || {
                let (mut worker, _guard) = (Worker::new(shared), FailOnPanic(output));
                batches.for_each(|batch| batch.solve(task, &mut worker, wanted, output));
            };
            thread::Builder::new().spawn_scoped(self.scope, work).is_ok()
        };
        let has_started_any = (1..wanted).take_while(start).count() > 0;
        Pool { sender, receiver, threads: if has_started_any { wanted } else { 1 } }
    }

    fn send(&self, state: &mut State<'run, T>) {
        let next = Batch::after(state.batch.end());
        let mut batch = std::mem::replace(&mut state.batch, next);
        state.batch.answers.lines.reserve(batch.answers.lines.len());
        state.batch.cases.reserve(batch.cases.len());
        match &state.pool {
            Some(pool) if !batch.cases.is_empty() => {
                while let Err(TrySendError::Full(unsent)) = pool.sender.try_send(batch) {
                    batch = unsent;
                    self.solve_oldest(pool, &mut state.worker);
                }
            }
            _ if batch.answers.count > 0 => self.output.add(batch.answers),
            _ => {}
        }
        self.output.wait_for_room();
    }

    fn finish(&self, state: &mut State<'run, T>) {
        self.send(state);
        if let Some(pool) = &state.pool {
            while self.solve_oldest(pool, &mut state.worker) {}
        }
        self.output.wait_for(state.batch.end());
    }

    /// Takes a batch off the queue, if there is one.
    fn solve_oldest(&self, pool: &Pool<T>, worker: &mut Worker<T::Solver>) -> bool {
        let Ok(batch) = pool.receiver.try_recv() else { return false };
        if !self.shared.is_cancelled() {
            batch.solve(self.task, worker, pool.threads, self.output);
        }
        true
    }

    fn show_case(&self, state: &State<'run, T>) {
        self.shared.progress.show(|| format!("case {}", state.batch.end() + 1));
    }
}

pub(crate) struct SendingInput<'a, 'scope, 'run, T: Task> {
    input: &'a Input,
    is_typed: bool,
    may_wait: bool,
    pipeline: &'a Pipeline<'scope, 'run, T>,
}

impl<T: Task> Read for SendingInput<'_, '_, '_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let pipeline = self.pipeline;
        if self.is_typed {
            pipeline.finish_answers();
        } else if let state = &mut *pipeline.state.borrow_mut()
            && state.batch.end() > 0
        {
            if self.may_wait || state.batch.answers.lines.len() >= BYTES_WORTH_A_WRITE {
                pipeline.send(state);
            }
            pipeline.show_case(state);
        }
        if pipeline.shared.is_cancelled() {
            // This only ends the reading. The command reports what caused the cancellation.
            return Err(io::Error::other("an earlier case has failed"));
        }
        self.input.read(buffer)
    }
}
