//! The part of a garden that is still in play.
//!
//! A region is a list of [tiles](tile), so it takes little over a byte a plot, whether it is the
//! whole garden or a thin corridor, and a plot's neighbours follow from its number. Ruling plots
//! out makes a smaller region, so later work costs only as much as what is left.
//!
//! A path turned by a quarter has the same four counts in another order, so it is enough to leave
//! by the top side. The top row holds the exits, and the rest of the border is left out.
//!
//! Each [gate](super::split::gate) adds a layer: another copy of some plots, for the paths that passed it.

mod offset;
mod orbit;
mod route;
mod tile;

use std::hint::select_unpredictable;

use grid_core::{Allocate, Direction, Stop};

use super::quota::{Quota, bytes};
pub(crate) use offset::Offset;
pub(crate) use orbit::Orbit;
pub(crate) use route::Route;
use tile::SIDE;
pub(crate) use tile::{AREA, PlotState, Tile};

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
    pub(crate) fn whole(
        radius: u16,
        orbit_at: impl Fn(Offset) -> Orbit,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let across = Tile::across(radius);
        let tile = |index: u32| {
            let (row, col) = (index / u32::from(across), index % u32::from(across));
            Tile { layer: 0, row: row as u16 + 1, col: col as u16 + 1 }
        };
        Self::of_tiles(radius, (0..u32::from(across).pow(2)).map(tile), orbit_at, quota)
    }

    /// The plots of `tiles`, which must be in order.
    pub(crate) fn of_tiles(
        radius: u16,
        tiles: impl ExactSizeIterator<Item = Tile>,
        orbit_at: impl Fn(Offset) -> Orbit,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let state = |plot: Offset| {
            let is_exit = plot.down == -(radius as i16) && plot.ring() == radius;
            if plot.ring() < radius || is_exit {
                PlotState::new(orbit_at(plot))
            } else {
                PlotState::ABSENT
            }
        };
        let states = |tile: Tile| std::array::from_fn(|index| state(tile.plot(index, radius)));
        Self::new(radius, vec![0], tiles.len(), tiles.map(|tile| (tile, states(tile))), quota)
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
                quota.spend(0)?;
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

    /// The plots that `keep` accepts, given their entries in a table that [`Id`]s index.
    pub(crate) fn restricted<T: Copy>(
        &self,
        table: &[T],
        keep: impl Fn(T) -> bool,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let by_tile = table.as_chunks::<AREA>().0;
        let keeps_any = |entries: &[T; AREA]| entries.iter().fold(false, |any, &e| any | keep(e));
        let capacity = by_tile.iter().filter(|entries| keeps_any(entries)).count();
        let kept = self.contents().zip(by_tile).filter(|(_, entries)| keeps_any(entries));
        let kept = kept.map(|((tile, states), entries)| {
            (
                tile,
                std::array::from_fn(
                    |i| if keep(entries[i]) { states[i] } else { PlotState::ABSENT },
                ),
            )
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

    pub(crate) fn offset(&self, id: Id) -> Offset {
        self.tiles[id as usize / AREA].plot(id as usize % AREA, self.radius)
    }

    /// The plinth, unless it has been ruled out, and every path with it.
    pub(crate) fn plinth(&self) -> Option<Id> {
        let (tile, index) = Tile::holding(Offset::PLINTH, self.radius);
        self.find(tile, index)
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
        std::array::from_fn(|way| {
            id.wrapping_add(select_unpredictable(at_edge[way], jumps[way], STEPS[way] as Id))
        })
    }

    /// The same plot on the other side of a gate. A walk moves between the two at no cost.
    pub(crate) fn twin(&self, id: Id) -> Option<Id> {
        let (tile, ring) = (self.tiles[id as usize / AREA], self.offset(id).ring());
        let beyond = self.layers.binary_search(&ring).ok()?;
        let pair = [*self.layers.get(beyond.checked_sub(1)?)?, ring];
        let side = pair.iter().position(|&layer| layer == tile.layer)?;
        self.find(Tile { layer: pair[1 - side], ..tile }, id as usize % AREA)
    }

    fn find(&self, tile: Tile, index: usize) -> Option<Id> {
        let id = self.tiles.binary_search(&tile).ok()? * AREA + index;
        self.states()[id].is_present().then_some(id as Id)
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
