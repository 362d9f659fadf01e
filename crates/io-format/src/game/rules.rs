//! All that the formats need to know about the four solids. The rest of the module sees only
//! numbered cells.

use fleas::{Face, Floor};
use grid_core::{CellSet, Direction};
use solids::Solid;

use super::CubeError;
use crate::fleas::SizeError;

/// A solid and the board that it rolls on: what the game calls its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The cube's.
    Squares(Floor),
    /// Any other solid's.
    Triangles(solids::Board),
}

/// A state of a game. There are no other tilings than these two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// A cube on squares, with fleas for the blue squares.
    Cube(fleas::Position),
    /// Any other solid, on triangles.
    Triangular(solids::Position),
}

/// The letter that stands for each solid in an ID. `None` is the cube.
const LETTERS: [(char, Option<Solid>); 4] = [
    ('c', None),
    ('t', Some(Solid::Tetrahedron)),
    ('o', Some(Solid::Octahedron)),
    ('i', Some(Solid::Icosahedron)),
];

/// The solid named by the first letter of `text`, and the rest. Without a letter it is the cube.
pub(super) fn split_solid(text: &str) -> (Option<Solid>, &str) {
    let named =
        LETTERS.iter().find_map(|&(letter, solid)| Some((solid, text.strip_prefix(letter)?)));
    named.unwrap_or((None, text))
}

impl Board {
    /// The board for `solid`, or else the cube, with the two numbers of an ID.
    pub(super) fn new(
        solid: Option<Solid>,
        first: usize,
        second: usize,
    ) -> Result<Self, CubeError> {
        Ok(match solid {
            None => Self::Squares(Floor::new(first, second).map_err(SizeError::from)?),
            Some(solid) => Self::Triangles(solids::Board::new(solid, first, second)?),
        })
    }

    /// The letter and the two numbers, as in `t1x2`.
    pub fn params(self) -> String {
        let (solid, first, second) = match self {
            Self::Squares(floor) => (None, floor.size().width, floor.size().height),
            Self::Triangles(board) => (Some(board.solid()), board.top(), board.bottom()),
        };
        let (letter, _) = LETTERS.iter().find(|entry| entry.1 == solid).expect("each has a letter");
        format!("{letter}{first}x{second}")
    }

    /// What the solid is called.
    pub fn solid_name(self) -> &'static str {
        match self {
            Self::Squares(_) => "cube",
            Self::Triangles(board) => match board.solid() {
                Solid::Tetrahedron => "tetrahedron",
                Solid::Octahedron => "octahedron",
                Solid::Icosahedron => "icosahedron",
            },
        }
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        match self {
            Self::Squares(floor) => floor.size().area(),
            Self::Triangles(board) => board.cells(),
        }
    }

    /// Whether the game itself has this board.
    pub(super) fn is_playable(self) -> bool {
        let Self::Squares(floor) = self else { return true };
        let size = floor.size();
        size.width.min(size.height) >= 2 && size.area() > Face::ALL.len()
    }

    /// The cells of each class in the order of dealing, and how many of them are dealt blue.
    pub(super) fn classes(self) -> Vec<(Vec<usize>, usize)> {
        match self {
            Self::Squares(_) => vec![((0..self.cells()).collect(), Face::ALL.len())],
            Self::Triangles(board) => (0..board.solid().classes())
                .map(|class| (board.cells_of_class(class).collect(), board.solid().quota()))
                .collect(),
        }
    }

    /// Refuses more blue cells than the solver for this board takes.
    pub(super) fn check_blue(self, blue: CellSet) -> Result<(), CubeError> {
        match self {
            Self::Squares(_) if blue.len() > Face::ALL.len() => {
                Err(CubeError::TooManyBlue(blue.len()))
            }
            _ => Ok(()),
        }
    }

    /// The cell to which `direction` leads from `cell`, if any.
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        match self {
            Self::Squares(floor) => {
                let size = floor.size();
                size.step(size.cell(cell), direction).map(|next| size.index(next))
            }
            Self::Triangles(board) => board.step(cell, direction),
        }
    }

    /// The move towards the tip of `cell`, if it is a triangle. No edge lies that way.
    pub(super) fn missing_move(self, cell: usize) -> Option<Direction> {
        let Self::Triangles(board) = self else { return None };
        Some(board.triangle(cell).pointing.across_base().opposite())
    }

    /// The position with a clear solid on `start`. A cube has none with fewer than six blue cells.
    pub(super) fn opening(self, blue: CellSet, start: usize) -> Option<Position> {
        match self {
            Self::Squares(floor) => {
                fleas::Position::from_tiles(floor, start, blue).ok().map(Position::Cube)
            }
            Self::Triangles(board) => {
                solids::Position::new(board, start, blue.iter(), []).ok().map(Position::Triangular)
            }
        }
    }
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
