//! Prints the answers in the order of their cases, from whichever thread has the next ones.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use grid_core::Stop;

use super::monitor::StopMessages;
use super::worker::Shared;
use crate::files::proof_file::ProofFile;
use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;

/// The most batches that may finish ahead of their turn before reading pauses.
const MOST_WAITING: usize = 32;

/// What some consecutive cases give. They are printed in one system call, since a call for each
/// would cost a hundred times what an answer does.
#[derive(Default)]
pub(crate) struct Answers {
    /// The number of cases before these.
    earlier: u64,
    pub(super) count: u64,
    pub(crate) lines: Vec<u8>,
    /// The lines of the proof file.
    pub(crate) proofs: Vec<u8>,
    /// What cut short the search of one of these cases.
    pub(super) stop: Option<Stop>,
    /// Printed after the lines, unless there has been a note already.
    pub(crate) note: Option<Message>,
    /// Ends the command after the lines.
    pub(super) error: Option<CommandError>,
}

impl Answers {
    /// No answers yet, for the cases that follow the `earlier` ones.
    pub(super) fn after(earlier: u64) -> Self {
        Self { earlier, ..Self::default() }
    }

    /// The number of the case that is answered next, counted from one.
    pub(crate) fn case_number(&self) -> u64 {
        self.earlier + self.count + 1
    }
}

/// Standard output and the proof file, shared by all the threads.
pub(super) struct Output<'run> {
    shared: &'run Shared,
    state: Mutex<State<'run>>,
    has_printed: Condvar,
}

#[derive(Default)]
struct State<'run> {
    /// The number of cases whose answers are printed.
    printed: u64,
    /// The answers that are ahead of their turn, by the number of cases before them.
    waiting: BTreeMap<u64, Answers>,
    proofs: Option<&'run mut ProofFile>,
    has_unproven: bool,
    stops: StopMessages,
    has_noted: bool,
    error: Option<CommandError>,
}

impl<'run> Output<'run> {
    pub(super) fn new(shared: &'run Shared, proofs: Option<&'run mut ProofFile>) -> Self {
        let state = State { proofs, ..State::default() };
        Self { shared, state: state.into(), has_printed: Condvar::new() }
    }

    /// Prints `answers` once those before them are printed. An error cancels all that follows.
    pub(super) fn add(&self, answers: Answers) {
        let state = &mut *self.state();
        state.waiting.insert(answers.earlier, answers);
        while !self.shared.is_cancelled()
            && let Some(next) = state.waiting.remove(&state.printed)
        {
            if let Err(error) =
                self.shared.progress.suspend(|| state.print(next, &self.shared.limits))
            {
                state.error = Some(error);
                self.shared.cancel();
            }
        }
        self.has_printed.notify_all();
    }

    /// Waits until few answers are ahead of their turn, so that one long case cannot fill memory.
    pub(super) fn wait_for_room(&self) {
        self.wait_until(|state| state.waiting.len() < MOST_WAITING);
    }

    /// Waits until the answers to so many `cases` are printed.
    pub(super) fn wait_for(&self, cases: u64) {
        self.wait_until(|state| state.printed == cases);
    }

    /// The exit status so far. An error is given only once.
    pub(super) fn status(&self) -> Result<Status, CommandError> {
        let mut state = self.state();
        let status = if state.has_unproven { Status::Unproven } else { Status::Success };
        state.error.take().map_or(Ok(status), Err)
    }

    fn wait_until(&self, is_done: impl Fn(&State) -> bool) {
        let goes_on = |state: &mut State| !self.shared.is_cancelled() && !is_done(state);
        drop(self.has_printed.wait_while(self.state(), goes_on));
    }

    fn state(&self) -> MutexGuard<'_, State<'run>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Keeps the reading thread from waiting for ever for the answers of a thread that has panicked.
pub(super) struct FailOnPanic<'a, 'run>(pub(super) &'a Output<'run>);

impl Drop for FailOnPanic<'_, '_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.state().error = Some(CommandError::new("a solver failed"));
            self.0.shared.cancel();
            self.0.add(Answers::default());
        }
    }
}

impl State<'_> {
    fn print(&mut self, answers: Answers, limits: &LimitArgs) -> Result<(), CommandError> {
        self.stops.explain(answers.stop, limits);
        io::stdout().write_all(&answers.lines).map_err(CommandError::output)?;
        if let Some(note) = answers.note.filter(|_| !self.has_noted) {
            self.has_noted = true;
            note.print_note();
        }
        if let Some(file) = &mut self.proofs {
            file.add(&answers.proofs)?;
        }
        self.printed += answers.count;
        self.has_unproven |= answers.stop.is_some();
        answers.error.map_or(Ok(()), Err)
    }
}
