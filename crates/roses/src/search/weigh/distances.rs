//! Weighted distances over a region. A tile is filled in when a search first comes to it.

use std::hint::select_unpredictable;

use grid_core::{Allocate, Direction, Stop, ones, prefetch};
use wide::f32x8;

use super::square::Square;
use super::weights::Weights;
use crate::search::quota::{Quota, bytes};
use crate::search::region::{AREA, Id, Region, SIDE};

/// The distance of a plot that is not in the region. No offer beats it, and its cost is infinite.
const ABSENT: f32 = -1.0;

/// Past every ceiling, and the sum of a few cannot overflow.
pub(super) const FAR: u32 = 1 << 21;

/// The place of every tile that has not been reached. All its distances are infinite.
const UNREACHED: u32 = 0;

/// For each plot, the least weighted cost from some starts to there, without the plot's own roses.
pub(crate) struct Distances<'region> {
    pub(super) region: &'region Region,
    pub(super) weights: Weights,
    /// A distance above this may not be the least.
    pub(super) ceiling: u32,
    /// For each tile, its place in `squares`.
    places: Vec<u32>,
    /// In the order that they were reached, so those that are in use together lie together.
    squares: Vec<Square>,
}

impl<'region> Distances<'region> {
    /// None yet, and room for all.
    pub(super) fn unreached(
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: &mut Quota,
    ) -> Result<Self, Stop> {
        let tiles = region.states().len() / AREA;
        let (places, mut squares) =
            (quota.filled(tiles, UNREACHED)?, quota.with_capacity(tiles + 1)?);
        squares.push(Square::INFINITE);
        Ok(Self { region, weights, ceiling, places, squares })
    }

    pub(super) fn bytes(&self) -> usize {
        bytes(&self.places) + bytes(&self.squares)
    }

    /// Past every ceiling if it is past this one, or the plot is absent.
    #[inline]
    pub(crate) fn get(&self, id: Id) -> u32 {
        self.get_as_float(id) as u32
    }

    /// The same number.
    #[inline]
    pub(crate) fn get_as_float(&self, id: Id) -> f32 {
        let distance = self.square(id as usize / AREA)[id as usize % AREA];
        // The bits of floats that are not negative are in their order, and below all the others.
        let is_within = distance.to_bits() <= (self.ceiling as f32).to_bits();
        f32::from_bits(select_unpredictable(is_within, distance.to_bits(), (FAR as f32).to_bits()))
    }

    /// A bit for each plot of a tile whose distance is within the ceiling.
    pub(super) fn known_in(&self, tile: usize) -> u64 {
        let rows = self.square(tile).0.iter().rev().map(|&row| f32x8::from(row));
        let within = rows.map(|row| row.simd_le(f32x8::splat(self.ceiling as f32)).to_bitmask());
        within.fold(0, |later, row| later << SIDE | u64::from(row)) & self.region.present_in(tile)
    }

    /// The plots of the tiles that have been reached.
    pub(super) fn plots_held(&self) -> usize {
        self.squares.len() * AREA
    }

    /// A plot's number among those. The plots of all other tiles share the first numbers.
    pub(super) fn place_of(&self, id: Id) -> usize {
        self.places[id as usize / AREA] as usize * AREA + id as usize % AREA
    }

    fn has_reached(&self, tile: usize) -> bool {
        self.places[tile] != UNREACHED
    }

    #[inline(always)]
    pub(super) fn square(&self, tile: usize) -> &Square {
        &self.squares[self.places[tile] as usize]
    }

    #[inline(always)]
    pub(super) fn square_mut(&mut self, tile: usize) -> &mut Square {
        if !self.has_reached(tile) {
            self.reach(tile);
        }
        &mut self.squares[self.places[tile] as usize]
    }

    #[inline(never)]
    fn reach(&mut self, tile: usize) {
        // Its visit will reach the tiles above and below it, which lie far off in memory.
        for way in [Direction::Up, Direction::Down] {
            prefetch(self.region.states_of(self.region.tile_beside(tile, way)));
        }
        self.places[tile] = self.squares.len() as u32;
        self.squares.push(Square::INFINITE);
        let square = self.squares.last_mut().expect("it was just pushed");
        for plot in ones(!self.region.present_in(tile)) {
            square[plot] = ABSENT;
        }
    }
}
