//! The boards of triangles, with their cells numbered as the game numbers them.

use grid_core::{CellSet, Direction};
use thiserror::Error;

use super::{Edge, Pointing, Solid, Triangle};

/// A solid and the hexagon of triangles that it rolls on: what the game writes as `t1x2`.
///
/// Cells are numbered row by row from the top. Within a row, all that point down come first.
///
/// ```
/// use grid_core::Direction;
/// use rules::solids::{Board, Pointing, Solid};
///
/// // column  -2  -1   0   1   2
/// // row 0       ^1  v0  ^2
/// // row 1   ^5  v3  ^6  v4  ^7
/// // row 2   v8  ^11 v9  ^12 v10
/// let board = Board::new(Solid::Tetrahedron, 1, 2)?;
/// assert_eq!(board.cells(), 13);
///
/// let triangle = board.triangle(11);
/// assert_eq!((triangle.row, triangle.column, triangle.pointing), (2, -1, Pointing::Up));
/// assert_eq!(board.step(6, Direction::Down), Some(9));
/// assert_eq!(board.step(6, Direction::Up), None);
/// # Ok::<(), rules::solids::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    solid: Solid,
    top: u8,
    bottom: u8,
}

/// Why a [`Board`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    /// The game could not deal on it: it lacks a cell for each face, of that face's class, and one
    /// more to start on.
    #[error("the board is too small for the solid")]
    TooSmall,
    /// There are more than [`Board::MAX_CELLS`] cells.
    #[error("the board is past the limit of {} cells", Board::MAX_CELLS)]
    TooLarge,
}

impl Board {
    /// The most cells that a board can have.
    pub const MAX_CELLS: usize = CellSet::CAPACITY;

    /// The board whose level sides are `top` and `bottom` edges long: the game's two numbers.
    ///
    /// The sides alternate between the two lengths, so if either is 0 the board is a triangle.
    pub fn new(solid: Solid, top: usize, bottom: usize) -> Result<Self, BoardError> {
        let side = |length| u8::try_from(length).map_err(|_| BoardError::TooLarge);
        let board = Self { solid, top: side(top)?, bottom: side(bottom)? };
        if board.cells() > Self::MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        let has_room = |class| board.cells_of_class(class).count() >= solid.quota();
        let can_be_dealt = board.cells() > solid.faces() && (0..solid.classes()).all(has_room);
        can_be_dealt.then_some(board).ok_or(BoardError::TooSmall)
    }

    /// The solid that rolls on it.
    pub const fn solid(self) -> Solid {
        self.solid
    }

    /// The length of the top side, in edges: the game's first number.
    pub const fn top(self) -> usize {
        self.top as usize
    }

    /// The length of the bottom side, in edges: the game's second number.
    pub const fn bottom(self) -> usize {
        self.bottom as usize
    }

    /// The number of rows, which is also the board's greatest width in edges.
    const fn rows(self) -> usize {
        self.top() + self.bottom()
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.rows() * self.rows() + 2 * self.top() * self.bottom()
    }

    /// Where `cell` is. The top row is 0, and column 0 is the board's axis.
    ///
    /// # Panics
    ///
    /// If the board has no such cell.
    pub fn triangle(self, cell: usize) -> Triangle {
        let run = self.runs().find(|run| cell < run.first_cell + run.length);
        let Run { first_cell, length, row, pointing } = run.expect("the cell is on the board");
        Triangle { row, column: 2 * (cell - first_cell) as isize + 1 - length as isize, pointing }
    }

    /// The cell whose tip is in `row` and `column`, if the board reaches that far.
    pub fn cell_at(self, row: isize, column: isize) -> Option<usize> {
        let holds_column = |run: &Run| {
            column.unsigned_abs() < run.length && (column.unsigned_abs() + run.length) % 2 == 1
        };
        let run = self.runs().find(|run| run.row == row && holds_column(run))?;
        Some(run.first_cell + (run.length as isize + column) as usize / 2)
    }

    /// The cell to which the arrow key for `direction` leads from `cell`.
    ///
    /// It is `None` off the board, up from a cell that points up, and down from one that points down.
    ///
    /// # Panics
    ///
    /// If the board has no such cell.
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (from, edge) = (self.triangle(cell), Edge::towards(direction));
        let to = from.across(edge);
        self.cell_at(to.row, to.column).filter(|_| edge.direction(from.pointing) == direction)
    }

    /// The class of `cell`, below [`Solid::classes`] and numbered in the order that the game deals.
    ///
    /// A face only ever lands on cells of one class, so paint stays in its class. The tetrahedron
    /// has a class for each face. The octahedron's class 0 points up and its class 1 points down.
    ///
    /// # Panics
    ///
    /// If the board has no such cell.
    pub fn class(self, cell: usize) -> usize {
        self.class_of(self.triangle(cell))
    }

    /// The cells of one [class](Self::class), in increasing order.
    pub fn cells_of_class(self, class: usize) -> impl Iterator<Item = usize> {
        (0..self.cells()).filter(move |&cell| self.class(cell) == class)
    }

    /// The class of any triangle of the tiling, on the board or off it.
    pub fn class_of(self, triangle: Triangle) -> usize {
        match self.solid {
            // Along a row the four faces land in turn. The rest matches the game's numbers.
            Solid::Tetrahedron => {
                let turn = (triangle.column + self.top.abs_diff(1) as isize).rem_euclid(4);
                (turn ^ (triangle.row + turn % 2) & 2) as usize
            }
            Solid::Octahedron => usize::from(triangle.pointing == Pointing::Down),
            Solid::Icosahedron => 0,
        }
    }

    /// The runs in the order of their numbers. Each stands on a level line, which gives its length.
    fn runs(self) -> impl Iterator<Item = Run> {
        let runs = (0..self.rows())
            .flat_map(|row| [(row, Pointing::Down, row), (row, Pointing::Up, row + 1)]);
        runs.scan(0, move |next_cell, (row, pointing, line)| {
            let length = self.rows() - line.abs_diff(self.bottom());
            let first_cell = std::mem::replace(next_cell, *next_cell + length);
            Some(Run { first_cell, length, row: row as isize, pointing })
        })
    }
}

/// The cells of one row that point the same way. They are centred on the board's axis.
struct Run {
    first_cell: usize,
    length: usize,
    row: isize,
    pointing: Pointing,
}
