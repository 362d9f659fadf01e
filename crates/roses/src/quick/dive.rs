//! A depth-first search from the plinth to the border, for a path within a limit.
//!
//! A partial path is dropped if one of its counts passes the limit, if the least sum from there to
//! the border exceeds the room that its counts have left, or if an earlier path reached the same
//! plot no worse under every facing. None of these can drop the only path within the limit.

use grid_core::Direction;

use super::fold::{WALL, fold};
use super::lanes::{Lanes, Visits};
use super::seam::{self, Step};
use super::square::{SIDE, STRIDE, Square};
use super::sums;
use crate::Garden;

/// The most plots that one dive expands, which takes about as long as the general search does.
const BUDGET: u32 = 4000;

/// The stack grows by at most two entries for each step of depth, and depth is a byte.
const STACK: usize = 512;

pub(super) enum Verdict {
    /// A path of this many steps reaches the border.
    Found(usize),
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

/// A folded garden and the memory to search it. A table that a byte indexes has 256 entries, so
/// that it needs no bounds check.
#[derive(Debug)]
pub(super) struct Diver {
    radius: u8,
    orbits: [u8; 256],
    sums: [u8; 256],
    visits: [Visits; SIDE * STRIDE],
    stack: [Entry; STACK],
    /// The path to the entry being expanded.
    trail: [Step; 256],
}

impl Default for Diver {
    fn default() -> Self {
        Self {
            radius: 0,
            orbits: [0; 256],
            sums: [WALL; 256],
            visits: [Visits::NONE; SIDE * STRIDE],
            stack: [Entry { lanes: Lanes::default(), step: Step::FIRST, depth: 0 }; STACK],
            trail: [Step::FIRST; 256],
        }
    }
}

impl Diver {
    /// Takes in a garden, and gives the least sum of any way out.
    #[inline(never)]
    pub(super) fn prepare(&mut self, garden: &Garden) -> u32 {
        let radius = garden.side() / 2;
        let folded = fold(garden);
        store(&folded.orbits, &mut self.orbits);
        store(&sums::to_border(&folded.totals, radius), &mut self.sums);
        self.radius = radius as u8;
        // No path needs to come back to the plinth, so it becomes a wall.
        std::mem::replace(&mut self.sums[0], WALL).into()
    }

    #[inline(never)]
    pub(super) fn dive(&mut self, limit: u32) -> Verdict {
        self.visits.fill(Visits::NONE);
        let mut height = 0;
        let start = Lanes::with_limit(limit);
        self.offer(&mut height, start, start.room(), Step::FIRST, 0);
        for _ in 0..BUDGET {
            let Some(top) = height.checked_sub(1) else { return Verdict::Exhausted };
            height = top;
            let Entry { lanes, step, depth } = self.stack[top % STACK];
            self.trail[usize::from(depth)] = step;
            if step.is_on_ring(self.radius) {
                return Verdict::Found(usize::from(depth) + 1);
            }
            let visits = &mut self.visits[usize::from(step.plot)];
            if visits.dominate(lanes) {
                continue;
            }
            visits.record(lanes);
            let Some(depth) = depth.checked_add(1) else { break };
            for &next in step.onwards() {
                self.offer(&mut height, lanes.turned(next.turn_bits), lanes.room(), next, depth);
            }
        }
        Verdict::OverBudget
    }

    /// Always writes the entry, and keeps it by raising `height`: no branch to mispredict.
    #[inline(always)]
    fn offer(&mut self, height: &mut usize, lanes: Lanes, room: u8, step: Step, depth: u8) {
        let plot = usize::from(step.plot);
        let lanes = lanes.plus(self.orbits[plot]);
        self.stack[*height % STACK] = Entry { lanes, step, depth };
        *height += usize::from(lanes.is_within_limit() & (self.sums[plot] <= room));
    }

    /// The moves of the path of `steps` steps that the last dive found.
    ///
    /// A step that first reaches the border heads straight at it, so the same again leaves.
    pub(super) fn moves(&self, steps: usize) -> Vec<Direction> {
        let mut moves: Vec<_> = seam::unfold(self.trail[..steps].iter().copied()).collect();
        moves.extend(moves.last().copied());
        moves
    }
}

fn store(square: &Square, table: &mut [u8; 256]) {
    for (row, bytes) in square.iter().zip(table.as_chunks_mut::<STRIDE>().0) {
        *bytes = row.to_array();
    }
}
