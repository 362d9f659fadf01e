//! A state of the game, and the rule that leads to the next.

use grid_core::{CellSet, Direction};
use thiserror::Error;

use super::{Board, Solid};

/// A solid on a board, with any number of blue cells and blue faces.
///
/// ```
/// use grid_core::Direction;
/// use rules::solids::{Board, Position, Solid};
///
/// let board = Board::new(Solid::Tetrahedron, 1, 2)?;
/// let start = Position::new(board, 6, [0, 3, 7, 12], [])?;
///
/// let next = start.roll(Direction::Left).unwrap();
/// assert!(next.cell() == 3 && next.carries(Solid::BOTTOM) && !next.is_blue(3));
/// assert_eq!(next.roll(Direction::Down), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    cell: u8,
    /// A bit for each blue face.
    load: u32,
    blue: CellSet,
}

/// Why a [`Position`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PositionError {
    /// The solid or a blue cell is not on the board.
    #[error("the board has no cell {0}")]
    NoSuchCell(usize),
    /// A blue face is not on the solid.
    #[error("the solid has no face {0}")]
    NoSuchFace(usize),
}

/// A move that would leave the board, or that the cell under the solid does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {} does not lead to a cell of the board", .index + 1)]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move's place in the list, counted from zero.
    pub index: usize,
}

/// A [class](Board::class) with less paint than faces, which makes a position impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortage {
    /// The class.
    pub class: usize,
    /// Its blue cells and blue faces together, which are fewer than the [quota](Solid::quota).
    pub blue: usize,
}

impl Position {
    /// Any position, mid-game included: the solid is on `cell`, which may be one of the blue ones.
    ///
    /// A game opens with no blue face.
    pub fn new(
        board: Board,
        cell: usize,
        blue_cells: impl IntoIterator<Item = usize>,
        blue_faces: impl IntoIterator<Item = usize>,
    ) -> Result<Self, PositionError> {
        let on_board =
            |cell| (cell < board.cells()).then_some(cell).ok_or(PositionError::NoSuchCell(cell));
        let paint = |load: u32, face| match face < board.solid().faces() {
            true => Ok(load | 1_u32 << face),
            false => Err(PositionError::NoSuchFace(face)),
        };
        Ok(Self {
            board,
            cell: on_board(cell)? as u8,
            load: blue_faces.into_iter().try_fold(0, paint)?,
            blue: blue_cells.into_iter().map(on_board).collect::<Result<_, _>>()?,
        })
    }

    /// The board that the game is played on, which also names the solid.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The cell under the solid.
    pub fn cell(&self) -> usize {
        self.cell.into()
    }

    /// The blue cells, in increasing order.
    pub fn blue_cells(&self) -> impl Iterator<Item = usize> + use<> {
        self.blue.iter()
    }

    /// The blue [faces](Solid), in increasing order.
    pub fn blue_faces(&self) -> impl Iterator<Item = usize> + use<> {
        CellSet::from_low_bits(self.load.into()).iter()
    }

    /// A bit for each blue face.
    pub fn load(&self) -> u32 {
        self.load
    }

    /// Whether `cell` is a blue cell.
    pub fn is_blue(&self, cell: usize) -> bool {
        cell < self.board.cells() && self.blue.contains(cell)
    }

    /// Whether `face` is a blue face.
    pub fn carries(&self, face: usize) -> bool {
        face < self.board.solid().faces() && self.load >> face & 1 == 1
    }

    /// Whether every face is blue, whatever blue is left on the board.
    pub fn is_won(&self) -> bool {
        self.load.count_ones() as usize == self.board.solid().faces()
    }

    /// The classes that have too little paint. The game can be won just if there are none.
    ///
    /// ```
    /// use rules::solids::{Board, Position, Solid};
    ///
    /// // Cells 2 and 3 are both of class 1, and no cell of class 2 is blue.
    /// let position = Position::new(Board::new(Solid::Tetrahedron, 1, 2)?, 8, 0..4, [])?;
    /// assert_eq!(Vec::from_iter(position.shortages().map(|it| (it.class, it.blue))), [(2, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortages(&self) -> impl Iterator<Item = Shortage> + use<> {
        let (position, solid) = (*self, self.board.solid());
        let classes = 0..solid.classes();
        let paint = classes.map(move |class| Shortage { class, blue: position.paint_in(class) });
        paint.filter(move |paint| paint.blue < solid.quota())
    }

    /// The number of blue cells and blue faces in `class`, which no move changes.
    fn paint_in(&self, class: usize) -> usize {
        let net = self.board.solid().unfolded_from(self.board.triangle(self.cell()));
        let faces = net.enumerate().filter_map(|(face, place)| self.carries(face).then_some(place));
        let cells = self.blue_cells().map(|cell| self.board.triangle(cell));
        faces.chain(cells).filter(|&place| self.board.class_of(place) == class).count()
    }

    /// Rolls the solid and swaps its bottom face with the new cell, if there is such a
    /// [step](Board::step).
    #[must_use]
    pub fn roll(&self, direction: Direction) -> Option<Self> {
        let cell = self.board.step(self.cell(), direction)?;
        let rolled = |face| 1 << self.board.solid().rolled(face, direction);
        let landed: u32 = self.blue_faces().map(rolled).sum();
        let bottom = 1 << Solid::BOTTOM;
        let mut blue = self.blue;
        blue.set(cell, landed & bottom != 0);
        let load = if self.is_blue(cell) { landed | bottom } else { landed & !bottom };
        Some(Self { board: self.board, cell: cell as u8, load, blue })
    }

    /// The position after every one of `moves`, whether or not the game was won on the way.
    pub fn replay(&self, moves: &[Direction]) -> Result<Self, IllegalMove> {
        moves.iter().enumerate().try_fold(*self, |position, (index, &direction)| {
            position.roll(direction).ok_or(IllegalMove { index })
        })
    }
}
