//! Squares and triangles in one form, so that one piece of code draws them both.

use grid_core::CellSet;
use rules::fleas::Floor;
use rules::solids::{Board, Pointing, Triangle};

/// Where a cell of a board or a face of a net is, counted from the top left.
///
/// A column of triangles is half an edge wide, so every move is to the next row or column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) row: usize,
    pub(super) col: usize,
    pub(super) shape: Shape,
}

impl Place {
    /// The corners, in turn, where an edge is `edge` long and a triangle is `height` edges tall.
    pub(super) fn corners(self, edge: f64, height: f64) -> Vec<(f64, f64)> {
        let (across, down, corners): (_, _, &[(usize, usize)]) = match self.shape {
            Shape::Square => (1.0, 1.0, &[(0, 0), (1, 0), (1, 1), (0, 1)]),
            Shape::Triangle(Pointing::Up) => (0.5, height, &[(0, 1), (1, 0), (2, 1)]),
            Shape::Triangle(Pointing::Down) => (0.5, height, &[(0, 0), (1, 1), (2, 0)]),
        };
        let point = |&(x, y): &(usize, usize)| {
            ((self.col + x) as f64 * across * edge, (self.row + y) as f64 * down * edge)
        };
        corners.iter().map(point).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Square,
    Triangle(Pointing),
}

/// A position. Here a flea counts as blue paint.
#[derive(Clone, Debug)]
pub(super) struct State {
    /// The cell under the solid.
    pub(super) cell: usize,
    pub(super) blue: CellSet,
    /// The solid unfolded, with its bottom face first.
    pub(super) net: Vec<Face>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub(super) place: Place,
    pub(super) is_blue: bool,
}

/// The row and column of each face of a die that is unfolded as seen from above.
const DIE_NET: [(rules::fleas::Face, usize, usize); 6] = [
    (rules::fleas::Face::Bottom, 1, 3),
    (rules::fleas::Face::North, 0, 1),
    (rules::fleas::Face::West, 1, 0),
    (rules::fleas::Face::Top, 1, 1),
    (rules::fleas::Face::East, 1, 2),
    (rules::fleas::Face::South, 2, 1),
];

impl State {
    pub(super) fn of_cube(position: &rules::fleas::Position) -> Self {
        let size = position.floor().size();
        Self {
            cell: size.index(position.die()),
            blue: position.fleas().map(|tile| size.index(tile)).collect(),
            net: die_net(|face| position.carries(face)),
        }
    }

    /// The net is the solid unrolled to the right, so its first face points as its cell does.
    pub(super) fn of_solid(position: &rules::solids::Position) -> Self {
        let board = position.board();
        let is_upside_down = board.triangle(position.cell()).pointing == Pointing::Down;
        let turned = |mut triangle: Triangle| {
            if is_upside_down {
                triangle.row = -triangle.row;
                triangle.pointing = triangle.pointing.opposite();
            }
            triangle
        };
        let places = from_top_left(board.solid().net().map(turned).collect());
        let face = |(face, place)| Face { place, is_blue: position.carries(face) };
        Self {
            cell: position.cell(),
            blue: position.blue_cells().collect(),
            net: places.into_iter().enumerate().map(face).collect(),
        }
    }

    pub(super) fn bottom(&self) -> Face {
        self.net[0]
    }

    pub(super) fn is_won(&self) -> bool {
        self.net.iter().all(|face| face.is_blue)
    }
}

pub(super) fn die_net(is_blue: impl Fn(rules::fleas::Face) -> bool) -> Vec<Face> {
    let face = |(face, row, col)| Face {
        place: Place { row, col, shape: Shape::Square },
        is_blue: is_blue(face),
    };
    DIE_NET.map(face).to_vec()
}

pub(super) fn squares(floor: Floor) -> Vec<Place> {
    let cells = floor.size().cells();
    cells.map(|cell| Place { row: cell.row, col: cell.col, shape: Shape::Square }).collect()
}

pub(super) fn triangles(board: Board) -> Vec<Place> {
    from_top_left((0..board.cells()).map(|cell| board.triangle(cell)).collect())
}

fn from_top_left(triangles: Vec<Triangle>) -> Vec<Place> {
    let top = triangles.iter().map(|triangle| triangle.row).min().unwrap_or(0);
    let left = triangles.iter().map(|triangle| triangle.column).min().unwrap_or(0);
    let place = |triangle: Triangle| Place {
        row: triangle.row.abs_diff(top),
        col: triangle.column.abs_diff(left),
        shape: Shape::Triangle(triangle.pointing),
    };
    triangles.into_iter().map(place).collect()
}

/// The columns and rows that `places` take up.
pub(super) fn extent(places: impl IntoIterator<Item = Place>) -> grid_core::Size {
    let grow =
        |(width, height), place: Place| ((place.col + 1).max(width), (place.row + 1).max(height));
    let (width, height) = places.into_iter().fold((0, 0), grow);
    grid_core::Size::new(width, height)
}
