//! The sweep bound: carrying three fleas or more is slow.
//!
//! Slice the floor into *levels*: its columns, its rows, or either set of its diagonals. Say that
//! the levels are columns and that the game ends no further left than the die is now. Then the die
//! must go left to the leftmost flea, and from there right to the rightmost. Any further move is
//! *spare*.
//!
//! Take a line between two columns that the die crosses rightwards only once. Every flea on the
//! left of it has to be on the die at that moment. Two fleas can ride on faces that never land, but
//! with more the die soon lands a laden face, and must spend spare moves to get that flea back. So
//! each line has a *toll* in spare moves, set by the number of fleas on its left:
//!
//! | Fleas | 0 to 2 | 3 | 4 | 5 or 6 | Grace |
//! |---|---|---|---|---|---|
//! | Columns or rows | 0 | 0.5 | 0.5 | 1 | 3.5 |
//! | Diagonals | 0 | 0.4 | 0.5 | 0.8 | 2.0 |
//!
//! A die can run ahead of its tolls for a few lines, but never ends the game more than the *grace*
//! ahead. A line that is crossed more often than it must be, or that lies beyond the end of the game,
//! costs a spare move or more, which covers any toll. That leaves the passages from one line crossed
//! once to the next, and the ending after the last. The module `proof` goes through all that these
//! can do to the die's load, and finds that no sequence of them gains more than the grace.
//!
//! The game ends on one side of the die or the other, so the lesser of the two sweeps is a lower
//! bound, for each of the four slicings.

#[cfg(test)]
mod proof;

use std::array;
use std::hint::select_unpredictable;

use grid_core::Cell;
use wide::bytemuck::cast;
use wide::{i16x8, u64x2};

use super::state::State;
use crate::{Floor, Position};

/// Tolls are counted in tenths of a move.
const MOVE: i16 = 10;

/// So many fleas pay no toll.
const FREE_RIDERS: usize = 2;

/// What it costs to carry fleas across the lines of one kind of slicing.
struct Tariff {
    /// By the number of fleas.
    tolls: [i16; Position::FLEAS + 1],
    grace: i16,
}

const STRAIGHT: Tariff = Tariff { tolls: [0, 0, 0, 5, 5, 10, 10], grace: 35 };
const DIAGONAL: Tariff = Tariff { tolls: [0, 0, 0, 4, 5, 8, 8], grace: 20 };

const SLICINGS: usize = 4;
const TARIFFS: [Tariff; SLICINGS] = [STRAIGHT, STRAIGHT, DIAGONAL, DIAGONAL];

/// A value for each slicing, twice: for two tiles that the die may be on.
type Lanes = i16x8;

const FLEAS: usize = Position::FLEAS;

/// The sweep bound on one floor.
pub(super) struct Sweeps {
    /// The levels of each tile.
    levels: Vec<Lanes>,
    /// For each tile, the levels of its four neighbours.
    around: Vec<[Lanes; 2]>,
    /// How much the first flea adds to a toll, how much the second, and so on.
    rises: [Lanes; FLEAS],
    grace: Lanes,
}

impl Sweeps {
    pub(super) fn on(floor: Floor) -> Self {
        let size = floor.size();
        let around = |cell| {
            let [up, right, down, left] = size.neighbours_or_self(cell);
            [levels_of([up, right]), levels_of([down, left])]
        };
        Self {
            levels: size.cells().map(|cell| levels_of([cell; 2])).collect(),
            around: size.cells().map(around).collect(),
            rises: array::from_fn(|flea| each_lane(|it| it.tolls[flea + 1] - it.tolls[flea])),
            grace: each_lane(|tariff| tariff.grace),
        }
    }

    /// A lower bound on the moves that win from `state`.
    pub(super) fn bound(&self, state: State) -> u16 {
        self.with_die_on([self.levels[usize::from(state.die())]; 2], state)[0]
    }

    /// For each direction, the bound after a move that way.
    ///
    /// The swap makes no difference, as a flea that changes places stays on the die's level.
    #[inline(always)]
    pub(super) fn around(&self, state: State) -> [u16; 4] {
        self.with_die_on(self.around[usize::from(state.die())], state)
    }

