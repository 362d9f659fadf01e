//! The die: which faces carry a flea, and what a roll does to them.
//!
//! Faces are named by where they point, not by what is painted on them. So the die needs no
//! orientation: its whole state is six bits, and a roll permutes them.

use grid_core::Direction;

/// A face of the die, named by where it points now. North is towards the first row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// Against the floor.
    Bottom,
    /// Away from the floor.
    Top,
    /// Towards [`Direction::Up`].
    North,
    /// Towards [`Direction::Right`].
    East,
    /// Towards [`Direction::Down`].
    South,
    /// Towards [`Direction::Left`].
    West,
}

impl Face {
    /// Every face. `face as usize` indexes this array.
    pub const ALL: [Self; 6] =
        [Self::Bottom, Self::Top, Self::North, Self::East, Self::South, Self::West];

    /// The side face that points in `direction`.
    #[inline]
    pub const fn towards(direction: Direction) -> Self {
        Self::ALL[Self::North as usize + direction as usize]
    }

    /// Where this face points after a roll in `direction`.
    ///
    /// ```
    /// use grid_core::Direction;
    /// use rules::fleas::Face;
    ///
    /// assert_eq!(Face::East.rolled(Direction::Right), Face::Bottom);
    /// assert_eq!(Face::North.rolled(Direction::Right), Face::North);
    /// ```
    pub const fn rolled(self, direction: Direction) -> Self {
        let (front, back) = (Self::towards(direction), Self::towards(direction.opposite()));
        match self {
            Self::Top => front,
            Self::Bottom => back,
            _ if self as u8 == front as u8 => Self::Bottom,
            _ if self as u8 == back as u8 => Self::Top,
            _ => self,
        }
    }
}

/// The set of faces that carry a flea: bit `face as usize` for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Load(pub u8);

impl Load {
    /// A flea on every face.
    pub const FULL: Self = Self(0b11_1111);

    /// Whether `face` carries a flea.
    #[inline]
    pub const fn contains(self, face: Face) -> bool {
        self.0 >> face as u8 & 1 == 1
    }

    /// This load with or without a flea on `face`.
    #[inline]
    pub const fn with(self, face: Face, flea: bool) -> Self {
        Self(self.0 & !(1 << face as u8) | (flea as u8) << face as u8)
    }

    /// The load after a roll in `direction`, before the bottom face swaps with its tile.
    #[inline]
    pub const fn rolled(self, direction: Direction) -> Self {
        ROLLED[direction as usize][self.0 as usize % LOADS]
    }
}

/// The number of different loads.
const LOADS: usize = 1 << Face::ALL.len();

/// [`Face::rolled`] applied to every load at compile time, so that a roll is one lookup.
static ROLLED: [[Load; LOADS]; 4] = {
    let mut table = [[Load(0); LOADS]; 4];
    let mut entry = 0;
    while entry < 4 * LOADS {
        let (direction, load) = (entry / LOADS, entry % LOADS);
        table[direction][load] = roll_each_face(Load(load as u8), Direction::ALL[direction]);
        entry += 1;
    }
    table
};

const fn roll_each_face(load: Load, direction: Direction) -> Load {
    let mut rolled = Load(0);
    let mut index = 0;
    while index < Face::ALL.len() {
        let face = Face::ALL[index];
        rolled = rolled.with(face.rolled(direction), load.contains(face));
        index += 1;
    }
    rolled
}
