//! Solves the cases of an input, several at a time, and prints the answers in order.
//!
//! A command reads its own format and pushes each case into a [`Pipeline`]. Its [`Task`] says how
//! to answer one. [`answer`] does that for both judge formats, and [`games`] for Cube.
//!
//! | Module | Job |
//! |---|---|
//! | [`pipeline`] | Groups the cases into batches, and hands them to threads |
//! | [`worker`] | Solves a batch, in its share of the memory |
//! | [`output`] | Prints each batch's answers when its turn comes |

pub(crate) mod answer;
pub(crate) mod games;
pub(crate) mod monitor;
mod output;
mod pipeline;
mod worker;

use grid_core::Solve;

use crate::files::proof_file::ProofFile;
use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
pub(crate) use output::Answers;
use output::Output;
pub(crate) use pipeline::Pipeline;
use worker::Shared;
pub(crate) use worker::Worker;

/// What a command does with each case. It may be asked on any thread.
pub(crate) trait Task: Sync {
    type Solver: Solve<Puzzle: Send>;

    fn difficulty(&self, case: &Case<Self>) -> Difficulty;

    /// Solves `case` with `worker`, and adds its line to `answers`.
    fn answer(
        &self,
        worker: &mut Worker<Self::Solver>,
        case: &Case<Self>,
        answers: &mut Answers,
    ) -> Result<(), CommandError>;
}

pub(crate) type Case<T> = <<T as Task>::Solver as Solve>::Puzzle;

/// How long a case may take, which decides where it is solved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Difficulty {
    /// Less than it takes to hand the case to another thread. An input has only these, or none.
    Lookup,
    /// Microseconds and no memory to speak of, so such cases travel in batches.
    Quick,
    /// An open-ended search, which runs beside others.
    Search,
    /// A search that gets all the threads and all the memory.
    Large,
}

/// Runs `read`, which pushes every case of the input, and returns the exit status.
pub(crate) fn answer_all<T: Task>(
    task: &T,
    limits: &LimitArgs,
    proofs: Option<&mut ProofFile>,
    read: impl FnOnce(&Pipeline<T>) -> Result<(), CommandError>,
) -> Result<Status, CommandError> {
    let shared = Shared::new(limits);
    let output = Output::new(&shared, proofs);
    let read = std::thread::scope(|scope| {
        let pipeline = Pipeline::new(task, &shared, &output, scope);
        let read = read(&pipeline);
        pipeline.finish_answers();
        read
    });
    // An error in answering a case comes before any error in the input after that case.
    let status = output.status()?;
    read.map(|()| status)
}