    #[inline(always)]
    fn with_die_on(&self, dice: [Lanes; 2], state: State) -> [u16; 4] {
        let on_floor = Ranked::new(state, &self.levels);
        let [first, second] = dice.map(|die| self.cost(die, on_floor.with_the_load_on(die)));
        let ([a, b], [c, d]) = (highest_of_each_half(first), highest_of_each_half(second));
        [a, b, c, d].map(|cost| cost.div_ceil(MOVE as u16))
    }

    /// The cheaper direction of each sweep, given the levels of the `fleas` in rising order.
    #[inline(always)]
    fn cost(&self, die: Lanes, fleas: [Lanes; FLEAS]) -> Lanes {
        let (low, high) = (fleas[0].min(die), fleas[FLEAS - 1].max(die));
        let (mut upwards, mut downwards) = ((die - low) * MOVE, (high - die) * MOVE);
        for rank in FREE_RIDERS..FLEAS - 1 {
            // A flea raises the toll of every line from its own level to the end of the sweep.
            // Six fleas pay no more than five, so the last adds nothing.
            upwards += self.rises[rank] * (high - fleas[rank]);
            downwards += self.rises[rank] * (fleas[FLEAS - 1 - rank] - low);
        }
        (upwards.min(downwards) + (high - low) * MOVE - self.grace).max(Lanes::ZERO)
    }
}

/// The levels of the fleas on the floor, in rising order.
struct Ranked {
    /// With [`Lanes::MIN`] before them and [`Lanes::MAX`] after.
    padded: [Lanes; 2 * FLEAS],
    on_floor: usize,
}

impl Ranked {
    #[inline(always)]
    fn new(state: State, levels: &[Lanes]) -> Self {
        let (tiles, on_floor) = (state.slots(), state.fleas_on_floor() as usize);
        let mut fleas = array::from_fn(|slot| {
            select_unpredictable(slot < on_floor, levels[usize::from(tiles[slot])], Lanes::MAX)
        });
        sort_each_lane(&mut fleas);
        let mut padded = [Lanes::MIN; _];
        padded[FLEAS..].copy_from_slice(&fleas);
        Self { padded, on_floor }
    }

    /// The levels of all six in rising order, if those that are carried are on level `die`.
    ///
    /// Each rank goes to the die, unless the flea of that rank on the floor is lower, or the one that
    /// the load would push up to it is higher. So one sorting serves all four moves.
    #[inline(always)]
    fn with_the_load_on(&self, die: Lanes) -> [Lanes; FLEAS] {
        array::from_fn(|rank| {
            die.min(self.padded[FLEAS + rank]).max(self.padded[self.on_floor + rank])
        })
    }
}

/// Folds each half onto its lowest lane. The shifts bring in zeros, so no lane may be negative.
#[inline(always)]
fn highest_of_each_half(lanes: Lanes) -> [u16; 2] {
    let fold = |lanes: Lanes, bits: u32| lanes.max(cast(cast::<_, u64x2>(lanes) >> bits));
    cast::<_, [u64; 2]>(fold(fold(lanes, 32), 16)).map(|half| half as u16)
}

fn levels_of(cells: [Cell; 2]) -> Lanes {
    let [first, second] = cells.map(|cell| {
        let (x, y) = (cell.col as i16, cell.row as i16);
        [x, y, x + y, x - y]
    });
    Lanes::from(array::from_fn(|lane| [first, second][lane / SLICINGS][lane % SLICINGS]))
}

fn each_lane(value: impl Fn(&Tariff) -> i16) -> Lanes {
    Lanes::from(array::from_fn(|lane| value(&TARIFFS[lane % SLICINGS])))
}

/// Sorts all eight lanes at once, with the twelve comparisons of a sorting network.
#[inline]
fn sort_each_lane(rows: &mut [Lanes; FLEAS]) {
    #[rustfmt::skip]
    const NETWORK: [(usize, usize); 12] = [
        (0, 5), (1, 3), (2, 4),
        (1, 2), (3, 4),
        (0, 3), (2, 5),
        (0, 1), (2, 3), (4, 5),
        (1, 2), (3, 4),
    ];
    for (low, high) in NETWORK {
        (rows[low], rows[high]) = (rows[low].min(rows[high]), rows[low].max(rows[high]));
    }
}
