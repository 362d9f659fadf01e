//! A number for each plot of a tile, and the shortest paths within it, four plots at a time.

use std::array;
use std::ops::{Index, IndexMut};

use grid_core::Direction;
use wide::{f32x4, f32x8};

use crate::search::region::{AREA, SIDE};

const LANES: usize = 4;
const VECTORS: usize = AREA / LANES;

/// The vectors in a row.
const ACROSS: usize = SIDE / LANES;

/// The costs are whole numbers or infinite. Those that matter are below 2^24, where `f32` is exact.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Square([f32x4; VECTORS]);

impl Square {
    pub(super) const ZERO: Self = Self([f32x4::ZERO; VECTORS]);

    #[inline(always)]
    pub(super) fn from_fn(value: impl Fn(usize) -> f32) -> Self {
        let mut square = Self::ZERO;
        for (vector, at) in square.0.iter_mut().zip((0..).step_by(LANES)) {
            *vector = f32x4::from([value(at), value(at + 1), value(at + 2), value(at + 3)]);
        }
        square
    }

    /// A bit for each plot whose number is finite.
    #[inline(always)]
    pub(super) fn finite(&self) -> u64 {
        let bits = |vector: &f32x4| u64::from(vector.simd_lt(f32x4::INFINITY).to_bitmask());
        self.0.iter().rev().fold(0, |later, vector| later << LANES | bits(vector))
    }

    #[inline(always)]
    pub(super) fn plus(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(vector, other)| *vector += *other);
        self
    }

    /// Makes each number infinite if it and the `rest` come to more than `ceiling`.
    #[inline(always)]
    pub(super) fn cut_off(&mut self, rest: &Self, ceiling: f32) {
        for (vector, &rest) in self.0.iter_mut().zip(&rest.0) {
            *vector =
                (*vector + rest).simd_le(f32x4::splat(ceiling)).select(*vector, f32x4::INFINITY);
        }
    }

    /// The numbers along one edge.
    #[inline(always)]
    pub(super) fn edge(&self, way: Direction) -> f32x8 {
        let mut numbers = [0.0; SIDE];
        for (step, number) in numbers.iter_mut().enumerate() {
            *number = self[on_edge(way, step)];
        }
        numbers.into()
    }

    #[inline(always)]
    pub(super) fn set_edge(&mut self, way: Direction, numbers: f32x8) {
        for (step, number) in numbers.to_array().into_iter().enumerate() {
            self[on_edge(way, step)] = number;
        }
    }

    /// Lowers these distances until none is above a neighbour's distance plus that one's cost.
    ///
    /// A sweep down and up leaves nothing to gain along the columns. So once the same along the
    /// rows gains nothing either, or the other way round, the distances are final.
    #[inline(always)]
    pub(super) fn relax(&mut self, costs: &Self) {
        let costs_across = costs.transposed();
        self.sweep(costs);
        loop {
            let mut across = self.transposed();
            if !across.sweep(&costs_across) {
                return;
            }
            *self = across.transposed();
            if !self.sweep(costs) {
                return;
            }
        }
    }

    /// Tells whether any distance fell.
    #[inline(always)]
    fn sweep(&mut self, costs: &Self) -> bool {
        let (before, now) = (self.0, &mut self.0);
        for at in ACROSS..VECTORS {
            now[at] = now[at].fast_min(now[at - ACROSS] + costs.0[at - ACROSS]);
        }
        for at in (ACROSS..VECTORS).rev() {
            now[at - ACROSS] = now[at - ACROSS].fast_min(now[at] + costs.0[at]);
        }
        (0..VECTORS).fold(f32x4::ZERO, |fell, at| fell | now[at].simd_lt(before[at])).any()
    }

    #[inline(always)]
    fn transposed(&self) -> Self {
        let mut transposed = *self;
        for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let block = array::from_fn(|row| self.0[(LANES * down + row) * ACROSS + across]);
            for (row, vector) in f32x4::transpose(block).into_iter().enumerate() {
                transposed.0[(LANES * across + row) * ACROSS + down] = vector;
            }
        }
        transposed
    }
}

#[inline(always)]
fn on_edge(way: Direction, step: usize) -> usize {
    match way {
        Direction::Up => step,
        Direction::Down => AREA - SIDE + step,
        Direction::Left => SIDE * step,
        Direction::Right => SIDE * step + SIDE - 1,
    }
}

impl Index<usize> for Square {
    type Output = f32;

    #[inline(always)]
    fn index(&self, plot: usize) -> &f32 {
        &self.0[plot / LANES].as_array()[plot % LANES]
    }
}

impl IndexMut<usize> for Square {
    #[inline(always)]
    fn index_mut(&mut self, plot: usize) -> &mut f32 {
        &mut self.0[plot / LANES].as_mut_array()[plot % LANES]
    }
}
