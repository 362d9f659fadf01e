//! Solves cases on one thread, while others do the same.
//!
//! Searches that run side by side each get an equal share of the memory limit. One that needs more
//! stops at once, waits for the others, and starts again with the whole of it. So every case ends
//! as it would on one thread.

use std::num::NonZeroUsize;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};

use grid_core::{Limits, Outcome, Report, Solve, Stop};

use super::monitor::show_bounds;
use super::{Answers, Case, Task};
use crate::options::limits::LimitArgs;
use crate::terminal::progress::Progress;

/// What all the threads of a run have in common.
pub(super) struct Shared {
    pub(super) progress: Progress,
    pub(super) limits: LimitArgs,
    is_cancelled: AtomicBool,
    /// Held for reading by a search in its share of the memory, and for writing by one in all of it.
    memory: RwLock<()>,
}

impl Shared {
    pub(super) fn new(limits: &LimitArgs) -> Self {
        let (is_cancelled, memory) = Default::default();
        Self { progress: Progress::new(), limits: *limits, is_cancelled, memory }
    }

    pub(super) fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    fn search<S: Solve>(&self, solver: &mut S, number: u64, case: &S::Puzzle) -> Report {
        let label = format_args!("case {number}");
        solver.search(case, &self.is_cancelled, &mut show_bounds(&self.progress, label))
    }
}

/// The solvers of one thread.
pub(crate) struct Worker<'run, S> {
    shared: &'run Shared,
    /// Has the user's limits.
    whole: S,
    /// Has a share of them, while the case at hand is a search beside others.
    share: Option<S>,
}

impl<'run, S: Solve> Worker<'run, S> {
    pub(super) fn new(shared: &'run Shared) -> Self {
        Self { shared, whole: S::with_limits(shared.limits.limits()), share: None }
    }

    /// Adds the answer to `case`, unless there has been an error.
    #[inline]
    pub(super) fn answer<T>(&mut self, task: &T, case: &Case<T>, answers: &mut Answers)
    where
        T: Task<Solver = S>,
    {
        if answers.error.is_none() {
            answers.error = task.answer(self, case, answers).err();
        }
        answers.count += 1;
    }

    /// Like [`answer`](Self::answer), for a search that is one of so many `threads` at work.
    pub(super) fn answer_beside_others<T>(
        &mut self,
        threads: usize,
        task: &T,
        case: &Case<T>,
        answers: &mut Answers,
    ) where
        T: Task<Solver = S>,
    {
        self.share = Some(S::with_limits(share(self.shared.limits.limits(), threads)));
        self.answer(task, case, answers);
        self.share = None;
    }

    /// See [`Solve::instant_optimum`].
    #[inline(always)]
    pub(crate) fn instant_optimum(&mut self, case: &S::Puzzle) -> Option<u32> {
        self.whole.instant_optimum(case)
    }

    /// Searches, and notes in `answers` if a limit cut the search short.
    pub(crate) fn solve(&mut self, case: &S::Puzzle, answers: &mut Answers) -> Outcome {
        let report = self.search(answers.case_number(), case);
        answers.stop = report.stop.or(answers.stop);
        report.outcome
    }

    /// The solver that gave the last outcome, for what only its own type can tell.
    pub(crate) fn solver(&self) -> &S {
        self.share.as_ref().unwrap_or(&self.whole)
    }

    fn search(&mut self, number: u64, case: &S::Puzzle) -> Report {
        let shared = self.shared;
        let Some(share) = &mut self.share else {
            return shared.search(&mut self.whole, number, case);
        };
        let beside_others = shared.memory.read();
        let report = shared.search(share, number, case);
        drop(beside_others);
        if !matches!(report.stop, Some(Stop::Memory { .. })) {
            return report;
        }
        self.share = None;
        let _alone = shared.memory.write();
        shared.search(&mut self.whole, number, case)
    }
}

fn share(limits: Limits, threads: usize) -> Limits {
    limits.with_memory(limits.memory() / threads).with_threads(NonZeroUsize::MIN).all_or_nothing()
}
