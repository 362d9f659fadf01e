//! The shortest walks through each set of homes and any one stray, by Held and Karp's algorithm.
//!
//! A walk ahead goes through the homes that hold a flea, and ends anywhere. A walk behind goes
//! through the others and ends where the die started: it is the die's way so far, in reverse.

use std::array;

use grid_core::{Account, Allocate, Cell, Stop};

use crate::Position;

/// The number of sets of homes. A set has one bit for each.
pub(super) const SETS: usize = 1 << Position::FLEAS;

/// The stops of a walk are numbered: the homes in order, then the stray.
/// Stop 6 is unused, so that the stops fill eight lanes.
pub(super) const STRAY: usize = 7;
const STOPS: usize = STRAY + 1;

/// The length of a walk ahead, and of a walk behind.
pub(super) type Pair = [i16; 2];

/// For each stop, the shortest walks that set out from it.
pub(super) type Onwards = [Pair; STOPS];

/// The walks through one stray, for each set of homes that hold a flea.
pub(super) type Row = [Onwards; SETS];

/// A length for each stop.
type ByStop = [i16; STOPS];

/// The length of a walk that sets out from a stop which is not on its list.
const NEVER: i16 = i16::MAX / 2;

/// A row for each tile.
pub(super) fn rows(start: &Position, memory: &mut Account) -> Result<Vec<Row>, Stop> {
    let size = start.floor().size();
    let homes = Homes::new(start.fleas().collect());
    let [ahead, behind] = [None, Some(start.die())].map(|end| Ending::new(&homes, end));
    let mut rows = memory.with_capacity(size.area())?;
    rows.extend(size.cells().map(|stray| {
        let (ahead, behind) = (ahead.with_stray(stray), behind.with_stray(stray));
        array::from_fn(|held| {
            let emptied = !held % homes.sets();
            array::from_fn(|stop| [ahead[held][stop], behind[emptied][stop]])
        })
    }));
    Ok(rows)
}

struct Homes {
    cells: Vec<Cell>,
    /// From each home to each.
    between: Vec<ByStop>,
}

impl Homes {
    fn new(cells: Vec<Cell>) -> Self {
        Self { between: cells.iter().map(|&from| legs(from, &cells)).collect(), cells }
    }

    fn sets(&self) -> usize {
        1 << self.cells.len()
    }

    /// Each home in `set`, and the set without it.
    fn first_stops(&self, set: usize) -> impl Iterator<Item = (usize, usize)> {
        let members = (0..self.cells.len()).filter(move |home| set >> home & 1 == 1);
        members.map(move |home| (home, set ^ 1 << home))
    }
}

/// The walks that end in one way, built from smaller sets to larger by trying every first stop.
struct Ending<'a> {
    homes: &'a Homes,
    /// Where the walks end, unless they end anywhere.
    end: Option<Cell>,
    without_stray: [ByStop; SETS],
}

impl<'a> Ending<'a> {
    fn new(homes: &'a Homes, end: Option<Cell>) -> Self {
        let mut walks = Self { homes, end, without_stray: [[NEVER; _]; _] };
        for set in 0..homes.sets() {
            for (first, rest) in homes.first_stops(set) {
                let (cell, legs) = (homes.cells[first], &homes.between[first]);
                walks.without_stray[set][first] = walks.through_homes(cell, legs, rest);
            }
        }
        walks
    }

    fn with_stray(&self, stray: Cell) -> [ByStop; SETS] {
        let to_homes = legs(stray, &self.homes.cells);
        let mut between = self.homes.between.clone();
        between.iter_mut().zip(to_homes).for_each(|(legs, to_stray)| legs[STRAY] = to_stray);

        let mut onwards = [[NEVER; _]; SETS];
        for set in 0..self.homes.sets() {
            onwards[set][STRAY] = self.through_homes(stray, &to_homes, set);
            for (first, rest) in self.homes.first_stops(set) {
                onwards[set][first] = shortest(&between[first], &onwards[rest]);
            }
        }
        onwards
    }

    /// The shortest walk through a set of homes from `cell`, whose distances to them are `legs`.
    fn through_homes(&self, cell: Cell, legs: &ByStop, set: usize) -> i16 {
        match set {
            0 => self.end.map_or(0, |end| distance(cell, end)),
            _ => shortest(legs, &self.without_stray[set]),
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
