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

/// A step adds at most two entries to the stack, so from this height a byte still indexes it.
const MAX_HEIGHT: u8 = u8::MAX - 2;

pub(super) enum Ending {
    /// A path of this many steps reaches the border with these counts.
    Found(usize, Lanes),
    /// There is no path within the limit.
    Exhausted,
    OverBudget,
}

/// The working memory.
#[derive(Debug)]
pub(super) struct DepthFirst {
    visits: [Visits; 256],
    stack: [(Lanes, Step); 256],
    /// The path to the entry being expanded.
    pub(super) trail: [Step; 256],
    /// The entries taken from the stack for this garden.
    pub(super) work: u32,
}

impl Default for DepthFirst {
    fn default() -> Self {
        Self {
            visits: [Visits::NONE; 256],
            stack: [(Lanes::default(), Step::FIRST); 256],
            trail: [Step::FIRST; 256],
            work: 0,
        }
    }
}

impl DepthFirst {
    /// Forgets the last garden.
    ///
    /// Visits stay valid from one limit to the next. [`Lanes`] hold the room that a path has left,
    /// and a search that found nothing has shown that no visit's room is enough.
    pub(super) fn reset(&mut self) {
        self.visits[STRIDE..SIDE * STRIDE].fill(Visits::NONE);
        self.work = 0;
    }

    /// The most outward step, if it fits, goes on at once without passing through the stack. The
    /// processor can then guess that it fits, and start on it before the tests are done.
    ///
    /// The trail, and so the number of steps found, is kept only if the moves are wanted.
    #[inline(never)]
    pub(super) fn search<const KEEPS_TRAIL: bool>(
        &mut self,
        quadrant: &Quadrant,
        limit: u32,
    ) -> Ending {
        let mut height: u8 = 0;
        let (lanes, fits) = quadrant.try_step(Lanes::with_limit(limit), Step::FIRST);
        let mut next = fits.then_some((lanes, Step::FIRST));
        for work in self.work..BUDGET {
            let Some((lanes, step)) = next.take().or_else(|| self.pop(&mut height)) else {
                self.work = work;
                return Ending::Exhausted;
            };
            if KEEPS_TRAIL {
                self.trail[usize::from(step.depth())] = step;
            }
            if quadrant.reaches_border(step) {
                self.work = work;
                return Ending::Found(usize::from(step.depth()) + 1, lanes);
            }
            let visits = &mut self.visits[step.plot()];
            if visits.dominate(lanes) {
                continue;
            }
            visits.record(lanes);
            if height > MAX_HEIGHT || KEEPS_TRAIL && step.depth() == u8::MAX {
                break;
            }
            let depth = if KEEPS_TRAIL { step.depth() + 1 } else { 0 };
            let [others @ .., outward] = *step.onwards();
            for other in others {
                // Always write the entry, and keep it by raising the height: nothing to mispredict.
                let (after, fits) = quadrant.try_step(lanes, other);
                self.stack[usize::from(height)] = (after, other.at_depth(depth));
                height += u8::from(fits);
            }
            if let (after, true) = quadrant.try_step(lanes, outward) {
                next = Some((after, outward.at_depth(depth)));
            }
        }
        self.work = BUDGET;
        Ending::OverBudget
    }

    #[inline(always)]
    fn pop(&self, height: &mut u8) -> Option<(Lanes, Step)> {
        *height = height.checked_sub(1)?;
        Some(self.stack[usize::from(*height)])
    }
}
