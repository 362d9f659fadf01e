//! The walk bounds: the die must land on every tile whose content has to change.
//!
//! Forget the faces, and let the die merely walk. From a state to the win it must still visit every
//! tile that holds a flea. From the start to a state it must have visited every tile that has lost
//! or gained one. The shortest such walks are lower bounds on the moves ahead and behind.
//!
//! Call the tiles that hold a flea at the start *homes*, and any other tile that holds one a
//! *stray*. The shortest walks through each set of homes and any one stray make a small table. With
//! several strays the longest of their walks is taken, since leaving out a stop lengthens no walk.
//!
//! A move changes only the tile that it lands on. A walk after the move therefore makes a walk
//! before it, one step longer, and the other way round for the walks behind. So a move lowers
//! `ahead` by at most one and raises `behind` by at most one, which [`rounds`](super::rounds) needs.

use std::array;

use grid_core::Cell;

use super::state::State;
use crate::{Floor, Position};

/// A length for each stop that a walk can go to first: the homes in order, then the stray.
///
/// Eight lanes of 16 bits fill one vector register, so the first stop is chosen without a loop.
type Lanes = [i16; 8];
const STRAY: usize = 7;

/// The length of a walk that starts at a stop which is not on its list.
const NEVER: i16 = i16::MAX / 2;

/// For each set of homes, one bit each, the shortest walk onwards from each first stop.
type Onwards = [Lanes; 1 << Position::FLEAS];

/// Lower bounds on the moves on either side of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Walked {
    /// From the state to a win.
    pub(super) ahead: u16,
    /// From the start to the state.
    pub(super) behind: u16,
}

/// The walk bounds of every state that can follow from one start.
pub(super) struct Walks {
    map: Map,
    /// For each tile, its bit in a set of homes, or zero.
    home_bits: [u8; Floor::MAX_TILES],
    /// Walks that end anywhere.
    ahead: Table,
    /// Walks that end at the start, which are the walks from it, reversed.
    behind: Table,
}

impl Walks {
    pub(super) fn new(start: &Position) -> Self {
        let map = Map::new(start);
        let mut home_bits = [0; Floor::MAX_TILES];
        map.homes.iter().enumerate().for_each(|(lane, &home)| home_bits[home] = 1 << lane);
        let ahead = Table::new(&map, |_| 0);
        let behind = Table::new(&map, |last_stop| map.distance(last_stop, start.die.into()));
        Self { map, home_bits, ahead, behind }
    }

    #[inline]
    pub(super) fn through(&self, state: State) -> Walked {
        let die = usize::from(state.die());
        let fleas = || state.fleas().map(usize::from);
        let held = usize::from(fleas().fold(0, |set, tile| set | self.home_bits[tile]));
        let emptied = held ^ (self.map.home_sets() - 1);
        let mut ahead = self.ahead.homes_only(&self.map, die, held);
        let mut behind = self.behind.homes_only(&self.map, die, emptied);
        for stray in fleas().filter(|&tile| self.home_bits[tile] == 0) {
            let legs = self.map.legs(die, stray);
            ahead = ahead.max(shortest(&legs, &self.ahead.with_stray[stray][held]));
            behind = behind.max(shortest(&legs, &self.behind.with_stray[stray][emptied]));
        }
        Walked { ahead: ahead as u16, behind: behind as u16 }
    }
}

/// The best choice of first stop, given the way to each and the way onwards from each.
#[inline]
fn shortest(legs: &Lanes, onwards: &Lanes) -> i16 {
    legs.iter().zip(onwards).map(|(leg, rest)| leg + rest).fold(NEVER, i16::min)
}

/// The distances on a floor.
struct Map {
    cells: Vec<Cell>,
    homes: Vec<usize>,
    /// From each tile to each home.
    to_homes: Vec<Lanes>,
}

impl Map {
    fn new(start: &Position) -> Self {
        let cells = start.floor.size().cells().collect();
        let mut map = Self { cells, homes: start.tiles.iter().collect(), to_homes: Vec::new() };
        let to_home = |tile, lane| map.homes.get(lane).map_or(0, |&home| map.distance(tile, home));
        let to_homes = |tile| array::from_fn(|lane| to_home(tile, lane));
        map.to_homes = (0..map.cells.len()).map(to_homes).collect();
        map
    }

    fn distance(&self, from: usize, to: usize) -> i16 {
        let (from, to) = (self.cells[from], self.cells[to]);
        (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as i16
    }

    /// The distances from a tile to each home, and to `stray`.
    #[inline]
    fn legs(&self, from: usize, stray: usize) -> Lanes {
        let mut legs = self.to_homes[from];
        legs[STRAY] = self.distance(from, stray);
        legs
    }

    fn home_sets(&self) -> usize {
        1 << self.homes.len()
    }

    /// Each home in `set`: its lane, its tile, and the set without it.
    fn first_stops(&self, set: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let lanes = (0..self.homes.len()).filter(move |lane| set >> lane & 1 == 1);
        lanes.map(move |lane| (lane, self.homes[lane], set ^ 1 << lane))
    }
}

/// Shortest walks, built from smaller sets of homes to larger by trying every first stop.
struct Table {
    /// For each tile, the cost of ending a walk there.
    finish: Vec<i16>,
    without_stray: Onwards,
    with_stray: Vec<Onwards>,
}

impl Table {
    fn new(map: &Map, finish: impl Fn(usize) -> i16) -> Self {
        const EMPTY: Onwards = [[NEVER; 8]; _];
        let tiles = 0..map.cells.len();
        let finish = tiles.clone().map(finish).collect();
        let mut table = Self { finish, without_stray: EMPTY, with_stray: Vec::new() };
        for set in 0..map.home_sets() {
            for (lane, home, rest) in map.first_stops(set) {
                table.without_stray[set][lane] = table.homes_only(map, home, rest);
            }
        }
        let with_stray = tiles.map(|stray| {
            let mut onwards = EMPTY;
            for set in 0..map.home_sets() {
                onwards[set][STRAY] = table.homes_only(map, stray, set);
                for (lane, home, rest) in map.first_stops(set) {
                    onwards[set][lane] = shortest(&map.legs(home, stray), &onwards[rest]);
                }
            }
            onwards
        });
        table.with_stray = with_stray.collect();
        table
    }

    /// The shortest walk from a tile through a set of homes.
    #[inline]
    fn homes_only(&self, map: &Map, from: usize, set: usize) -> i16 {
        match set {
            0 => self.finish[from],
            _ => shortest(&map.to_homes[from], &self.without_stray[set]),
        }
    }
}
