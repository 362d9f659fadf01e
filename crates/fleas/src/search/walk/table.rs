//! The shortest walks through each set of origins and any one drop, by Held and Karp's algorithm.
//!
//! A walk ahead goes through the origins that hold a flea, and ends anywhere. A walk behind goes
//! through the others and ends where the die started: it is the die's way so far, in reverse.

use std::array;

use grid_core::{Cell, Stop};

use crate::Position;
use crate::search::budget::Budget;

/// The number of sets of origins. A set has one bit for each.
pub(super) const SETS: usize = 1 << Position::FLEAS;

/// The stops of a walk are numbered: the origins in order, then the drop.
pub(super) const DROP: usize = 7;
const STOPS: usize = DROP + 1;

/// The length of a walk ahead, and of a walk behind.
pub(super) type Pair = [i16; 2];

/// For each stop, the shortest walks that set out from it.
pub(super) type Onwards = [Pair; STOPS];

/// The walks through one drop, for each set of origins that hold a flea.
pub(super) type Row = [Onwards; SETS];

/// A length for each stop.
type ByStop = [i16; STOPS];

/// The length of a walk that sets out from a stop which is not on its list.
const NEVER: i16 = i16::MAX / 2;

/// A row for each tile.
pub(super) fn rows(start: &Position, budget: &Budget) -> Result<Vec<Row>, Stop> {
    let size = start.floor.size();
    let origins = Origins::new(start.fleas().collect());
    let [ahead, behind] = [None, Some(start.die())].map(|end| Ending::new(&origins, end));
    let mut rows = budget.allocate(size.area())?;
    rows.extend(size.cells().map(|drop| {
        let (ahead, behind) = (ahead.with_drop(drop), behind.with_drop(drop));
        array::from_fn(|held| {
            let emptied = !held % origins.sets();
            array::from_fn(|stop| [ahead[held][stop], behind[emptied][stop]])
        })
    }));
    Ok(rows)
}

struct Origins {
    cells: Vec<Cell>,
    /// From each origin to each.
    between: Vec<ByStop>,
}

impl Origins {
    fn new(cells: Vec<Cell>) -> Self {
        Self { between: cells.iter().map(|&from| legs(from, &cells)).collect(), cells }
    }

    fn sets(&self) -> usize {
        1 << self.cells.len()
    }

    /// Each origin in `set`, and the set without it.
    fn first_stops(&self, set: usize) -> impl Iterator<Item = (usize, usize)> {
        let members = (0..self.cells.len()).filter(move |origin| set >> origin & 1 == 1);
        members.map(move |origin| (origin, set ^ 1 << origin))
    }
}

/// The walks that end in one way, built from smaller sets to larger by trying every first stop.
struct Ending<'a> {
    origins: &'a Origins,
    /// Where the walks end, unless they end anywhere.
    end: Option<Cell>,
    without_drop: [ByStop; SETS],
}

impl<'a> Ending<'a> {
    fn new(origins: &'a Origins, end: Option<Cell>) -> Self {
        let mut walks = Self { origins, end, without_drop: [[NEVER; _]; _] };
        for set in 0..origins.sets() {
            for (first, rest) in origins.first_stops(set) {
                let (cell, legs) = (origins.cells[first], &origins.between[first]);
                walks.without_drop[set][first] = walks.through_origins(cell, legs, rest);
            }
        }
        walks
    }

    fn with_drop(&self, drop: Cell) -> [ByStop; SETS] {
        let to_origins = legs(drop, &self.origins.cells);
        let mut between = self.origins.between.clone();
        between.iter_mut().zip(to_origins).for_each(|(legs, to_drop)| legs[DROP] = to_drop);

        let mut onwards = [[NEVER; _]; SETS];
        for set in 0..self.origins.sets() {
            onwards[set][DROP] = self.through_origins(drop, &to_origins, set);
            for (first, rest) in self.origins.first_stops(set) {
                onwards[set][first] = shortest(&between[first], &onwards[rest]);
            }
        }
        onwards
    }

    /// The shortest walk through a set of origins from `cell`, whose distances to them are `legs`.
    fn through_origins(&self, cell: Cell, legs: &ByStop, set: usize) -> i16 {
        match set {
            0 => self.end.map_or(0, |end| distance(cell, end)),
            _ => shortest(legs, &self.without_drop[set]),
        }
    }
}

/// The best choice of first stop, given the way to each and the way onwards from each.
fn shortest(legs: &ByStop, onwards: &ByStop) -> i16 {
    legs.iter().zip(onwards).map(|(leg, rest)| leg + rest).fold(NEVER, i16::min)
}

fn legs(from: Cell, stops: &[Cell]) -> ByStop {
    array::from_fn(|stop| stops.get(stop).map_or(0, |&to| distance(from, to)))
}

fn distance(from: Cell, to: Cell) -> i16 {
    (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as i16
}
