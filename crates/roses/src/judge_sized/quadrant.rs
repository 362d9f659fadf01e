//! A folded garden with its least sums: what both searches look things up in.

use super::fold::{WALL, fold};
use super::lanes::Lanes;
use super::seam::Step;
use super::square::{STRIDE, Square};
use super::sums;
use crate::Garden;

/// A table that a byte indexes has 256 entries, so that it needs no bounds check.
#[derive(Debug)]
pub(super) struct Quadrant {
    radius: u8,
    orbits: [u8; 256],
    sums: [u8; 256],
}

impl Default for Quadrant {
    fn default() -> Self {
        Self { radius: 0, orbits: [0; 256], sums: [WALL; 256] }
    }
}

impl Quadrant {
    /// Takes in a garden, and gives the least sum of any way out.
    #[inline(never)]
    pub(super) fn load(&mut self, garden: &Garden) -> u32 {
        let radius = garden.side() / 2;
        let folded = fold(garden.roses().judge_rows().expect("the garden is judge-sized"), radius);
        store(&folded.orbits, &mut self.orbits);
        store(&sums::to_border(&folded.totals, radius), &mut self.sums);
        self.radius = radius as u8;
        // No path needs to come back to the plinth, so it becomes a wall.
        std::mem::replace(&mut self.sums[0], WALL).into()
    }

    /// The counts of a path after `step`, and whether it may still end within its limit.
    #[inline(always)]
    pub(super) fn try_step(&self, before: Lanes, step: Step) -> (Lanes, bool) {
        let after = before.turned(step.turn_bits()).plus(self.orbits[step.plot()]);
        (after, after.fits(self.least_sum(step), before.room()))
    }

    /// The least sum of `step` and a way on from there to the border.
    #[inline(always)]
    pub(super) fn least_sum(&self, step: Step) -> u8 {
        self.sums[step.plot()]
    }

    #[inline(always)]
    pub(super) fn reaches_border(&self, step: Step) -> bool {
        step.ring() == self.radius
    }

    /// Whether going straight out tramples a rose at every step, under some facing.
    pub(super) fn is_straight_path_full(&self) -> bool {
        let orbits = (1..=usize::from(self.radius)).map(|row| self.orbits[row * STRIDE % 256]);
        orbits.fold(0xF, |facings, orbit| facings & orbit) != 0
    }
}

fn store(square: &Square, table: &mut [u8; 256]) {
    for (row, bytes) in square.iter().zip(table.as_chunks_mut::<STRIDE>().0) {
        *bytes = row.to_array();
    }
}
