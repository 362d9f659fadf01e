//! The exact search for a garden of any size: branch and bound on weighted distances.
//!
//! | Module | Idea |
//! |---|---|
//! | [`region`], [`tile`] | The plots that are still in play |
//! | [`weights`], [`distances`] | Any weighted mean of the counts is a bound, and rules out plots |
//! | [`weighing`], [`matrix_game`] | Column generation finds the best weights |
//! | [`flood`], [`network`], [`beam`], [`fronts`], [`estimates`] | A search over partial paths finds the optimum, or raises the bound |
//! | [`legs`] | Between rose-free rings, that search needs to be made only once |
//! | [`gate`] | Where neither suffices, split by where the path crosses a ring |
//! | [`branch`], [`tree`] | Repeat on each part, and share the work with an unsplit search |
//! | [`coarse`], [`spokes`] | A smaller copy of the garden, or a walk along its axes, gives a good path early |
//! | [`transcript`] | What was deduced on the way is the proof |

mod beam;
mod branch;
mod budget;
mod coarse;
mod counts;
mod distances;
mod estimates;
mod flood;
mod fronts;
mod gate;
mod incumbent;
mod legs;
mod lists;
mod matrix_game;
mod network;
mod offset;
mod orbit;
mod region;
mod route;
mod spokes;
#[cfg(any(test, feature = "stages"))]
pub(crate) mod stages;
#[cfg(test)]
mod tests;
mod tile;
mod transcript;
mod tree;
mod weighing;
mod weights;

use std::sync::atomic::{AtomicBool, AtomicU64};

use grid_core::{Bounds, Interrupt, Limits, Report, Stop};

use crate::Garden;
use budget::Budget;
use incumbent::Incumbent;
use orbit::Orbit;
use region::Region;
use route::Route;
pub(crate) use transcript::Transcript;
use tree::Tree;

/// The work that the first flood of a branch may do, for each ring of the garden.
const EFFORT_PER_RING: u64 = 1000;

/// With this much, one flood settles most small gardens, which is cheaper than splitting them.
const LEAST_EFFORT: u64 = 60_000;

/// Weighing this many plots takes a few hundredths of a second.
const PLOTS_WEIGHED_PAST_THE_LIMIT: usize = 1 << 21;

/// What a search leaves behind.
pub(crate) struct Findings {
    pub(crate) report: Report,
    pub(crate) transcript: Transcript,
    pub(crate) work: u64,
}

pub(crate) fn solve(
    garden: &Garden,
    limits: Limits,
    cancel: &AtomicBool,
    progress: &mut dyn FnMut(Bounds),
) -> Findings {
    let effort = (EFFORT_PER_RING * garden.side() as u64 / 2).max(LEAST_EFFORT);
    solve_with_effort(garden, limits, effort, cancel, progress)
}

fn solve_with_effort(
    garden: &Garden,
    limits: Limits,
    effort: u64,
    cancel: &AtomicBool,
    progress: &mut dyn FnMut(Bounds),
) -> Findings {
    let work = AtomicU64::new(0);
    let budget =
        |clock: Limits| Budget::new(Interrupt::new(clock.start_clock(), cancel), &work, limits);
    let (timed, untimed) = (budget(limits), budget(Limits::default()));
    let (radius, orbit_at) = (garden.side() as u16 / 2, |plot| Orbit::at(garden, plot));
    let mut best = Incumbent::new(Route::straight(radius, orbit_at));
    let mut proven = Proven { bounds: Bounds { lower: 0, upper: None }, progress };
    let mut transcript = Transcript::new();

    let result = match Region::whole(radius, orbit_at, timed) {
        Ok(region) => {
            let mut tree = Tree::new(region, best, effort, limits);
            let result = run_until_bounds_meet(&mut tree, garden, timed, untimed, &mut proven);
            proven.update(&tree);
            (best, transcript) = (tree.best, tree.transcript);
            result
        }
        Err(stop) if timed.discards_everything(stop) => Err(stop),
        Err(stop) => {
            // However this ends, `stop` is the reason to give.
            let _ = coarse::improve(garden, &mut best, untimed);
            Err(stop)
        }
    };
    let (lower, solution) = (proven.bounds.lower, best.route().solution());
    let report = match result {
        Ok(()) => Report::optimal(lower, solution),
        Err(stop) if timed.discards_everything(stop) => Report::stopped(stop, 0, None),
        Err(Stop::Memory { needed }) if needed > limits.memory() => {
            // Ask for enough to see the search through, and not only the step that failed.
            let needed = needed.max(garden.size().area() * tree::BYTES_PER_PLOT);
            Report::stopped(Stop::Memory { needed }, lower, Some(solution))
        }
        Err(stop) => Report::stopped(stop, lower, Some(solution)),
    };
    Findings { report, transcript, work: work.into_inner() }
}

/// Two short steps ignore the clock, so that a search cut short still has a bound and a good path.
fn run_until_bounds_meet(
    tree: &mut Tree,
    garden: &Garden,
    timed: Budget,
    untimed: Budget,
    proven: &mut Proven,
) -> Result<(), Stop> {
    let flooded = tree.flood_root(timed);
    if flooded.is_err_and(|stop| timed.discards_everything(stop)) {
        return flooded;
    }
    if flooded == Err(Stop::Time) && garden.size().area() <= PLOTS_WEIGHED_PAST_THE_LIMIT {
        // The time is up whether or not this fits.
        let _ = tree.weigh_root(untimed);
    }
    proven.update(tree);
    if !tree.is_closed() && (flooded.is_err() || !coarse::is_small(garden)) {
        let untimed = untimed.holding(tree.bytes());
        // A good path is looked for even if the time is up.
        let improved = coarse::improve(garden, &mut tree.best, untimed);
        flooded.and(untimed.ignore_lack_of_memory(improved))?;
    }
    flooded?;
    while !tree.is_closed() {
        proven.update(tree);
        tree.advance(timed)?;
    }
    Ok(())
}

/// The bounds that the caller has been told of.
struct Proven<'caller> {
    bounds: Bounds,
    progress: &'caller mut dyn FnMut(Bounds),
}

impl Proven<'_> {
    /// The lower bound is never taken back, so a path that later undercuts it fails the [`Report`].
    fn update(&mut self, tree: &Tree) {
        let lower = tree.lower().max(self.bounds.lower);
        let bounds = Bounds { lower, upper: Some(tree.best.cost()) };
        if std::mem::replace(&mut self.bounds, bounds) != bounds {
            (self.progress)(bounds);
        }
    }
}
