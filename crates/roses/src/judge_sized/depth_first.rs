//! A depth-first search from the plinth to the border, for a path within a limit.
//!
//! A partial path is dropped if one of its counts passes the limit, if the least sum from there to
//! the border exceeds the room that its counts have left, or if an earlier path reached the same
//! plot no worse under every facing. None of these can drop the only path within the limit.

use super::lanes::{Lanes, Visits};
use super::quadrant::Quadrant;
use super::seam::Step;
use super::square::{SIDE, STRIDE};

/// The most work for one garden. Past this, the [best-first](super::best_first) search is quicker.
const BUDGET: u32 = 1000;

/// The stack grows by at most two entries for each step of depth, and depth is a byte.
const STACK: usize = 512;

pub(super) enum Ending {
    /// A path of this many steps reaches the border with these counts.
    Found(usize, Lanes),
    /// There is no path within the limit.
    Exhausted,
    OverBudget,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    lanes: Lanes,
    step: Step,
    /// The number of steps before this one.
    depth: u8,
}

/// The working memory.
#[derive(Debug)]
pub(super) struct DepthFirst {
    visits: [Visits; SIDE * STRIDE],
    stack: [Entry; STACK],
    /// The path to the entry being expanded.
    pub(super) trail: [Step; 256],
    /// The entries taken from the stack for this garden.
    pub(super) work: u32,
}

impl Default for DepthFirst {
    fn default() -> Self {
        Self {
            visits: [Visits::NONE; SIDE * STRIDE],
            stack: [Entry { lanes: Lanes::default(), step: Step::FIRST, depth: 0 }; STACK],
            trail: [Step::FIRST; 256],
            work: 0,
        }
    }
}

impl DepthFirst {
    #[inline(never)]
    pub(super) fn search(&mut self, quadrant: &Quadrant, limit: u32) -> Ending {
        self.visits.fill(Visits::NONE);
        let mut height = 0;
        self.offer(quadrant, &mut height, Lanes::with_limit(limit), Step::FIRST, 0);
        for work in self.work..BUDGET {
            let Some(top) = height.checked_sub(1) else {
                self.work = work;
                return Ending::Exhausted;
            };
            height = top;
            let Entry { lanes, step, depth } = self.stack[top % STACK];
            self.trail[usize::from(depth)] = step;
            if quadrant.reaches_border(step) {
                self.work = work;
                return Ending::Found(usize::from(depth) + 1, lanes);
            }
            let visits = &mut self.visits[usize::from(step.plot)];
            if visits.dominate(lanes) {
                continue;
            }
            visits.record(lanes);
            let Some(depth) = depth.checked_add(1) else { break };
            for &next in step.onwards() {
                self.offer(quadrant, &mut height, lanes, next, depth);
            }
        }
        self.work = BUDGET;
        Ending::OverBudget
    }

    /// Always writes the entry, and keeps it by raising `height`: no branch to mispredict.
    #[inline(always)]
    fn offer(
        &mut self,
        quadrant: &Quadrant,
        height: &mut usize,
        before: Lanes,
        step: Step,
        depth: u8,
    ) {
        let lanes = quadrant.after(before, step);
        self.stack[*height % STACK] = Entry { lanes, step, depth };
        *height +=
            usize::from(lanes.is_within_limit() & (quadrant.least_sum(step) <= before.room()));
    }
}
