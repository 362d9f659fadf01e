//! Runs a solver within the user's limits, with a progress line and the reason for any stop.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Limits, Outcome, Solve, Stop};

use crate::options::limits::{LimitArgs, MIB};
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

/// Shown when a search with no time limit gives up by itself.
const EFFORT_NOTE: &str =
    "the search ended by itself with no proof; with --time-limit SECONDS it goes on for that long";

/// Any solver, for a command that solves one puzzle at a time.
pub(crate) struct MonitoredSolver<S> {
    solver: S,
    progress: Progress,
    stops: StopMessages,
}

impl<S: Solve> MonitoredSolver<S> {
    pub(crate) fn new(limits: &LimitArgs) -> Self {
        Self {
            solver: S::with_limits(limits.limits()),
            progress: Progress::new(),
            stops: StopMessages::new(limits),
        }
    }

    pub(crate) fn solve(&mut self, puzzle: &S::Puzzle) -> Outcome {
        let mut show = show_bounds(&self.progress, "solving");
        let report = self.solver.search(puzzle, &AtomicBool::new(false), &mut show);
        self.progress.suspend(|| self.stops.explain(report.stop));
        report.outcome
    }
}

/// Says why a search stopped, once for each reason that the user cannot guess.
pub(super) struct StopMessages {
    limits: Limits,
    has_explained_memory: bool,
    has_explained_effort: bool,
}

impl StopMessages {
    pub(super) fn new(limits: &LimitArgs) -> Self {
        Self { limits: limits.limits(), has_explained_memory: false, has_explained_effort: false }
    }

    pub(super) fn explain(&mut self, stop: Option<Stop>) {
        match stop {
            Some(Stop::Memory { needed }) if !self.has_explained_memory => {
                self.has_explained_memory = true;
                memory_warning(needed, self.limits.memory()).print_warning();
            }
            Some(Stop::Effort) if !self.has_explained_effort => {
                self.has_explained_effort = true;
                Message::new(EFFORT_NOTE).print_note();
            }
            _ => {}
        }
    }
}

/// Shows a search's bounds after `label`, as in `case 3: at least 41, at most 44`.
pub(super) fn show_bounds(progress: &Progress, label: impl Display) -> impl FnMut(Bounds) {
    move |Bounds { lower, upper }| {
        progress.show(|| match upper {
            Some(upper) => format!("{label}: at least {lower}, at most {upper}"),
            None => format!("{label}: at least {lower}"),
        });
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
