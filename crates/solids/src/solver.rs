//! The entry point.

use std::sync::atomic::AtomicBool;

use grid_core::{Budget, Limits, Outcome, Progress, Report, Solve};

use crate::{Position, search};

/// Solves one puzzle after another, each within the same limits.
///
/// Without a time limit, a search that finds no proof ends after a fixed amount of work,
/// with [`Stop::Effort`](crate::Stop::Effort). With one, it uses the time.
/// However it ends, it gives moves that win if there are any, unless the limits are
/// [all or nothing](Limits::all_or_nothing).
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
}

impl Solver {
    /// A solver with the [default limits](Limits::default).
    pub fn new() -> Self {
        Self::default()
    }

    /// [`Solve::solve`], for a caller that does not import the trait.
    pub fn solve(&mut self, position: &Position) -> Outcome {
        Solve::solve(self, position)
    }
}

impl Solve for Solver {
    type Puzzle = Position;

    fn with_limits(limits: Limits) -> Self {
        Self { limits }
    }

    /// Only a game that is already won needs no search.
    fn instant_optimum(&mut self, position: &Position) -> Option<u32> {
        position.is_won().then_some(0)
    }

    fn watch(
        &mut self,
        position: &Position,
        cancel: &AtomicBool,
        listener: &mut dyn FnMut(&Progress),
    ) -> Report {
        if position.shortages().next().is_some() {
            return Outcome::Impossible.into();
        }
        let turns =
            if self.limits.time().is_some() { usize::MAX } else { search::default_turns(position) };
        search::solve(position, turns, &Budget::new(self.limits, cancel), listener)
    }
}
