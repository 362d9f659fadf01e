//! The part of a garden that is still in play.
//!
//! A region is a list of [tiles](tile), so it takes little over a byte a plot, whether it is the
//! whole garden or a thin corridor, and a plot's neighbours follow from its number. Ruling plots
//! out makes a smaller region, so later work costs only as much as what is left.
//!
//! A path turned by a quarter has the same four counts in another order, so it is enough to leave
//! by the top side. The top row holds the exits, and the rest of the border is left out.
//!
//! Each [`Gate`] adds a layer: another copy of some plots, for the paths that passed it.

mod gate;
mod offset;
mod orbit;
mod route;
mod tile;

use std::hint::select_unpredictable;

use grid_core::{Allocate, Direction, Stop, ones};

use super::quota::{Quota, bytes};
use crate::Garden;
pub(crate) use gate::Gate;
pub(crate) use offset::Offset;
pub(crate) use orbit::Orbit;
pub(crate) use route::Route;
pub(crate) use tile::{AREA, PlotState, SIDE, Tile};

/// A plot's number in its region: [`AREA`] times its tile's, plus its index in the tile.
pub(crate) type Id = u32;

/// The tiles between two looks at the clock.
const TILES_PER_CHECK: usize = 1 << 15;

/// Every walk from the plinth to an exit is a way out of the garden with the same counts.
pub(crate) struct Region {
    radius: u16,
    /// In order. The first is empty, and stands for every tile that the region lacks.
    tiles: Vec<Tile>,
    states: Vec<[PlotState; AREA]>,
    /// For each tile and direction, what a step over its edge adds to a plot's number.
    jumps: Vec<[Id; 4]>,
    /// The rings of the gates, in order, after a zero for the first layer.
    layers: Vec<u16>,
    plots: usize,
}

impl Region {
    /// Every plot of a garden.
    pub(crate) fn whole(garden: &Garden, quota: Quota) -> Result<Self, Stop> {
        let radius = garden.side() as u16 / 2;
        let states = |tile: Tile| match *tile.rings(radius).end() < radius {
            true => Orbit::block_at(garden, tile.plot(0, radius)).map(PlotState::new),
            false => tile.states(radius, |plot| Orbit::at(garden, plot)),
        };
        let tiles = Tile::all(radius);
        Self::new(radius, vec![0], tiles.len(), tiles.map(|tile| (tile, states(tile))), quota)
    }

    /// The plots of `tiles`, which must be in order.
    pub(crate) fn of_tiles(
        radius: u16,
        tiles: impl ExactSizeIterator<Item = Tile>,
        orbit_at: impl Fn(Offset) -> Orbit,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let contents = tiles.map(|tile| (tile, tile.states(radius, &orbit_at)));
        Self::new(radius, vec![0], contents.len(), contents, quota)
    }

    /// The region of at most `capacity` tiles, which must come in order.
    pub(crate) fn new(
        radius: u16,
        layers: Vec<u16>,
        capacity: usize,
        contents: impl Iterator<Item = (Tile, [PlotState; AREA])>,
        mut quota: Quota,
    ) -> Result<Self, Stop> {
        let mut tiles = quota.with_capacity(capacity + 1)?;
        let mut states = quota.with_capacity(capacity + 1)?;
        let mut plots = 0;
        tiles.push(Tile::default());
        states.push([PlotState::ABSENT; AREA]);
        for (index, (tile, contents)) in (1..).zip(contents) {
            let present: u8 = contents.iter().map(|state| u8::from(state.is_present())).sum();
            if index % TILES_PER_CHECK == 0 {
                quota.check_clock()?;
            }
            if present > 0 {
                plots += usize::from(present);
                tiles.push(tile);
                states.push(contents);
            }
        }
        let jumps = jumps(&tiles, quota)?;
        Ok(Self { radius, tiles, states, jumps, layers, plots })
    }

    /// The plots that have a bit in their tile's word of `kept`.
    pub(crate) fn restricted(&self, kept: &[u64], quota: Quota) -> Result<Self, Stop> {
        let capacity = kept.iter().filter(|&&bits| bits != 0).count();
        let kept = self.contents().zip(kept).filter(|(_, bits)| **bits != 0);
        let kept = kept.map(|((tile, states), &bits)| {
            let state = |plot| if bits >> plot & 1 == 1 { states[plot] } else { PlotState::ABSENT };
            (tile, if bits == u64::MAX { *states } else { std::array::from_fn(state) })
        });
        Self::new(self.radius, self.layers.clone(), capacity, kept, quota)
    }

    pub(crate) fn contents(&self) -> impl Iterator<Item = (Tile, &[PlotState; AREA])> + Clone {
        self.tiles.iter().copied().zip(&self.states)
    }

    /// The ring that the exits are on.
    pub(crate) fn radius(&self) -> u16 {
        self.radius
    }

    pub(crate) fn layers(&self) -> &[u16] {
        &self.layers
    }

    /// The number of plots in play.
    pub(crate) fn plots(&self) -> usize {
        self.plots
    }

    pub(crate) fn bytes(&self) -> usize {
        bytes(&self.tiles) + bytes(&self.states) + bytes(&self.jumps)
    }

    /// Indexed by [`Id`].
    pub(crate) fn states(&self) -> &[PlotState] {
        self.states.as_flattened()
    }

    #[inline(always)]
    pub(crate) fn states_of(&self, tile: usize) -> &[PlotState; AREA] {
        &self.states[tile]
    }

    #[inline]
    pub(crate) fn orbit(&self, id: Id) -> Orbit {
        self.states()[id as usize].orbit()
    }

