//! Weighted distances over a region. Most of a long search is spent here.
//!
//! This is Dijkstra's algorithm with tiles for nodes. The tile with the cheapest new offer is
//! [relaxed](Square::relax) as a whole, and then makes offers to the plots around it. A tile may need
//! a few visits, but a visit costs less than taking eight of its plots from a queue would.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::{array, mem};

use grid_core::{Allocate, Direction, Stop};
use wide::f32x8;

use super::descent;
use super::square::Square;
use super::weights::Weights;
use crate::search::quota::{Quota, bytes};
use crate::search::region::{AREA, Id, PlotState, Region, Route};

/// A visit to a tile counts as this much work.
const WORK_PER_VISIT: usize = 12;

/// The visits between two looks at the clock: a fraction of a millisecond.
const VISITS_PER_CHECK: usize = 1 << 10;

/// The distance of a plot that is not in the region. No offer beats it, and its cost is infinite.
const ABSENT: f32 = -1.0;

/// Past every ceiling, and the sum of a few cannot overflow.
const FAR: u32 = 1 << 21;

/// For each plot, the least weighted cost from there to an exit, without the plot's own roses.
pub(crate) struct Distances<'region> {
    pub(super) region: &'region Region,
    pub(super) weights: Weights,
    ceiling: u32,
    tiles: Vec<Square>,
}

impl<'region> Distances<'region> {
    /// Explores the ways out that cost at most `ceiling`.
    pub(crate) fn to_exits(
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let cut_off = |_, totals: &mut Square| totals.cut_off(&Square::ZERO, ceiling as f32);
        let tiles = dijkstra(region, weights, region.exits(), cut_off, quota)?;
        Ok(Self { region, weights, ceiling, tiles })
    }

    /// Past every ceiling if it is past this one, or the plot is absent.
    pub(crate) fn get(&self, id: Id) -> u32 {
        let distance = self.tiles[id as usize / AREA][id as usize % AREA];
        if (0.0..=self.ceiling as f32).contains(&distance) { distance as u32 } else { FAR }
    }

    /// The cheapest way out, unless all pass the ceiling.
    pub(crate) fn cheapest_route(&self, quota: Quota) -> Result<Option<Route>, Stop> {
        let plinth = self.region.plinth().filter(|&plinth| self.get(plinth) < FAR);
        let quota = quota.holding(bytes(&self.tiles));
        plinth.map(|plinth| descent::route(self, plinth, quota)).transpose()
    }

    /// The region of the plots through which some way out costs at most `ceiling`.
    ///
    /// Every plot on such a way passes the same test, so the search need not leave those that do.
    pub(crate) fn survivors(self, ceiling: u32, mut quota: Quota) -> Result<Region, Stop> {
        let (region, ceiling) = (self.region, ceiling.min(self.ceiling));
        let mut kept = quota.filled(self.tiles.len(), 0)?;
        let cut_off = |tile: usize, so_far: &mut Square| {
            so_far.cut_off(&self.tiles[tile], ceiling as f32);
            kept[tile] = so_far.finite();
        };
        dijkstra(
            region,
            self.weights,
            region.plinth(),
            cut_off,
            quota.holding(bytes(&self.tiles)),
        )?;
        drop(self);
        region.restricted(&kept, quota)
    }
}

