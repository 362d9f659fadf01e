//! Solves cases on one thread, while others do the same.
//!
//! Searches that run side by side each get one thread and an equal share of the memory. One that needs
//! more stops at once, waits for the others, and starts again with the whole of it and the rest of its
//! time. So every case ends as it would on one thread, unless time runs out.

use std::num::NonZeroUsize;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use grid_core::{Limits, Outcome, Progress, Report, Solution, Solve, Stop};

use super::monitor::show_bounds;
use super::{Answers, Case, Task};
use crate::options::limits::LimitArgs;
use crate::terminal::progress;

/// About the most that a thread holds beside its search's tables: its stack, and a first solution's.
const BYTES_PER_THREAD: usize = 2 << 20;

/// What all the threads of a run have in common.
pub(super) struct Shared {
    pub(super) progress: progress::Progress,
    pub(super) limits: LimitArgs,
    is_cancelled: AtomicBool,
    /// Held for reading by a search in its share of the memory, and for writing by one in all of it.
    memory: RwLock<()>,
}

impl Shared {
    pub(super) fn new(limits: &LimitArgs) -> Self {
        let (is_cancelled, memory) = Default::default();
        Self { progress: progress::Progress::new(), limits: *limits, is_cancelled, memory }
    }

    pub(super) fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// How many threads to solve cases on. Past two, they may take half of the memory limit.
    pub(super) fn threads(&self) -> usize {
        let affordable = self.limits.enforce().memory() / 2 / BYTES_PER_THREAD;
        self.limits.cases_at_once().min(affordable.max(2))
    }
}

/// The solvers of one thread.
pub(crate) struct Worker<'run, S> {
    shared: &'run Shared,
    /// Gives the answers that need no search, and so no limits.
    instant: S,
    /// Has the user's limits. It is made at the first search, as the default memory takes time to find.
    whole: Option<S>,
    /// Has a part of them, while the case at hand is a search beside others.
    share: Option<S>,
}

impl<'run, S: Solve> Worker<'run, S> {
    pub(super) fn new(shared: &'run Shared) -> Self {
        Self { shared, instant: S::with_limits(Limits::default()), whole: None, share: None }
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

    /// Does `work` in the share of a search that is one of so many `threads` at work.
    pub(super) fn beside_others(&mut self, threads: usize, work: impl FnOnce(&mut Self)) {
        self.share = Some(S::with_limits(share(self.shared.limits.enforce(), threads)));
        work(self);
        self.share = None;
    }

    /// See [`Solve::instant_optimum`].
    #[inline(always)]
    pub(crate) fn instant_optimum(&mut self, case: &S::Puzzle) -> Option<u32> {
        self.instant.instant_optimum(case)
    }

    /// Searches, and notes in `answers` if a limit cut the search short.
    pub(crate) fn solve(&mut self, case: &S::Puzzle, answers: &mut Answers) -> Outcome {
        let report = self.search(answers.case_number(), case);
        answers.stop = report.stop.or(answers.stop);
        report.outcome
    }

    /// The solver that gave the last outcome, for what only its own type can tell.
    pub(crate) fn solver(&self) -> &S {
        self.share.as_ref().or(self.whole.as_ref()).unwrap_or(&self.instant)
    }

    fn search(&mut self, number: u64, case: &S::Puzzle) -> Report {
        let Shared { progress, limits, is_cancelled, memory, .. } = self.shared;
        let label = format_args!("case {number}");
        let mut show = show_bounds(progress, label);
        let Some(solver) = &mut self.share else {
            let whole = self.whole.get_or_insert_with(|| S::with_limits(limits.enforce()));
            return whole.search(case, is_cancelled, &mut show);
        };

        let (beside_others, started) = (memory.read(), Instant::now());
        let mut known = Progress::default();
        let report = solver.watch(case, is_cancelled, &mut |progress| {
            show(progress.bounds());
            known.clone_from(progress);
        });
        if !matches!(report.stop, Some(Stop::Memory { .. })) {
            return report;
        }
        // Time spent waiting for other searches to free memory does not count against the time limit.
        let limits = limits.enforce();
        let time_left = limits.time().map(|time| time.saturating_sub(started.elapsed()));
        *solver = S::with_limits(time_left.map_or(limits, |time| limits.with_time(time)));
        drop(beside_others);

        let _alone = memory.write();
        with_the_better_bounds(solver.search(case, is_cancelled, &mut show), known)
    }
}

/// The limits of a search that is one of so many `threads` at work.
fn share(limits: Limits, threads: usize) -> Limits {
    let for_tables = limits.memory().saturating_sub(threads.saturating_sub(2) * BYTES_PER_THREAD);
    limits.with_memory(for_tables / threads).with_threads(NonZeroUsize::MIN).all_or_nothing()
}

/// A second attempt that runs out of time may not have got as far as the `first` had.
fn with_the_better_bounds(second: Report, first: Progress) -> Report {
    let gap = |lower: u32, best: &Option<Solution>| {
        best.as_ref().map_or(u32::MAX, |best| best.cost - lower)
    };
    match (&second.outcome, second.stop) {
        // Bounds that met in the first attempt are left out, as its proof is gone.
        (Outcome::Bounded { lower, best }, Some(Stop::Time))
            if (1..gap(*lower, best)).contains(&gap(first.lower, &first.best)) =>
        {
            Report::stopped(Stop::Time, first.lower, first.best)
        }
        _ => second,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::time::Duration;

    use clap::Parser;

    use super::*;

    const FIRST_ATTEMPT: Duration = Duration::from_millis(20);

    /// Gets some way and then outgrows its share, or else runs out of time at once.
    struct Outgrowing(Limits);

    impl Solve for Outgrowing {
        /// The time limit of each attempt.
        type Puzzle = Mutex<Vec<Duration>>;

        fn with_limits(limits: Limits) -> Self {
            Self(limits)
        }

        fn instant_optimum(&mut self, _: &Self::Puzzle) -> Option<u32> {
            None
        }

        fn watch(
            &mut self,
            times: &Self::Puzzle,
            _: &AtomicBool,
            listener: &mut dyn FnMut(&Progress),
        ) -> Report {
            times.lock().unwrap().extend(self.0.time());
            if !self.0.is_all_or_nothing() {
                return Report::stopped(Stop::Time, 1, None);
            }
            listener(&Progress { lower: 5, best: Some(Solution { cost: 7, moves: Vec::new() }) });
            std::thread::sleep(FIRST_ATTEMPT);
            Report::stopped(Stop::Memory { needed: usize::MAX }, 0, None)
        }
    }

    #[derive(Parser)]
    struct Cli {
        #[command(flatten)]
        limits: LimitArgs,
    }

    #[test]
    fn a_second_attempt_has_only_the_time_left_and_loses_no_ground() {
        let shared = Shared::new(&Cli::parse_from(["gridsolve", "--time-limit=9"]).limits);
        let (mut worker, times) = (Worker::<Outgrowing>::new(&shared), Mutex::default());
        worker.share = Some(Outgrowing(share(shared.limits.enforce(), 2)));
        let report = worker.search(1, &times);
        let [first, second] = times.into_inner().unwrap()[..] else { panic!("not two attempts") };
        assert!(second + FIRST_ATTEMPT <= first, "{first:?}, and then {second:?}");
        assert!(matches!(report.outcome, Outcome::Bounded { lower: 5, .. }), "{report:?}");
        assert_eq!(report.stop, Some(Stop::Time));
    }
}
