//! Solves one case after another and prints the answers, for any [`Solve`].
//!
//! A command reads its own format and gives each case to an [`Answerer`], together with the way to
//! write its answer. [`judge`] does that for both judge formats.

pub(crate) mod game;
pub(crate) mod judge;
pub(crate) mod monitor;
mod output;

use std::io;

use grid_core::{Outcome, Solve};

use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
use crate::terminal::progress::Progress;
use monitor::MonitoredSolver;
use output::{AnswerBuffer, Output};

/// Runs `read`, which gives every case of the input to the [`Answerer`], and returns the exit status.
pub(crate) fn answer_all<S: Solve>(
    limits: &LimitArgs,
    read: impl FnOnce(&mut Answerer<'_, S>) -> Result<(), CommandError>,
) -> Result<Status, CommandError> {
    let progress = Progress::new();
    let output = Output::new(progress.clone());
    let solver = MonitoredSolver::new(limits, progress);
    let mut answerer = Answerer { solver, output: &output, status: Status::Success };
    let read = read(&mut answerer);
    // The answers so far come before any message, and an error in writing them comes first.
    answerer.before_waiting()?;
    read.map(|()| answerer.status)
}

/// Solves cases in order, numbers them, and remembers whether any was left unproven.
pub(crate) struct Answerer<'a, S> {
    solver: MonitoredSolver<S>,
    output: &'a Output,
    status: Status,
}

impl<S: Solve> Answerer<'_, S> {
    /// Solves `case`, and has `write` write its line, given its number and its outcome.
    pub(crate) fn answer(
        &mut self,
        case: &S::Puzzle,
        write: impl FnOnce(&mut AnswerBuffer, u64, &Outcome) -> io::Result<()>,
    ) -> Result<(), CommandError> {
        let outcome = self.solver.solve(format_args!("case {}", self.output.case_number()), case);
        if Status::of(&outcome) == Status::Unproven {
            self.status = Status::Unproven;
        }
        self.output.answer(|out, number| write(out, number, &outcome))
    }

    /// Prints the answers so far and erases the progress line, as someone may be about to type.
    pub(crate) fn before_waiting(&self) -> Result<(), CommandError> {
        self.output.progress.clear();
        self.output.flush().map_err(CommandError::output)
    }
}
