//! The boards of all four solids, as numbered cells.

use grid_core::Direction;

use crate::fleas::{Face, Floor};
use crate::solids::{self, Solid};

/// A solid and the board that it rolls on: what the game calls its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The cube's.
    Squares(Floor),
    /// Any other solid's.
    Triangles(solids::Board),
}

impl Board {
    /// The solid, unless it is the cube.
    pub fn solid(self) -> Option<Solid> {
        match self {
            Self::Squares(_) => None,
            Self::Triangles(board) => Some(board.solid()),
        }
    }

    /// What the solid is called.
    pub fn solid_name(self) -> &'static str {
        self.solid().map_or("cube", Solid::name)
    }

    /// The two numbers that give the board's size, as in `1x2`.
    pub fn dimensions(self) -> String {
        match self {
            Self::Squares(floor) => floor.to_string(),
            Self::Triangles(board) => format!("{}x{}", board.top(), board.bottom()),
        }
    }

    /// The game's name for the board: the solid's initial and the dimensions, as in `t1x2`.
    pub fn params(self) -> String {
        format!("{}{}", &self.solid_name()[..1], self.dimensions())
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        match self {
            Self::Squares(floor) => floor.size().area(),
            Self::Triangles(board) => board.cells(),
        }
    }

    /// Whether the game itself has this board.
    ///
    /// Only a floor can fail: the game wants both sides 2 or more, and 7 squares or more.
    pub fn is_playable(self) -> bool {
        let Self::Squares(floor) = self else { return true };
        let size = floor.size();
        size.width.min(size.height) >= 2 && size.area() > Face::ALL.len()
    }

    /// The cells of each class in the order of dealing, and how many of them are dealt blue.
    pub fn classes(self) -> Vec<(Vec<usize>, usize)> {
        match self {
            Self::Squares(_) => vec![((0..self.cells()).collect(), Face::ALL.len())],
            Self::Triangles(board) => (0..board.solid().classes())
                .map(|class| (board.cells_of_class(class).collect(), board.solid().quota()))
                .collect(),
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
}
