//! A state of the game, and the rule that leads to the next.

use grid_core::{Cell, CellSet, Direction, Symmetry};
use thiserror::Error;

use super::{Face, Floor, Load};

/// A die on a floor, with exactly six fleas between the tiles and the faces.
///
/// ```
/// use grid_core::{Cell, Direction};
/// use rules::fleas::{Face, Floor, Position};
///
/// // D X X X X X X
/// let fleas = (1..7).map(|col| Cell::new(0, col));
/// let start = Position::new(Floor::new(7, 1)?, Cell::new(0, 0), fleas, [])?;
///
/// let next = start.roll(Direction::Right).unwrap();
/// assert!(next.carries(Face::Bottom) && !next.has_flea(Cell::new(0, 1)));
/// assert_eq!(next.roll(Direction::Up), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    floor: Floor,
    /// The number of the tile under the die.
    die: u8,
    load: Load,
    /// The tiles that hold a flea.
    tiles: CellSet,
}

/// Why a [`Position`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PositionError {
    /// The die or a flea is not on the floor.
    #[error("the die and the fleas must be on the floor")]
    OffFloor,
    /// The number of different tiles and faces with a flea is not six.
    #[error("expected 6 fleas, found {0}")]
    FleaCount(usize),
}

/// A move that would take the die off the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {} rolls the die off the floor", .index + 1)]
#[non_exhaustive]
pub struct RolledOff {
    /// The move's place in the list, counted from zero.
    pub index: usize,
}

impl Position {
    /// The number of fleas in every position: one for each face.
    pub const FLEAS: usize = Face::ALL.len();

    /// Any position, mid-game included: `fleas` are on tiles and `carried` on the die.
    ///
    /// The tile under the die may hold a flea.
    pub fn new(
        floor: Floor,
        die: Cell,
        fleas: impl IntoIterator<Item = Cell>,
        carried: impl IntoIterator<Item = Face>,
    ) -> Result<Self, PositionError> {
        let size = floor.size();
        let tile = |cell| size.contains(cell).then(|| size.index(cell));
        let tiles = fleas.into_iter().map(tile).collect::<Option<_>>();
        let (die, tiles) = tile(die).zip(tiles).ok_or(PositionError::OffFloor)?;
        let load = carried.into_iter().fold(Load::default(), |load, face| load.with(face, true));
        Self::checked(floor, die, tiles, load)
    }

    /// A position with an empty die, from [tile numbers](grid_core::Size::index).
    #[inline]
    pub fn from_tiles(floor: Floor, die: usize, fleas: CellSet) -> Result<Self, PositionError> {
        Self::checked(floor, die, fleas, Load::default())
    }

    #[inline]
    fn checked(
        floor: Floor,
        die: usize,
        tiles: CellSet,
        load: Load,
    ) -> Result<Self, PositionError> {
        let is_off_floor = |tile| tile >= floor.size().area();
        if is_off_floor(die) || tiles.last().is_some_and(is_off_floor) {
            return Err(PositionError::OffFloor);
        }
        match tiles.len() + load.0.count_ones() as usize {
            Self::FLEAS => Ok(Self { floor, die: die as u8, load, tiles }),
            count => Err(PositionError::FleaCount(count)),
        }
    }

    /// The floor that the game is played on.
    #[inline]
    pub fn floor(&self) -> Floor {
        self.floor
    }

    /// The tile under the die.
    pub fn die(&self) -> Cell {
        self.floor.size().cell(self.die.into())
    }

    /// The [number](grid_core::Size::index) of the tile under the die.
    #[inline]
    pub fn die_tile(&self) -> u8 {
        self.die
    }

    /// The numbers of the tiles that hold a flea.
    #[inline]
    pub fn tiles(&self) -> CellSet {
        self.tiles
    }

    /// The faces that hold a flea.
    #[inline]
    pub fn load(&self) -> Load {
        self.load
    }

    /// The tiles that hold a flea, row by row.
    pub fn fleas(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.floor.size();
        self.tiles.iter().map(move |tile| size.cell(tile))
    }

    /// Whether `cell` is a tile that holds a flea.
    pub fn has_flea(&self, cell: Cell) -> bool {
        let size = self.floor.size();
        size.contains(cell) && self.tiles.contains(size.index(cell))
    }

    /// Whether `face` holds a flea.
    pub fn carries(&self, face: Face) -> bool {
        self.load.contains(face)
    }

    /// Whether every face holds a flea.
    pub fn is_won(&self) -> bool {
        self.load == Load::FULL
    }

    /// Rolls the die and swaps its bottom face with the new tile, unless it would leave the floor.
    #[must_use]
    #[inline]
    pub fn roll(&self, direction: Direction) -> Option<Self> {
        let size = self.floor.size();
        let die = size.index(size.step(self.die(), direction)?);
        let landed = self.load.rolled(direction);
        let mut tiles = self.tiles;
        tiles.set(die, landed.contains(Face::Bottom));
        let load = landed.with(Face::Bottom, self.tiles.contains(die));
        Some(Self { floor: self.floor, die: die as u8, load, tiles })
    }

    /// The position after every one of `moves`, whether or not the game was won on the way.
    pub fn replay(&self, moves: &[Direction]) -> Result<Self, RolledOff> {
        moves.iter().enumerate().try_fold(*self, |position, (index, &direction)| {
            position.roll(direction).ok_or(RolledOff { index })
        })
    }

    /// The same position turned or mirrored, which takes as many moves to win.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let (from, to) = (self.floor.size(), symmetry.size(self.floor.size()));
        let moved = |cell| to.index(symmetry.cell(from, cell));
        let load = Direction::ALL.into_iter().fold(self.load, |load, side| {
            load.with(Face::towards(symmetry.direction(side)), self.carries(Face::towards(side)))
        });
        Self {
            floor: Floor::new(to.width, to.height).expect("a symmetry keeps the area"),
            die: moved(self.die()) as u8,
            load,
            tiles: self.fleas().map(moved).collect(),
        }
    }
}
