//! A path drawn with the characters for boxes.

use grid_core::Direction;

/// The sides of a cell that a path passes through: bit `direction as usize` for each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Joins(usize);

impl Joins {
    pub(crate) fn add(&mut self, side: Direction) {
        self.0 |= 1 << side as usize;
    }

    pub(crate) fn has(self, side: Direction) -> bool {
        self.0 >> side as usize & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The line that joins those sides.
    pub(crate) fn symbol(self) -> &'static str {
        [" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"][self.0]
    }
}
