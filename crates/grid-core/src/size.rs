//! Rectangles and the cells in them.

use crate::Direction;

/// A place on a grid. Cells are ordered as they are read: row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from zero at the top.
    pub row: usize,
    /// Counted from zero at the left.
    pub col: usize,
}

impl Cell {
    /// The cell in row `row` and column `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// The extent of a rectangular grid, which numbers its cells row by row.
///
/// ```
/// use grid_core::{Cell, Size};
///
/// let size = Size::new(7, 3);
/// assert_eq!(size.area(), 21);
/// assert_eq!(size.index(Cell::new(1, 2)), 9);
/// assert_eq!(size.cell(9), Cell::new(1, 2));
/// assert!(size.contains(Cell::new(2, 6)) && !size.contains(Cell::new(3, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// A rectangle of `width` columns and `height` rows.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// A square of `side` columns and rows.
    #[inline]
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// The number of cells, or `usize::MAX` if there are more than that.
    #[inline]
    pub const fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Whether `cell` lies inside the rectangle.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// The number of `cell`, which must lie inside the rectangle.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        cell.row * self.width + cell.col
    }

    /// The cell with the number `index`.
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Every cell, in the order of their numbers.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// The neighbour of `cell` in each of [`Direction::ALL`], or `cell` itself at an edge.
    pub fn neighbours_or_self(self, cell: Cell) -> [Cell; 4] {
        Direction::ALL.map(|direction| self.step(cell, direction).unwrap_or(cell))
    }

    /// The neighbour of `cell` in `direction`, unless that is outside the rectangle.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let Cell { row, col } = cell;
        let next = match direction {
            Direction::Up => Cell::new(row.checked_sub(1)?, col),
            Direction::Right => Cell::new(row, col + 1),
            Direction::Down => Cell::new(row + 1, col),
            Direction::Left => Cell::new(row, col.checked_sub(1)?),
        };
        self.contains(next).then_some(next)
    }
}
