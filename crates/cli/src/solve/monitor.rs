//! Runs a solver within the user's limits, with a progress line and the reason for any stop.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;

use explain::advice;
use grid_core::{Bounds, Outcome, Solve, Stop};

use crate::options::limits::LimitArgs;
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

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
        self.progress.clear();
        self.stops.explain(report.stop);
        report.outcome
    }
}

/// Says why a search stopped, once for each reason that the user cannot guess.
pub(super) struct StopMessages {
    limits: LimitArgs,
    has_explained_memory: bool,
    has_explained_effort: bool,
}

impl StopMessages {
    pub(super) fn new(limits: &LimitArgs) -> Self {
        Self { limits: *limits, has_explained_memory: false, has_explained_effort: false }
    }

    pub(super) fn explain(&mut self, stop: Option<Stop>) {
        let (has_explained, print): (_, fn(&Message)) = match stop {
            Some(Stop::Memory { .. }) => (&mut self.has_explained_memory, Message::print_warning),
            Some(Stop::Effort) => (&mut self.has_explained_effort, Message::print_note),
            _ => return,
        };
        if !std::mem::replace(has_explained, true)
            && let Some(advice) =
                stop.and_then(|stop| advice::for_stop(stop, self.limits.limits().memory()))
        {
            print(&Message::advising(advice));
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