    pub(crate) fn offset(&self, id: Id) -> Offset {
        self.tiles[id as usize / AREA].plot(id as usize % AREA, self.radius)
    }

    /// The plinth, unless it has been ruled out, and every path with it.
    pub(crate) fn plinth(&self) -> Option<Id> {
        let (tile, index) = Tile::holding(Offset::PLINTH, self.radius);
        let id = self.tiles.binary_search(&tile).ok()? * AREA + index;
        self.states()[id].is_present().then_some(id as Id)
    }

    pub(crate) fn exits(&self) -> impl Iterator<Item = Id> {
        let layer = *self.layers.last().expect("there is a first layer");
        let first = self.tiles.partition_point(|&tile| tile < Tile { layer, row: 1, col: 0 });
        let on_top = (first..self.tiles.len()).take_while(|&tile| self.tiles[tile].row == 1);
        let top_row = on_top.flat_map(|tile| tile * AREA..tile * AREA + SIDE);
        top_row.filter(|&id| self.states()[id].is_present()).map(|id| id as Id)
    }

    /// The plots next to `id`, present or not, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub(crate) fn neighbours(&self, id: Id) -> [Id; 4] {
        let jumps = &self.jumps[id as usize / AREA];
        let (row, col) = (id as usize / SIDE % SIDE, id as usize % SIDE);
        let at_edge = [row == 0, col == SIDE - 1, row == SIDE - 1, col == 0];
        let step = |way: usize| select_unpredictable(at_edge[way], jumps[way], STEPS[way] as Id);
        let next = |way| id.wrapping_add(step(way));
        [next(0), next(1), next(2), next(3)]
    }

    pub(crate) fn is_exit(&self, id: Id) -> bool {
        let tile = self.tiles[id as usize / AREA];
        (Some(&tile.layer), tile.row) == (self.layers.last(), 1) && (id as usize % AREA) < SIDE
    }

    /// The number of the tile next to number `tile`.
    #[inline(always)]
    pub(crate) fn tile_beside(&self, tile: usize, way: Direction) -> usize {
        let corner = if matches!(way, Direction::Up | Direction::Left) { 0 } else { AREA - 1 };
        ((tile * AREA + corner) as Id).wrapping_add(self.jumps[tile][way as usize]) as usize / AREA
    }

    /// The same plot on the other side of a gate. A walk moves between the two at no cost.
    pub(crate) fn twin(&self, id: Id) -> Option<Id> {
        if !self.states()[id as usize].is_on_gate() {
            return None;
        }
        let (tile, index) = (id as usize / AREA, id as usize % AREA);
        let twin = self.twin_tile(tile, self.offset(id).ring())? * AREA + index;
        self.states()[twin].is_present().then_some(twin as Id)
    }

    /// A bit for each plot of a tile that is in play.
    #[inline]
    pub(crate) fn present_in(&self, tile: usize) -> u64 {
        tile::with_flag(&self.states[tile], PlotState::PRESENT)
    }

    /// A bit for each plot of a tile that is on a gate.
    #[inline]
    pub(crate) fn on_gates_in(&self, tile: usize) -> u64 {
        tile::with_flag(&self.states[tile], PlotState::ON_GATE)
    }

    /// For each plot of a tile that has a bit in `on_gates`, where its twin would be.
    #[inline]
    pub(crate) fn twins(&self, tile: usize, on_gates: u64) -> impl Iterator<Item = (usize, Id)> {
        // Most are on the same ring as the last.
        let mut last = (0, None);
        ones(on_gates).filter_map(move |plot| {
            let ring = self.tiles[tile].plot(plot, self.radius).ring();
            if ring != last.0 {
                last = (ring, self.twin_tile(tile, ring));
            }
            Some((plot, (last.1? * AREA + plot) as Id))
        })
    }

    /// The number of the same tile on the other side of the gate on `ring`.
    fn twin_tile(&self, tile: usize, ring: u16) -> Option<usize> {
        let (tile, beyond) = (self.tiles[tile], self.layers.binary_search(&ring).ok()?);
        let pair = [*self.layers.get(beyond.checked_sub(1)?)?, ring];
        let side = pair.iter().position(|&layer| layer == tile.layer)?;
        self.tiles
            .binary_search_by_key(&Tile { layer: pair[1 - side], ..tile }.key(), Tile::key)
            .ok()
    }
}

/// What a step within a tile adds to a plot's number.
const STEPS: [isize; 4] = [-(SIDE as isize), 1, SIDE as isize, -1];

/// The neighbours in any one direction come in the same order as the tiles, so one pass finds all.
fn jumps(tiles: &[Tile], mut quota: Quota) -> Result<Vec<[Id; 4]>, Stop> {
    let mut jumps = quota.filled(tiles.len(), [0; 4])?;
    for direction in Direction::ALL {
        let (way, Offset { down, right }) = (direction as usize, Offset::PLINTH.step(direction));
        let to_far_edge = -STEPS[way] * (SIDE as isize - 1);
        let mut candidate = 0;
        for (index, &tile) in tiles.iter().enumerate().skip(1) {
            let (row, col) =
                (tile.row.wrapping_add_signed(down), tile.col.wrapping_add_signed(right));
            let wanted = Tile { row, col, ..tile };
            while candidate + 1 < tiles.len() && tiles[candidate] < wanted {
                candidate += 1;
            }
            let neighbour = if tiles[candidate] == wanted { candidate } else { 0 };
            jumps[index][way] =
                ((neighbour as isize - index as isize) * AREA as isize + to_far_edge) as Id;
        }
    }
    Ok(jumps)
}
