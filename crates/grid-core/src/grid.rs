//! A value for every cell.

use std::ops::{Index, IndexMut};

use crate::{Cell, Size};

/// A rectangle of values, stored row by row and indexed by [`Cell`].
///
/// ```
/// use grid_core::{Cell, Grid, Size};
///
/// let mut grid = Grid::from_fn(Size::new(3, 2), |cell| cell.row * 10 + cell.col);
/// grid[Cell::new(0, 1)] = 7;
/// assert_eq!(grid[Cell::new(1, 2)], 12);
/// assert_eq!(grid.values(), [0, 7, 2, 10, 11, 12]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Calls `value_at` for each cell, row by row.
    pub fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value_at));
        Self { size, values }
    }

    /// The extent of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every value, row by row.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    #[inline]
    fn checked_index(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "{cell:?} is outside {:?}", self.size);
        self.size.index(cell)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.checked_index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.checked_index(cell);
        &mut self.values[index]
    }
}