/// The distances from `starts`, without each plot's own roses.
///
/// `cut_off` is given a tile's distances with those roses. The search goes on only from the plots
/// that it leaves finite.
fn dijkstra(
    region: &Region,
    weights: Weights,
    starts: impl IntoIterator<Item = Id>,
    mut cut_off: impl FnMut(usize, &mut Square),
    mut quota: Quota,
) -> Result<Vec<Square>, Stop> {
    let states = region.states().as_chunks::<AREA>().0;
    let unreached = |state: PlotState| if state.is_present() { f32::INFINITY } else { ABSENT };
    let mut tiles = quota.with_capacity(states.len())?;
    tiles.extend(states.iter().map(|states| Square::from_fn(|plot| unreached(states[plot]))));
    let cost_of: [f32; 256] = array::from_fn(|bits| match PlotState(bits as u8) {
        state if state.is_present() => weights.cost(state.orbit().roses()) as f32,
        _ => f32::INFINITY,
    });
    let least_offers = quota.filled(states.len(), u32::MAX)?;
    let mut search = Dijkstra { tiles, least_offers, queue: BinaryHeap::new(), quota };
    starts.into_iter().try_for_each(|start| search.offer(start, 0.0))?;

    let mut visits = 0;
    while let Some(tile) = search.next_tile() {
        let costs = Square::from_fn(|plot| cost_of[usize::from(states[tile][plot].0)]);
        search.tiles[tile].relax(&costs);
        let mut totals = costs.plus(&search.tiles[tile]);
        cut_off(tile, &mut totals);
        // One call for each, so that each is compiled for its own edge.
        search.offer_across(region, tile, Direction::Up, &totals)?;
        search.offer_across(region, tile, Direction::Right, &totals)?;
        search.offer_across(region, tile, Direction::Down, &totals)?;
        search.offer_across(region, tile, Direction::Left, &totals)?;
        for (plot, twin) in region.twins_in(tile).filter(|&(plot, _)| totals[plot].is_finite()) {
            search.offer(twin, search.tiles[tile][plot])?;
        }
        visits += 1;
        if visits == VISITS_PER_CHECK {
            search.quota.spend(mem::take(&mut visits) * WORK_PER_VISIT)?;
        }
    }
    search.quota.spend(visits * WORK_PER_VISIT)?;
    Ok(search.tiles)
}

struct Dijkstra<'search> {
    tiles: Vec<Square>,
    /// For each tile, the least offer that it has taken since its last visit.
    least_offers: Vec<u32>,
    /// The same by offer. An entry is void once its tile has had a lower offer, or a visit.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    quota: Quota<'search>,
}

impl Dijkstra<'_> {
    fn next_tile(&mut self) -> Option<usize> {
        loop {
            let Reverse((offer, tile)) = self.queue.pop()?;
            if self.least_offers[tile as usize] == offer {
                self.least_offers[tile as usize] = u32::MAX;
                return Some(tile as usize);
            }
        }
    }

    fn offer(&mut self, id: Id, distance: f32) -> Result<(), Stop> {
        let (tile, plot) = (id as usize / AREA, id as usize % AREA);
        if distance < self.tiles[tile][plot] {
            self.tiles[tile][plot] = distance;
            self.enqueue(tile, distance)?;
        }
        Ok(())
    }

    /// Offers the `totals` along one edge of a tile to the tile beside it.
    #[inline(always)]
    fn offer_across(
        &mut self,
        region: &Region,
        tile: usize,
        way: Direction,
        totals: &Square,
    ) -> Result<(), Stop> {
        let beside = region.tile_beside(tile, way);
        let (offers, distances) = (totals.edge(way), self.tiles[beside].edge(way.opposite()));
        let gains = offers.simd_lt(distances);
        if gains.none() {
            return Ok(());
        }
        self.tiles[beside].set_edge(way.opposite(), offers.fast_min(distances));
        self.enqueue(beside, gains.select(offers, f32x8::INFINITY).fast_reduce_min())
    }

    fn enqueue(&mut self, tile: usize, offer: f32) -> Result<(), Stop> {
        if (offer as u32) < self.least_offers[tile] {
            self.least_offers[tile] = offer as u32;
            if self.queue.len() == self.queue.capacity() {
                let mut entries = mem::take(&mut self.queue).into_vec();
                self.quota.reserve(&mut entries, 1)?;
                self.queue = entries.into();
            }
            self.queue.push(Reverse((offer as u32, tile as u32)));
        }
        Ok(())
    }
}
