//! A position as a [`Puzzle`].

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

use grid_core::{Direction, Outcome, Size};
use io_format::written;
use itertools::Itertools;
use rules::fleas::{Face, Position};

use super::{Puzzle, TooLarge, optimal, steps};
use crate::reference::fleas::{self as reference, Die, Distances, State};
use crate::reference::{Step, fleas_deepening as deepening};

/// The largest floor that is searched whole. Its 4.6 million states fit in a gigabyte.
const MAX_TILES_SEARCHED_WHOLE: usize = 20;

/// The largest floor for iterative deepening. Its table for three fleas has 19 million states.
pub(super) const MAX_TILES: usize = 100;

impl Puzzle for Position {
    fn reference(&self) -> Result<Outcome, TooLarge> {
        let solution = match self.floor().size().area() {
            ..=MAX_TILES_SEARCHED_WHOLE => by_whole_search(self),
            tiles if tiles <= MAX_TILES => by_deepening(self),
            tiles => return Err(TooLarge::Floor(tiles)),
        };
        Ok(solution.map_or(Outcome::Impossible, |steps| optimal(steps.len() as u32, &steps)))
    }

    fn reference_cost(&self, moves: &[Direction]) -> Option<u32> {
        reference::replay(&plain(self), &steps(moves))?.is_won().then_some(moves.len() as u32)
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + use<> {
        crate::shrink::position(*self)
    }

    fn to_input(&self) -> String {
        let board = written(|out| io_format::fleas::write_input(out, &[*self]));
        let faces = Face::ALL.into_iter().filter(|&face| self.carries(face));
        let tile = self.has_flea(self.die()).then(|| "the tile under the die".to_owned());
        match faces.map(|face| format!("{face:?}")).chain(tile).join(", ") {
            hidden if hidden.is_empty() => board,
            hidden => format!("{board}with fleas on: {hidden}\n"),
        }
    }
}

/// `position` in the reference's own type.
pub(crate) fn plain(position: &Position) -> State {
    let size = position.floor().size();
    State {
        width: size.width as i16,
        height: size.height as i16,
        tiles: size.cells().map(|tile| position.has_flea(tile)).collect(),
        at: (position.die().row as i16, position.die().col as i16),
        die: Die {
            top: position.carries(Face::Top),
            bottom: position.carries(Face::Bottom),
            north: position.carries(Face::North),
            south: position.carries(Face::South),
            west: position.carries(Face::West),
            east: position.carries(Face::East),
        },
    }
}

fn by_whole_search(position: &Position) -> Option<Vec<Step>> {
    static DISTANCES: PerFloor<Distances> = PerFloor::new();
    reference::solve(&plain(position), DISTANCES.get(position.floor().size(), reference::distances))
}

fn by_deepening(position: &Position) -> Option<Vec<Step>> {
    static FLOORS: PerFloor<deepening::Floor> = PerFloor::new();
    let size = position.floor().size();
    let tile = |cell| deepening::FIRST_TILE + size.index(cell) as deepening::Place;
    let faces = [
        (Face::Top, deepening::TOP),
        (Face::Bottom, deepening::BOTTOM),
        (Face::North, deepening::NORTH),
        (Face::South, deepening::SOUTH),
        (Face::West, deepening::WEST),
        (Face::East, deepening::EAST),
    ];
    let carried = faces.into_iter().filter(|&(face, _)| position.carries(face));
    let places = carried.map(|(_, place)| place).chain(position.fleas().map(tile));
    let fleas = places.sorted().collect_array().expect("a position has six fleas");
    let start = deepening::State { die: tile(position.die()), fleas };
    FLOORS.get(size, deepening::Floor::new).solve(start)
}

/// A table for each size of floor, computed once and shared by all threads until the program ends.
struct PerFloor<T: 'static>(Mutex<BTreeMap<(i16, i16), &'static OnceLock<T>>>);

impl<T> PerFloor<T> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    fn get(&self, size: Size, compute: impl FnOnce(i16, i16) -> T) -> &'static T {
        let (width, height) = (size.width as i16, size.height as i16);
        let mut tables = self.0.lock().expect("nothing panics while it holds the lock");
        let table = *tables.entry((width, height)).or_insert_with(|| Box::leak(Box::default()));
        drop(tables);
        table.get_or_init(|| compute(width, height))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use rules::fleas::Floor;

    use super::*;
    use crate::generate::{Generator, all_positions};

    fn assert_the_searches_agree(positions: impl Iterator<Item = Position>) {
        for position in positions {
            let steps = by_deepening(&position);
            let fewest = by_whole_search(&position).map(|steps| steps.len());
            assert_eq!(steps.as_ref().map(Vec::len), fewest, "{}", position.to_input());
            let wins =
                |steps: Vec<_>| reference::replay(&plain(&position), &steps).unwrap().is_won();
            assert!(steps.is_none_or(wins), "{}", position.to_input());
        }
    }

    fn sample(width: usize, height: usize) -> impl Iterator<Item = Position> {
        let mut generator = Generator::new(1);
        std::iter::repeat_with(move || generator.position(Floor::new(width, height).unwrap()))
    }

    #[rstest]
    fn the_two_searches_agree(#[values((3, 3), (2, 5), (20, 1), (1, 13))] size: (usize, usize)) {
        assert_the_searches_agree(sample(size.0, size.1).take(300));
    }

    #[rstest]
    #[ignore = "takes a minute or two"]
    fn exhaustive_the_two_searches_agree_on_every_position(
        #[values((3, 3), (2, 4), (20, 1))] size: (usize, usize),
    ) {
        assert_the_searches_agree(all_positions(Floor::new(size.0, size.1).unwrap()));
    }

    #[rstest]
    #[ignore = "the whole search takes many seconds on each floor"]
    fn exhaustive_the_two_searches_agree_on_the_largest_floors_of_the_first(
        #[values((4, 4), (10, 2), (4, 5))] size: (usize, usize),
    ) {
        assert_the_searches_agree(sample(size.0, size.1).take(3000));
    }
}
