//! Plots as seen from the plinth.

use grid_core::Direction;

/// A plot, by how far it lies from the plinth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset {
    pub(crate) down: i16,
    pub(crate) right: i16,
}

impl Offset {
    pub(crate) const PLINTH: Self = Self { down: 0, right: 0 };

    /// The square ring around the plinth that the plot is on.
    pub(crate) fn ring(self) -> u16 {
        self.down.unsigned_abs().max(self.right.unsigned_abs())
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
        Self { down: self.down + down, right: self.right + right }
    }

    pub(crate) fn distance_squared(self, other: Self) -> i32 {
        i32::from(self.down - other.down).pow(2) + i32::from(self.right - other.right).pow(2)
    }
}
