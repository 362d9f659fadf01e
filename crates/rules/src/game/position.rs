//! The positions of all four solids.

use grid_core::Direction;

use crate::fleas::{self, Face};
use crate::solids;

/// A state of a game. There are no other tilings than these two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// A cube on squares, with fleas for the blue squares.
    Cube(fleas::Position),
    /// Any other solid, on triangles.
    Triangular(solids::Position),
}

impl Position {
    /// Whether every face is blue.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Cube(position) => position.is_won(),
            Self::Triangular(position) => position.is_won(),
        }
    }

    /// The position after a move, if it is legal.
    ///
    /// This is the one rule for moves after a win: as in the game, the solid rolls but swaps nothing.
    pub fn after(self, direction: Direction) -> Option<Self> {
        match self {
            Self::Cube(won) if won.is_won() => {
                let tile = won.floor().size().step(won.die(), direction)?;
                fleas::Position::new(won.floor(), tile, [], Face::ALL).ok().map(Self::Cube)
            }
            Self::Triangular(won) if won.is_won() => {
                let cell = won.board().step(won.cell(), direction)?;
                let moved =
                    solids::Position::new(won.board(), cell, won.blue_cells(), won.blue_faces());
                moved.ok().map(Self::Triangular)
            }
            Self::Cube(position) => position.roll(direction).map(Self::Cube),
            Self::Triangular(position) => position.roll(direction).map(Self::Triangular),
        }
    }
}
