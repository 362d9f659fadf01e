//! The walk bounds: the die must land on every tile whose content has to change.
//!
//! Forget the faces, and let the die merely walk. From a state to the win it must still visit every
//! tile that holds a flea. From the start to a state it must have visited every tile that has lost
//! or gained one. The shortest such walks are lower bounds on the moves ahead and behind.
//!
//! Call the tiles that hold a flea at the start *homes*, and any other tile that holds one a
//! *stray*. The shortest walks through each set of homes and any one stray make a small [`table`].
//! With several strays the longest of their walks is taken, since leaving out a stop makes no walk
//! longer. Exact walks through all the strays save a quarter of the states, and cost as much time.
//!
//! A move changes only the tile that it lands on. A walk after the move therefore makes a walk
//! before it, one step longer, and the other way round for the walks behind. So a move lowers
//! `ahead` by at most one and raises `behind` by at most one, which the [key](grid_core::Side) needs.

mod table;

use std::array;
use std::hint::select_unpredictable;

use grid_core::{Allocate, Budget, Cell, Stop};
use wide::bytemuck::cast;
use wide::{i16x8, i32x4};

use super::state::State;
use crate::{Floor, Position};
use table::{Onwards, Pair, Row, STRAY};

/// Lower bounds on the moves on either side of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WalkBounds {
    /// From the state to a win.
    pub(super) ahead: u16,
    /// From the start to the state.
    pub(super) behind: u16,
}

/// A [`Pair`] for each of four tiles. They fill one vector register, so they cost as much as one.
type Lanes = i16x8;

/// The walk bounds of every state that can follow from one start.
pub(super) struct Walks {
    cells: Vec<Cell>,
    homes: [Cell; Position::FLEAS],
    /// For each tile, its bit in a set of homes, or zero.
    home_bits: [u8; Floor::MAX_TILES],
    /// For each tile, its neighbours.
    around: Vec<FourTiles>,
    /// For each tile as the stray.
    rows: Vec<Row>,
}

impl Walks {
    /// This takes at most 0.6 MB, and fails only if the system refuses that.
    pub(super) fn new(start: &Position) -> Result<Self, Stop> {
        let (size, budget) = (start.floor().size(), Budget::unlimited());
        let mut memory = budget.account();
        let mut walks = Self {
            cells: size.cells().collect(),
            // There may be fewer than six homes. No walk goes to the rest, so any cell will do.
            homes: [start.die(); _],
            home_bits: [0; _],
            around: memory.with_capacity(size.area())?,
            rows: table::rows(start, &mut memory)?,
        };
        for (home, tile) in start.tiles().iter().enumerate() {
            walks.homes[home] = size.cell(tile);
            walks.home_bits[tile] = 1 << home;
        }
        for cell in size.cells() {
            let next = size.neighbours_or_self(cell).map(|next| size.index(next));
            walks.around.push(walks.four_tiles(next));
        }
        Ok(walks)
    }

    pub(super) fn of(&self, state: State) -> WalkBounds {
        self.with_die_on(&self.four_tiles([state.die().into(); 4]), state)[0]
    }

    /// For each direction, the walks of `state` with its die moved one tile that way.
    ///
    /// They hold whether or not the die then swaps with that tile: a walk visits it either way.
    #[inline]
    pub(super) fn around(&self, state: State) -> [WalkBounds; 4] {
        self.with_die_on(&self.around[usize::from(state.die())], state)
    }

    #[inline(always)]
    fn with_die_on(&self, die: &FourTiles, state: State) -> [WalkBounds; 4] {
        let (held, strays) = self.homes_and_strays(state);
        let mut longest = Lanes::ZERO;
        if strays.len() == 0 {
            longest = cast(die.tiles.map(|tile| self.rows[tile][held][STRAY]));
        }
        for stray in strays {
            longest = longest.max(die.shortest_walk(self.cells[stray], &self.rows[stray][held]));
        }
        let lengths = longest.to_array().map(|length| length as u16);
        array::from_fn(|tile| WalkBounds {
            ahead: lengths[2 * tile],
            behind: lengths[2 * tile + 1],
        })
    }

    /// The set of homes that hold a flea, and the other tiles that do.
    ///
    /// It has no branch on a flea, as no processor can guess which are at home.
    #[inline(always)]
    fn homes_and_strays(&self, state: State) -> (usize, impl ExactSizeIterator<Item = usize>) {
        let (mut held, mut strays, mut count) = (0, [0; 8], 0);
        for (slot, tile) in (0..).zip(state.slots()) {
            let (is_flea, bit) = (slot < state.fleas_on_floor(), self.home_bits[usize::from(tile)]);
            held |= select_unpredictable(is_flea, bit, 0);
            strays[count % 8] = tile;
            count += usize::from(is_flea & (bit == 0));
        }
        (usize::from(held) % table::SETS, (0..count).map(move |at| usize::from(strays[at % 8])))
    }

    fn four_tiles(&self, tiles: [usize; 4]) -> FourTiles {
        let cells: [Cell; 8] = array::from_fn(|lane| self.cells[tiles[lane / 2]]);
        let mut four = FourTiles {
            tiles,
            rows: cells.map(|cell| cell.row as i16).into(),
            cols: cells.map(|cell| cell.col as i16).into(),
            to_homes: Default::default(),
        };
        four.to_homes = self.homes.map(|home| four.distance(home));
        four
    }
}

/// Four tiles that the die may be on.
struct FourTiles {
    tiles: [usize; 4],
    rows: Lanes,
    cols: Lanes,
    to_homes: [Lanes; Position::FLEAS],
}

impl FourTiles {
    #[inline]
    fn distance(&self, to: Cell) -> Lanes {
        (self.rows - to.row as i16).abs() + (self.cols - to.col as i16).abs()
    }

    /// The best choice of first stop, given the way onwards from each.
    #[inline]
    fn shortest_walk(&self, stray: Cell, onwards: &Onwards) -> Lanes {
        let for_each_tile = |pair: Pair| cast::<_, Lanes>(i32x4::splat(cast(pair)));
        let by_homes = self.to_homes.iter().zip(onwards);
        let by_homes = by_homes.map(|(&leg, &rest)| leg + for_each_tile(rest));
        by_homes.fold(self.distance(stray) + for_each_tile(onwards[STRAY]), Lanes::min)
    }
}
