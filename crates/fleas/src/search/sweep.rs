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
//! | Diagonals | 0 | 0.4 | 0.5 | 0.8 | 2.6 |
//!
//! A die can run ahead of its tolls for a few lines, but never by more than the *grace*. A line
//! that is crossed more often than it must be, or that lies beyond the end of the game, costs a
//! spare move or more, which covers any toll. That leaves the passages from one line crossed once to
//! the next. The module `proof` goes through all that a passage can do to the die's load, and finds
//! that no sequence of them gains more than the grace.
//!
//! The game ends on one side of the die or the other, so the lesser of the two sweeps is a lower
//! bound, for each of the four slicings.

#[cfg(test)]
mod proof;

use std::array;

use wide::i16x8;

use super::state::State;
use crate::{Floor, Position};

/// Tolls are counted in tenths of a move.
const MOVE: i16 = 10;

/// What it costs to carry fleas across the lines of one kind of slicing.
struct Tariff {
    /// By the number of fleas.
    tolls: [i16; Position::FLEAS + 1],
    grace: i16,
}

const STRAIGHT: Tariff = Tariff { tolls: [0, 0, 0, 5, 5, 10, 10], grace: 35 };
const DIAGONAL: Tariff = Tariff { tolls: [0, 0, 0, 4, 5, 8, 8], grace: 26 };

const SLICINGS: usize = 4;
const TARIFFS: [Tariff; SLICINGS] = [STRAIGHT, STRAIGHT, DIAGONAL, DIAGONAL];

/// A value for each sweep: the four slicings, then the same in the opposite direction.
///
/// They fill one vector register, so all eight sweeps cost as much as one.
type Lanes = i16x8;

/// The sweep bound on one floor.
pub(super) struct Sweeps {
    /// The level of each tile, rising in the direction of the sweep.
    levels: Vec<Lanes>,
    /// How much the first flea adds to a toll, how much the second, and so on.
    rises: [Lanes; Position::FLEAS],
    grace: Lanes,
}

impl Sweeps {
    pub(super) fn on(floor: Floor) -> Self {
        let levels = floor.size().cells().map(|cell| {
            let (x, y) = (cell.col as i16, cell.row as i16);
            Lanes::from([x, y, x + y, x - y, -x, -y, -x - y, y - x])
        });
        Self {
            levels: levels.collect(),
            rises: array::from_fn(|flea| each_lane(|it| it.tolls[flea + 1] - it.tolls[flea])),
            grace: each_lane(|tariff| tariff.grace),
        }
    }

    /// A lower bound on the moves that win from `state`.
    #[inline]
    pub(super) fn bound(&self, state: State) -> u16 {
        let die = self.levels[usize::from(state.die())];
        let mut fleas = state.flea_tiles().map(|tile| self.levels[usize::from(tile)]);
        sort_each_lane(&mut fleas);
        let (first, last) = (fleas[0].min(die), fleas[Position::FLEAS - 1].max(die));
        let mut cost = (die - first + last - first) * MOVE - self.grace;
        for (level, rise) in fleas.into_iter().zip(self.rises) {
            // A flea raises the toll of every line from its own level to the last.
            cost += rise * (last - level);
        }
        let cost = cost.to_array();
        let either_way = (0..SLICINGS).map(|lane| cost[lane].min(cost[lane + SLICINGS]));
        (either_way.fold(0, i16::max) as u16).div_ceil(MOVE as u16)
    }
}

fn each_lane(value: impl Fn(&Tariff) -> i16) -> Lanes {
    Lanes::from(array::from_fn(|lane| value(&TARIFFS[lane % SLICINGS])))
}

/// Sorts all eight lanes at once, with the twelve comparisons of a sorting network.
#[inline]
fn sort_each_lane(rows: &mut [Lanes; Position::FLEAS]) {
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
