//! A board as it is dealt.

use grid_core::CellSet;
use thiserror::Error;

use super::{Board, Position};
use crate::{fleas, solids};

/// A board with its blue cells, and a clear solid on its start. The start may be a blue cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    board: Board,
    blue: CellSet,
    start: usize,
}

/// Why a [`Deal`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DealError {
    /// The start is not one of the board's cells, of which there are this many.
    #[error("the start is past the last cell: they are numbered from 0 to {}", .0 - 1)]
    StartPastLastCell(usize),
    /// There are this many blue squares.
    #[error("the board has {0} blue squares, but the game deals 6 and the solver takes no more")]
    TooManyBlue(usize),
}

impl Deal {
    /// `board` with a clear solid on the cell `start`. Any of `blue` that it lacks are left out.
    pub fn new(board: Board, blue: CellSet, start: usize) -> Result<Self, DealError> {
        if start >= board.cells() {
            return Err(DealError::StartPastLastCell(board.cells()));
        }
        let blue: CellSet = blue.iter().filter(|&cell| cell < board.cells()).collect();
        if matches!(board, Board::Squares(_)) && blue.len() > fleas::Position::FLEAS {
            return Err(DealError::TooManyBlue(blue.len()));
        }
        Ok(Self { board, blue, start })
    }

    /// The solid, and what it rolls on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The blue cells.
    pub fn blue(&self) -> CellSet {
        self.blue
    }

    /// The cell under the solid.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The game's name for the paint and the start, as in `08DA,0`.
    ///
    /// Each hexadecimal digit stands for four cells, the first of them in its top bit.
    pub fn description(&self) -> String {
        let mut digits = vec![0; self.board.cells().div_ceil(4)];
        self.blue.iter().for_each(|cell| digits[cell / 4] += 0b1000 >> (cell % 4));
        let blue: String = digits.iter().map(|digit| format!("{digit:X}")).collect();
        format!("{blue},{}", self.start)
    }

    /// The position before any move. A cube has none with fewer than six blue cells.
    pub(super) fn opening(&self) -> Option<Position> {
        let Self { board, blue, start } = *self;
        match board {
            Board::Squares(floor) => {
                fleas::Position::from_tiles(floor, start, blue).ok().map(Position::Cube)
            }
            Board::Triangles(board) => {
                solids::Position::new(board, start, blue.iter(), []).ok().map(Position::Triangular)
            }
        }
    }
}

/// The board of a judge's input. Any fleas on the die are left out.
impl From<fleas::Position> for Deal {
    fn from(position: fleas::Position) -> Self {
        let board = Board::Squares(position.floor());
        Self { board, blue: position.tiles(), start: position.die_tile().into() }
    }
}
