//! Runs a solver within the user's limits, with a progress line and the reason for any stop.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;

use explain::{Puzzle, Solver, advice};
use grid_core::{Bounds, Outcome, Solve, Stop};

use crate::options::limits::LimitArgs;
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

/// The solver for a command that solves one puzzle at a time.
pub(crate) fn solver(limits: LimitArgs) -> impl FnMut(&Puzzle) -> Outcome {
    let mut solver = Solver::with_limits(limits.enforce());
    let (progress, mut stops) = (Progress::new(), StopMessages::default());
    move |puzzle| {
        let mut show = show_bounds(&progress, "solving");
        let report = solver.search(puzzle, &AtomicBool::new(false), &mut show);
        progress.clear();
        stops.explain(report.stop, &limits);
        report.outcome
    }
}

/// Says why a search stopped, once for each reason that the user cannot guess.
#[derive(Default)]
pub(super) struct StopMessages {
    has_explained_memory: bool,
    has_explained_effort: bool,
}

impl StopMessages {
    pub(super) fn explain(&mut self, stop: Option<Stop>, limits: &LimitArgs) {
        let (has_explained, print): (_, fn(&Message)) = match stop {
            Some(Stop::Memory { .. }) => (&mut self.has_explained_memory, Message::print_warning),
            Some(Stop::Effort) => (&mut self.has_explained_effort, Message::print_note),
            _ => return,
        };
        if !std::mem::replace(has_explained, true)
            && let Some(advice) = stop.and_then(|stop| advice::for_stop(stop, limits.memory()))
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
