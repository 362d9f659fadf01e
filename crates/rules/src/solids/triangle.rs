//! The endless tiling by triangles, of which a board and a net are both parts.

use grid_core::Direction;

/// Where the tip of a triangle is. The opposite edge is level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pointing {
    /// The tip is at the top, so the moves are left, right and down.
    Up,
    /// The tip is at the bottom, so the moves are left, right and up.
    Down,
}

impl Pointing {
    /// The move across the level edge. The opposite move does not exist.
    pub const fn across_base(self) -> Direction {
        match self {
            Self::Up => Direction::Down,
            Self::Down => Direction::Up,
        }
    }

    /// The other way.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// The place of a cell on a [`Board`](super::Board), or of a face in a [net](super::Solid::net).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Triangle {
    /// The row, counted downwards.
    pub row: isize,
    /// The column of the tip, counted rightwards in half edges. The triangle covers one more on
    /// each side.
    pub column: isize,
    /// Where the tip is.
    pub pointing: Pointing,
}

impl Triangle {
    /// The triangle on the other side of `edge`.
    pub fn across(self, edge: Edge) -> Self {
        let (row, column) = match edge.direction(self.pointing) {
            Direction::Up => (self.row - 1, self.column),
            Direction::Down => (self.row + 1, self.column),
            Direction::Left => (self.row, self.column - 1),
            Direction::Right => (self.row, self.column + 1),
        };
        Self { row, column, pointing: self.pointing.opposite() }
    }
}

/// An edge of a triangle, named in the same way whichever way the triangle points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    /// The slanting edge on the left.
    Left,
    /// The slanting edge on the right.
    Right,
    /// The level edge.
    Base,
}

impl Edge {
    /// Every edge. `edge as usize` indexes this array.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Base];

    /// The edge that a move in `direction` crosses, from a triangle that has that move.
    pub const fn towards(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Up | Direction::Down => Self::Base,
        }
    }

    /// The move that crosses this edge.
    pub const fn direction(self, from: Pointing) -> Direction {
        match self {
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
            Self::Base => from.across_base(),
        }
    }

    /// The same edge, as the triangle on its other side names it.
    pub const fn back(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Base => Self::Base,
        }
    }
}
