//! Dijkstra's algorithm with tiles for nodes. Most of a long search is spent here.
//!
//! The tile with the cheapest new offer is [relaxed](super::relaxation) as a whole, and then makes offers
//! to the plots around it. A tile may need a few visits, but a visit costs less than taking eight of
//! its plots from a queue would.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use fearless_simd::Level;
use grid_core::{Allocate, Direction, Stop};
use wide::f32x8;

use super::Distances;
use super::relaxation::{Relaxation, Totals};
use super::square::{Square, edge_plots};
use super::weights::Weights;
use crate::search::quota::Quota;
use crate::search::region::{AREA, Id, Region};

/// A visit to a tile counts as this much work.
const WORK_PER_VISIT: usize = 12;

/// The visits between two looks at the clock: a fraction of a millisecond.
const VISITS_PER_CHECK: usize = 1 << 10;

impl<'region> Distances<'region> {
    /// Explores as far as `ceiling` from `starts`.
    pub(crate) fn from(
        starts: impl IntoIterator<Item = Id>,
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        Dijkstra::new(starts, region, weights, ceiling, quota)?.run(None, &mut [])
    }
}

pub(super) struct Dijkstra<'region, 'search> {
    distances: Distances<'region>,
    /// For each tile, the least offer that it has taken since its last visit.
    least_offers: Vec<u32>,
    /// The same by offer. An [`entry`] is void once its tile has had a lower offer, or a visit.
    queue: BinaryHeap<Reverse<u64>>,
    quota: Quota<'search>,
}

impl<'region, 'search> Dijkstra<'region, 'search> {
    /// A search as far as `ceiling` from `starts`, which are present.
    pub(super) fn new(
        starts: impl IntoIterator<Item = Id>,
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        mut quota: Quota<'search>,
    ) -> Result<Self, Stop> {
        let mut distances = Distances::unreached(region, weights, ceiling, &mut quota)?;
        let mut least_offers = quota.filled(region.states().len() / AREA, u32::MAX)?;
        for start in starts {
            let (tile, plot) = (start as usize / AREA, start as usize % AREA);
            distances.square_mut(tile)[plot] = 0.0;
            least_offers[tile] = 0;
        }
        let mut entries = Vec::new();
        for (tile, &offer) in least_offers.iter().enumerate().filter(|(_, it)| **it < u32::MAX) {
            quota.push(&mut entries, entry(offer, tile))?;
        }
        Ok(Self { distances, least_offers, queue: entries.into(), quota })
    }

    /// Goes on from each plot whose distance, own roses and any distance in `rest` fit the ceiling.
    ///
    /// Each such plot gets a bit in its tile's word of `kept`, unless that is empty.
    pub(super) fn run(
        mut self,
        rest: Option<&Distances>,
        kept: &mut [u64],
    ) -> Result<Distances<'region>, Stop> {
        let Distances { region, weights, ceiling, .. } = self.distances;
        let relaxation = Relaxation::new(Level::new(), weights, ceiling);
        let (mut totals, mut visits) = (Totals::NONE, 0);
        while let Some(tile) = self.next_tile() {
            let rest = rest.map_or(&Square::ZERO, |rest| rest.square(tile));
            relaxation.run(
                self.distances.square_mut(tile),
                region.states_of(tile),
                rest,
                &mut totals,
            );
            if let Some(kept) = kept.get_mut(tile) {
                *kept = totals.plots;
            }
            // One call for each, so that each is compiled for its own edge.
            self.offer_across(tile, Direction::Up, &totals)?;
            self.offer_across(tile, Direction::Right, &totals)?;
            self.offer_across(tile, Direction::Down, &totals)?;
            self.offer_across(tile, Direction::Left, &totals)?;
            self.offer_to_twins(tile)?;
            visits += 1;
            if visits == VISITS_PER_CHECK {
                self.quota.spend(mem::take(&mut visits) * WORK_PER_VISIT)?;
            }
        }
        self.quota.spend(visits * WORK_PER_VISIT)?;
        Ok(self.distances)
    }

    fn next_tile(&mut self) -> Option<usize> {
        loop {
            let Reverse(entry) = self.queue.pop()?;
            let (offer, tile) = ((entry >> u32::BITS) as u32, entry as u32 as usize);
            if self.least_offers[tile] == offer {
                self.least_offers[tile] = u32::MAX;
                return Some(tile);
            }
        }
    }

    fn offer(&mut self, id: Id, distance: f32) -> Result<(), Stop> {
        let (tile, plot) = (id as usize / AREA, id as usize % AREA);
        let known = &mut self.distances.square_mut(tile)[plot];
        if distance < *known {
            *known = distance;
            self.enqueue(tile, distance)?;
        }
        Ok(())
    }

    /// Offers the `totals` along one edge of a tile to the tile beside it.
    #[inline(always)]
    fn offer_across(&mut self, tile: usize, way: Direction, totals: &Totals) -> Result<(), Stop> {
        if totals.plots & edge_plots(way) == 0 {
            return Ok(());
        }
        let beside = self.distances.region.tile_beside(tile, way);
        let square = self.distances.square_mut(beside);
        let (offers, distances) = (totals.square.edge(way), square.edge(way.opposite()));
        let gains = offers.simd_lt(distances);
        if gains.none() {
            return Ok(());
        }
        square.set_edge(way.opposite(), offers.fast_min(distances));
        self.enqueue(beside, gains.select(offers, f32x8::INFINITY).fast_reduce_min())
    }

    /// A plot's twin is as far as the plot itself, even if its roses would then pass the ceiling.
    #[inline]
    fn offer_to_twins(&mut self, tile: usize) -> Result<(), Stop> {
        let region = self.distances.region;
        let on_gates = region.on_gates_in(tile);
        if on_gates != 0 {
            for (plot, twin) in region.twins(tile, on_gates & self.distances.known_in(tile)) {
                self.offer(twin, self.distances.square(tile)[plot])?;
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, tile: usize, offer: f32) -> Result<(), Stop> {
        if (offer as u32) < self.least_offers[tile] {
            self.least_offers[tile] = offer as u32;
            if self.queue.len() == self.queue.capacity() {
                let mut entries = mem::take(&mut self.queue).into_vec();
                self.quota.reserve(&mut entries, 1)?;
                self.queue = entries.into();
            }
            self.queue.push(entry(offer as u32, tile));
        }
        Ok(())
    }
}

/// An offer in the high half of a word and its tile in the low, so that one comparison orders both.
fn entry(offer: u32, tile: usize) -> Reverse<u64> {
    Reverse(u64::from(offer) << u32::BITS | tile as u64)
}
