//! Compares the work of a roses solver with the reference's, to find the gardens that stall it.

use rules::roses::Garden;

use crate::Puzzle;
use crate::puzzle::roses::{MAX_SIDE, plain};
use crate::reference::roses as reference;

/// A unit of the solver's work takes a small part of the time of one path of the reference.
const MOST_WORK_PER_PATH: u64 = 100;

/// Checks that `work` is at most 100 units for each plot and for each path that the reference tries.
///
/// `work` solves a garden and gives its work, as `roses::Solver::last_work` does. Work is counted and not
/// timed, so the check is the same on every machine.
///
/// # Panics
///
/// With the first garden that takes more or is too large for the reference.
#[track_caller]
pub fn assert_work_bounded(
    gardens: impl IntoIterator<Item = Garden>,
    mut work: impl FnMut(&Garden) -> u64,
) {
    for garden in gardens {
        assert!(garden.side() <= MAX_SIDE, "the reference stops at a side of {MAX_SIDE}");
        let (_, _, paths) = reference::solve(&plain(&garden));
        let (done, allowed) =
            (work(&garden), MOST_WORK_PER_PATH * (paths + garden.size().area() as u64));
        assert!(
            done <= allowed,
            "the solver does {done} units of work where {allowed} are allowed, on this input:\n{}",
            garden.to_input()
        );
    }
}
