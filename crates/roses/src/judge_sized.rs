//! The solver for gardens of the judge's size, built to take under a microsecond.
//!
//! The worst of four counts is at least a quarter of their sum, and the least sum is an ordinary
//! shortest path. On a small garden that bound is the answer or just below it. So:
//!
//! 1. [`fold`] the garden onto one quadrant, since the sum is the same under every facing;
//! 2. find the least [`sums`] to the border;
//! 3. for each limit from the bound up, search [depth first](depth_first) for the border, pruned by those sums.
//!
//! Everything fits in vector registers and the first-level cache. That search has a fixed budget,
//! and the rare garden that spends it goes on [best first](best_first).

mod best_first;
mod depth_first;
mod fold;
mod lanes;
mod quadrant;
mod seam;
mod square;
#[cfg(any(test, feature = "stages"))]
pub(crate) mod stages;
mod sums;
#[cfg(test)]
mod tests;

use grid_core::{Direction, Solution};

use crate::Garden;
use best_first::BestFirst;
use depth_first::{DepthFirst, Ending};
use quadrant::Quadrant;
use seam::Step;

const UNSOUND: &str = "a path tramples fewer roses than the lower bound";

/// The working memory, kept from one garden to the next.
#[derive(Debug, Default)]
pub(crate) struct JudgeSized {
    quadrant: Quadrant,
    depth_first: DepthFirst,
    best_first: BestFirst,
}

/// An optimal way out.
enum Way {
    /// Going straight tramples at most one rose a step, so that limit needs no search.
    Straight,
    /// This many steps of the depth-first search's trail.
    Trail(usize),
    Steps(Vec<Step>),
}

impl JudgeSized {
    /// The optimum, unless the garden is too large for this solver.
    pub(crate) fn optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.search::<false>(garden).map(|(cost, _)| cost)
    }

    /// Like [`optimum`](Self::optimum), with the moves.
    pub(crate) fn solve(&mut self, garden: &Garden) -> Option<Solution> {
        let (cost, way) = self.search::<true>(garden)?;
        let moves = match way {
            Way::Straight => vec![Direction::Up; garden.side().div_ceil(2)],
            Way::Trail(steps) => seam::way_out(&self.depth_first.trail[..steps]),
            Way::Steps(steps) => seam::way_out(&steps),
        };
        Some(Solution { cost, moves })
    }

    /// The paths that the searches tried for the last garden.
    pub(crate) fn work(&self) -> u64 {
        u64::from(self.depth_first.work + self.best_first.work)
    }

    fn search<const KEEPS_TRAIL: bool>(&mut self, garden: &Garden) -> Option<(u32, Way)> {
        if garden.side() > Garden::JUDGE_SIDE {
            return None;
        }
        let radius = garden.side() as u32 / 2;
        self.depth_first.reset();
        self.best_first.work = 0;
        for limit in self.quadrant.load(garden).div_ceil(4)..radius {
            let found = match self.depth_first.search::<KEEPS_TRAIL>(&self.quadrant, limit) {
                Ending::Found(steps, lanes) => Some((Way::Trail(steps), lanes)),
                Ending::Exhausted => None,
                Ending::OverBudget => {
                    let found = self.best_first.search(&self.quadrant, limit);
                    found.map(|(steps, lanes)| (Way::Steps(steps), lanes))
                }
            };
            if let Some((way, lanes)) = found {
                assert!(lanes.reaches_limit(), "{UNSOUND}");
                return Some((limit, way));
            }
        }
        assert!(self.quadrant.is_straight_path_full(), "{UNSOUND}");
        Some((radius, Way::Straight))
    }
}
