//! The exact search for a garden of any size: branch and bound on weighted distances.
//!
//! | Module | Idea |
//! |---|---|
//! | [`region`] | The plots that are still in play |
//! | [`weigh`] | Any weighted mean of the counts is a bound, and rules out plots |
//! | [`flood`] | A search over partial paths finds the optimum, or raises the bound |
//! | [`split`] | Where neither suffices, divide the paths by where they cross a ring, and repeat |
//! | [`heuristic`] | A smaller copy of the garden, or a walk along its axes, gives a good path early |
//! | [`transcript`] | What was deduced on the way is the proof |
//!
//! These alternatives do not pay:
//!
//! - Postponing a half whose bound is well above the lowest saves under a tenth.
//! - Searching below a guessed limit helps only the `moats` family.
//! - Weighing from both ends, on two threads, takes a third off only the largest lopsided gardens.
//! - Resuming the root's flood at the width that it had reached starves the branches.
//! - Lending the branches' weights to the root's flood saves under a fifth.
//! - Giving the root less work while its bound lags behind the branches' saves under a third.

mod flood;
mod heuristic;
mod incumbent;
mod quota;
mod region;
mod split;
#[cfg(any(test, feature = "stages"))]
pub(crate) mod stages;
#[cfg(test)]
mod tests;
mod transcript;
mod weigh;

use std::sync::atomic::AtomicU64;

use grid_core::{Budget, Progress, Report, Reporter, Stop};

use crate::Garden;
use incumbent::Incumbent;
use quota::Quota;
use region::Region;
use split::Tree;
pub(crate) use transcript::Transcript;

/// The work that the first flood of a branch may do, for each ring of the garden.
const EFFORT_PER_RING: u64 = 1000;

/// With this much, one flood settles most small gardens, which is cheaper than splitting them.
const LEAST_EFFORT: u64 = 60_000;

/// Weighing this many plots takes a few hundredths of a second.
const PLOTS_WEIGHED_PAST_THE_LIMIT: usize = 1 << 21;

/// The work that the search for a good path may do past the time limit, for each ring.
const GRACE_PER_RING: u64 = 1500;

/// What a search leaves behind.
pub(crate) struct Findings {
    pub(crate) report: Report,
    pub(crate) transcript: Transcript,
    pub(crate) work: u64,
}

pub(crate) fn solve(
    garden: &Garden,
    budget: &Budget,
    listener: &mut dyn FnMut(&Progress),
) -> Findings {
    let effort = (EFFORT_PER_RING * garden.side() as u64 / 2).max(LEAST_EFFORT);
    solve_with_effort(garden, budget, effort, listener)
}

fn solve_with_effort(
    garden: &Garden,
    budget: &Budget,
    effort: u64,
    listener: &mut dyn FnMut(&Progress),
) -> Findings {
    let (work, mut known) = (AtomicU64::new(0), Reporter::new(listener));
    let quota = Quota::new(budget, &work);
    let mut best = Incumbent::straight(garden);
    best.report(&mut known);

    let (ending, transcript) = match Region::whole(garden, quota) {
        Ok(region) => {
            let mut tree = Tree::new(region, best, effort);
            let ending = close(&mut tree, garden, quota, &mut known);
            tree.report(&mut known);
            (ending, tree.transcript)
        }
        Err(stop) => {
            _ = find_a_good_path(garden, &mut best, quota);
            best.report(&mut known);
            (Err(stop), Transcript::new())
        }
    };
    let ending = ending.map_err(|stop| with_enough_to_finish(stop, garden, budget));
    Findings { report: known.finish(ending, budget), transcript, work: work.into_inner() }
}

/// Works on `tree` until its bounds meet, or there is a reason to stop.
fn close(tree: &mut Tree, garden: &Garden, quota: Quota, known: &mut Reporter) -> Result<(), Stop> {
    let flooded =
        quota.budget.among_threads(tree.is_large(), || tree.flood_root_above_bound(quota));
    flooded.inspect_err(|_| _ = salvage(tree, garden, quota))?;
    tree.report(known);
    if !tree.is_closed() && !heuristic::is_small(garden) {
        let quota = quota.holding(tree.bytes());
        find_a_good_path(garden, &mut tree.best, quota)?;
    }
    while !tree.is_closed() {
        tree.report(known);
        quota.budget.among_threads(tree.is_large(), || tree.advance(quota))?;
    }
    Ok(())
}

/// Gives a bound and a good path to a search that was stopped before it had them.
fn salvage(tree: &mut Tree, garden: &Garden, quota: Quota) -> Result<(), Stop> {
    let plots = garden.size().area();
    if tree.lower() == 0 && plots <= PLOTS_WEIGHED_PAST_THE_LIMIT {
        quota.budget.if_it_fits(tree.weigh_root(quota.with_grace(u32::MAX.into())))?;
    }
    if tree.is_closed() {
        return Ok(());
    }
    let quota = quota.holding(tree.bytes());
    find_a_good_path(garden, &mut tree.best, quota)
}

/// This may overrun the time a little, as the straight path is a poor answer to be left with.
fn find_a_good_path(garden: &Garden, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
    let quota = quota.with_grace(GRACE_PER_RING * garden.side() as u64 / 2);
    quota.budget.if_it_fits(heuristic::improve(garden, best, quota)).map(drop)
}

/// At the memory limit, asks for enough to see the search through, and not only the failed step.
fn with_enough_to_finish(stop: Stop, garden: &Garden, budget: &Budget) -> Stop {
    match stop {
        Stop::Memory { needed } if needed > budget.limits().memory() => {
            Stop::Memory { needed: needed.max(garden.size().area() * split::BYTES_PER_PLOT) }
        }
        stop => stop,
    }
}
