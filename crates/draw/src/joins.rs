//! A path drawn with the characters for boxes.

use grid_core::{Cell, Direction, Grid, Size};

/// The sides of a cell that a path passes through: bit `direction as usize` for each.
#[derive(Clone, Copy)]
pub(crate) struct Joins(usize);

impl Joins {
    /// The joins of every cell. Each of the `steps` is a move and the cell that it starts from.
    pub(crate) fn along(size: Size, steps: impl Iterator<Item = (Cell, Direction)>) -> Grid<Self> {
        let mut joins = Grid::from_fn(size, |_| Self(0));
        for (from, direction) in steps {
            joins[from].0 |= 1 << direction as usize;
            if let Some(to) = size.step(from, direction) {
                joins[to].0 |= 1 << direction.opposite() as usize;
            }
        }
        joins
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
