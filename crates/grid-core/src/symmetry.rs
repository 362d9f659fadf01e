//! The eight symmetries of a square.

use crate::{Cell, Direction, Size};

/// An optional left-right mirror followed by some clockwise quarter turns.
///
/// It applies to any rectangle; an odd number of turns swaps width and height.
///
/// ```
/// use grid_core::{Direction, Size, Symmetry};
///
/// // A symmetry takes neighbours to neighbours.
/// let size = Size::new(3, 2);
/// for symmetry in Symmetry::ALL {
///     for (cell, direction) in size.cells().flat_map(|c| Direction::ALL.map(|d| (c, d))) {
///         assert_eq!(
///             symmetry.size(size).step(symmetry.cell(size, cell), symmetry.direction(direction)),
///             size.step(cell, direction).map(|next| symmetry.cell(size, next)),
///         );
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    mirrored: bool,
    turns: u8,
}

impl Symmetry {
    /// Zero to three clockwise quarter turns.
    pub const ROTATIONS: [Self; 4] = [Self::ALL[0], Self::ALL[1], Self::ALL[2], Self::ALL[3]];

    /// The [rotations](Self::ROTATIONS), then each of them after the mirror.
    pub const ALL: [Self; 8] = [
        Self { mirrored: false, turns: 0 },
        Self { mirrored: false, turns: 1 },
        Self { mirrored: false, turns: 2 },
        Self { mirrored: false, turns: 3 },
        Self { mirrored: true, turns: 0 },
        Self { mirrored: true, turns: 1 },
        Self { mirrored: true, turns: 2 },
        Self { mirrored: true, turns: 3 },
    ];

    /// What becomes of a rectangle.
    #[inline]
    pub const fn size(self, size: Size) -> Size {
        if self.turns % 2 == 1 { Size::new(size.height, size.width) } else { size }
    }

    /// What becomes of `cell`, a cell of the rectangle `size`.
    #[inline]
    pub const fn cell(self, size: Size, cell: Cell) -> Cell {
        let (last_row, last_col) = (size.height - 1, size.width - 1);
        let row = cell.row;
        let col = if self.mirrored { last_col - cell.col } else { cell.col };
        match self.turns {
            0 => Cell::new(row, col),
            1 => Cell::new(col, last_row - row),
            2 => Cell::new(last_row - row, last_col - col),
            _ => Cell::new(last_col - col, row),
        }
    }

    /// What becomes of a move.
    #[inline]
    pub const fn direction(self, direction: Direction) -> Direction {
        let sideways = matches!(direction, Direction::Left | Direction::Right);
        let mirrored = if self.mirrored && sideways { direction.opposite() } else { direction };
        Direction::ALL[(mirrored as usize + self.turns as usize) % 4]
    }
}
