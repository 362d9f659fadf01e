//! Runs a solver within the user's limits, with a progress line and a warning about memory.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Outcome, Solve, Stop};

use crate::options::limits::{LimitArgs, MIB};
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

/// What to say of a search that had no limit to reach.
const EFFORT_NOTE: &str =
    "the search ended by itself with no proof; with --time-limit SECONDS it goes on for that long";

/// Any solver, as the commands run it.
pub(crate) struct MonitoredSolver<S> {
    solver: S,
    memory_limit: usize,
    progress: Progress,
    has_warned: bool,
    has_noted_effort: bool,
}

impl<S: Solve> MonitoredSolver<S> {
    pub(crate) fn new(limits: &LimitArgs, progress: Progress) -> Self {
        let limits = limits.limits();
        let (solver, memory_limit) = (S::with_limits(limits), limits.memory());
        Self { solver, memory_limit, progress, has_warned: false, has_noted_effort: false }
    }

    /// The solver itself, for what only its own type can tell about the last search.
    pub(crate) fn inner(&self) -> &S {
        &self.solver
    }

    /// See [`Solve::instant_optimum`].
    #[inline(always)]
    pub(crate) fn instant_optimum(&mut self, puzzle: &S::Puzzle) -> Option<u32> {
        self.solver.instant_optimum(puzzle)
    }

    /// Searches, showing the bounds after `label`. Explains, once each, why a search stopped
    /// if that was for memory or by itself.
    pub(crate) fn solve(&mut self, label: impl Display, puzzle: &S::Puzzle) -> Outcome {
        let mut show = |bounds| self.progress.show(|| progress_line(&label, bounds));
        let report = self.solver.search(puzzle, &AtomicBool::new(false), &mut show);
        if let Some(Stop::Memory { needed }) = report.stop
            && !self.has_warned
        {
            self.has_warned = true;
            self.progress.suspend(|| memory_warning(needed, self.memory_limit).print_warning());
        }
        if report.stop == Some(Stop::Effort) && !std::mem::replace(&mut self.has_noted_effort, true)
        {
            self.progress.suspend(|| Message::new(EFFORT_NOTE).print_note());
        }
        report.outcome
    }
}

/// As in `case 3: at least 41, at most 44`.
fn progress_line(label: impl Display, Bounds { lower, upper }: Bounds) -> String {
    match upper {
        Some(upper) => format!("{label}: at least {lower}, at most {upper}"),
        None => format!("{label}: at least {lower}"),
    }
}

/// What to say of a search that stopped because it `needed` this many bytes to go on.
fn memory_warning(needed: usize, limit: usize) -> Message {
    let (needed, limit) = (needed.div_ceil(MIB), limit / MIB);
    if needed > limit {
        Message::new(format_args!("a proof needs more than {limit} MiB of memory")).with_help(
            format_args!("--memory-limit {needed} lets the search go on; it may need more later"),
        )
    } else {
        Message::new(format_args!("the system refused the {needed} MiB that the search needs"))
            .with_help("that is within --memory-limit; free some memory, or raise `ulimit -v`")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_past_the_limit_asks_for_the_next_mebibyte() {
        let warning = format!("{:?}", memory_warning(8 * MIB + 1, 8 * MIB));
        assert!(warning.contains("more than 8 MiB") && warning.contains("--memory-limit 9 "));
    }

    #[test]
    fn a_need_within_the_limit_was_refused_by_the_system() {
        let warning = format!("{:?}", memory_warning(8 * MIB, 8 * MIB));
        assert!(warning.contains("the system refused the 8 MiB"), "{warning}");
    }
}
