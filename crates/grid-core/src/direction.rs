//! The four ways to move.

use std::fmt;

/// A move to a neighbouring cell, on the grid as printed. It prints as `U`, `R`, `D` or `L`.
///
/// ```
/// use grid_core::Direction;
///
/// assert_eq!(Direction::Up.clockwise(), Direction::Right);
/// assert_eq!(Direction::Left.opposite(), Direction::Right);
/// assert_eq!(Direction::ALL.map(|direction| direction.to_string()), ["U", "R", "D", "L"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// Every direction, clockwise from [`Up`](Self::Up). `direction as usize` indexes this array.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after a quarter turn to the right.
    #[inline]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The direction after a half turn.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["U", "R", "D", "L"][*self as usize])
    }
}
