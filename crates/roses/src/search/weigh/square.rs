//! A number for each plot of a tile.

use std::ops::{Index, IndexMut};

use grid_core::Direction;
use wide::f32x8;

use crate::search::region::{AREA, SIDE};

/// The costs are whole numbers or infinite. Those that matter are below 2^24, where `f32` is exact.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Square(pub(super) [[f32; SIDE]; SIDE]);

impl Square {
    pub(super) const ZERO: Self = Self([[0.0; SIDE]; SIDE]);
    pub(super) const INFINITE: Self = Self([[f32::INFINITY; SIDE]; SIDE]);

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
}

/// A bit for each plot along one edge.
#[inline(always)]
pub(super) fn edge_plots(way: Direction) -> u64 {
    (0..SIDE).map(|step| 1 << on_edge(way, step)).sum()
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
        &self.0.as_flattened()[plot]
    }
}

impl IndexMut<usize> for Square {
    #[inline(always)]
    fn index_mut(&mut self, plot: usize) -> &mut f32 {
        &mut self.0.as_flattened_mut()[plot]
    }
}
