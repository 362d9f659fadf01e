//! Families of flea boards.

use grid_core::{Cell, Size};
use itertools::Itertools;
use rules::fleas::{Face, Floor, Position};
use thiserror::Error;

use super::{Generator, every};
use crate::Puzzle;
use crate::shrink::distance;

/// A kind of opening position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardFamily {
    /// Every board is equally likely.
    Random,
    /// The longest of many deals on 4x4, and the most widely scattered on other floors.
    Hard,
    /// The fleas lie close together, so that they often land on each other.
    Cluster,
    /// The die and the fleas are on the edge of the floor.
    Boundary,
}

impl BoardFamily {
    /// Every family.
    pub const ALL: &[Self] = &[Self::Random, Self::Hard, Self::Cluster, Self::Boundary];
}

/// A floor too small for an opening position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a {}x{} floor has no room for the die and six fleas", .0.width, .0.height)]
pub struct NoRoom(Size);

/// A hard board is the hardest of this many.
const HARD_DEALS: usize = 100;

/// A cluster is dealt onto this many neighbouring tiles.
const CLUSTER_TILES: usize = 9;

impl Generator {
    /// An opening position: an empty die, and six fleas on other tiles.
    ///
    /// A hard 4x4 board is chosen by its answer, for which this asks the reference.
    pub fn board(&mut self, family: BoardFamily, floor: Floor) -> Result<Position, NoRoom> {
        self.board_rated_by(family, floor, |board| board.reference().ok()?.optimum())
    }

    /// The same board, with a quicker source of each 4x4 board's `optimum` than the reference.
    pub fn board_rated_by(
        &mut self,
        family: BoardFamily,
        floor: Floor,
        optimum: fn(&Position) -> Option<u32>,
    ) -> Result<Position, NoRoom> {
        let size = floor.size();
        if size.area() <= Position::FLEAS {
            return Err(NoRoom(size));
        }
        let mut tiles = size.cells().collect_vec();
        match family {
            BoardFamily::Random => {}
            BoardFamily::Hard => {
                let deals = (0..HARD_DEALS).map(|_| self.deal(floor, tiles.clone()));
                let hardest = deals.max_by_key(|board| hardness(board, optimum));
                return Ok(hardest.expect("there is more than one deal"));
            }
            BoardFamily::Cluster => {
                let middle = self.pick(&tiles);
                tiles.sort_by_key(|&tile| distance(tile, middle));
                tiles.truncate(CLUSTER_TILES);
            }
            BoardFamily::Boundary => tiles.retain(|tile| {
                [0, size.height - 1].contains(&tile.row) || [0, size.width - 1].contains(&tile.col)
            }),
        }
        Ok(self.deal(floor, tiles))
    }

    /// A mid-game position. Every number of fleas on the die is equally likely.
    pub fn position(&mut self, floor: Floor) -> Position {
        let area = floor.size().area();
        let on_floor = self.below(area.min(Position::FLEAS) + 1);
        let mut tiles = (0..area).collect();
        let mut faces = (area..area + Face::ALL.len()).collect();
        let places = std::array::from_fn(|flea| {
            self.take(if flea < on_floor { &mut tiles } else { &mut faces })
        });
        every::position(floor, self.below(area), places)
    }

    fn deal(&mut self, floor: Floor, mut tiles: Vec<Cell>) -> Position {
        let [die, fleas @ ..]: [Cell; 1 + Position::FLEAS] =
            std::array::from_fn(|_| self.take(&mut tiles));
        Position::new(floor, die, fleas, []).expect("six different tiles hold the fleas")
    }
}

/// The answer on the judge's floor; elsewhere, how far apart everything is.
fn hardness(board: &Position, optimum: fn(&Position) -> Option<u32>) -> usize {
    if board.floor() == Floor::JUDGE {
        return optimum(board).unwrap_or(0) as usize;
    }
    let pieces = board.fleas().chain([board.die()]).collect_vec();
    pieces.into_iter().tuple_combinations().map(|(a, b)| distance(a, b)).sum()
}
