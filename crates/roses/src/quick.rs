//! The solver for gardens of the judge's size, built to take under a microsecond.
//!
//! The worst of four counts is at least a quarter of their sum, and the least sum is an ordinary
//! shortest path. On a small garden that bound is the answer or just below it. So:
//!
//! 1. [`fold`] the garden onto one quadrant, since the sum is the same under every facing;
//! 2. find the least [`sums`] to the border;
//! 3. for each limit from the bound up, [`dive`] for the border, pruned by those sums.
//!
//! Everything fits in vector registers and the first-level cache. The dive has a fixed budget,
//! and the rare garden that spends it goes to the general [search](crate::search).

mod dive;
mod fold;
mod lanes;
mod seam;
mod square;
mod sums;
#[cfg(test)]
mod tests;

use grid_core::{Direction, Solution};

use crate::Garden;
use dive::{Diver, Verdict};

/// The working memory, kept from one garden to the next.
#[derive(Debug, Default)]
pub(crate) struct Quick(Diver);

/// An optimal way out.
enum Way {
    /// Going straight tramples at most one rose a step, so that limit needs no search.
    Straight,
    /// The diver's path of this many steps.
    Dived(usize),
}

impl Quick {
    /// The optimum, unless the garden is too large or too hard for this solver.
    pub(crate) fn optimum(&mut self, garden: &Garden) -> Option<u32> {
        self.search(garden).map(|(cost, _)| cost)
    }

    /// Like [`optimum`](Self::optimum), with the moves.
    pub(crate) fn solve(&mut self, garden: &Garden) -> Option<Solution> {
        let (cost, way) = self.search(garden)?;
        let moves = match way {
            Way::Straight => vec![Direction::Up; garden.side().div_ceil(2)],
            Way::Dived(steps) => self.0.moves(steps),
        };
        Some(Solution { cost, moves })
    }

    fn search(&mut self, garden: &Garden) -> Option<(u32, Way)> {
        if garden.side() > Garden::JUDGE_SIDE {
            return None;
        }
        let radius = garden.side() as u32 / 2;
        for limit in self.0.prepare(garden).div_ceil(4)..radius {
            match self.0.dive(limit) {
                Verdict::Found(steps) => return Some((limit, Way::Dived(steps))),
                Verdict::Exhausted => {}
                Verdict::OverBudget => return None,
            }
        }
        Some((radius, Way::Straight))
    }
}
