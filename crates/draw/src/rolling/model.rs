//! One position in space, for a front end that draws it and rolls the solid itself.

use std::f64::consts::{FRAC_PI_2, PI};

use grid_core::{CellSet, Direction};
use rules::fleas::Floor;
use rules::solids::Solid;

use super::state::{self, Place, Shape, State};

/// Right, down and up from the top left of the board, in edges.
pub type Point = [f64; 3];

/// A cell of a board or a face of a solid.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// In turn, either way round.
    pub corners: Vec<Point>,
    /// Whether it holds paint or a flea.
    pub is_blue: bool,
}

/// A board, and a solid that stands on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// In the order of their numbers.
    pub cells: Vec<Patch>,
    /// The solid's faces, the bottom one first.
    pub faces: Vec<Patch>,
    /// The same faces, unfolded as in a [`Picture`](super::Picture).
    pub net: Vec<Patch>,
    /// The angle through which a roll turns the solid, in radians.
    pub tilt: f64,
}

impl Model {
    /// A die on its floor.
    pub fn cube(position: &rules::fleas::Position) -> Self {
        Self::new(state::squares(position.floor()), &State::of_cube(position), FRAC_PI_2)
    }

    /// A clear die on the tile `cell` of a floor with too few `blue` tiles to have a position.
    pub fn clear_cube(floor: Floor, cell: usize, blue: CellSet) -> Self {
        let state = State { cell, blue, net: state::die_net(|_| false) };
        Self::new(state::squares(floor), &state, FRAC_PI_2)
    }

    /// Any other solid on its board.
    pub fn triangular(position: &rules::solids::Position) -> Self {
        let board = position.board();
        let dihedral_cosine = match board.solid() {
            Solid::Tetrahedron => 1.0 / 3.0,
            Solid::Octahedron => -1.0 / 3.0,
            Solid::Icosahedron => -f64::sqrt(5.0) / 3.0,
        };
        Self::new(state::triangles(board), &State::of_solid(position), PI - dihedral_cosine.acos())
    }

    fn new(cells: Vec<Place>, state: &State, tilt: f64) -> Self {
        let patch = |place: Place, is_blue| {
            let corners = place.corners(1.0, f64::sqrt(0.75));
            Patch { corners: corners.into_iter().map(|(x, y)| [x, y, 0.0]).collect(), is_blue }
        };
        let cells = cells.into_iter().enumerate();
        let cells = Vec::from_iter(cells.map(|(cell, at)| patch(at, state.blue.contains(cell))));
        let net = Vec::from_iter(state.net.iter().map(|face| patch(face.place, face.is_blue)));

        // The first face stays down, and each hinge is bent up by `tilt`.
        let mut faces = net.clone();
        fold_beyond(0, None, &net, tilt, &mut faces);
        // A die's net shows its outside, and folding it upwards makes the die's mirror image.
        if state.bottom().place.shape == Shape::Square {
            faces.iter_mut().flat_map(|face| &mut face.corners).for_each(|[x, ..]| *x = -*x);
        }
        let onto_its_cell = minus(cells[state.cell].centre(), faces[0].centre());
        for corner in faces.iter_mut().flat_map(|face| &mut face.corners) {
            *corner = plus(*corner, onto_its_cell, 1.0);
        }
        Self { cells, faces, net, tilt }
    }
}

impl Patch {
    /// The mean of the corners.
    pub fn centre(&self) -> Point {
        let share = 1.0 / self.corners.len() as f64;
        self.corners.iter().fold([0.0; 3], |sum, &corner| plus(sum, corner, share))
    }

    /// For a cell, the move across each edge, and how far right and down that takes a solid.
    pub fn crossings(&self) -> impl Iterator<Item = (Direction, [f64; 2])> {
        let next_corners = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next_corners).map(|(&one, &other)| {
            let [right, down, _] = plus(plus(one, other, 1.0), self.centre(), -2.0);
            let direction = match right {
                ..-0.1 => Direction::Left,
                0.1.. => Direction::Right,
                _ if down < 0.0 => Direction::Up,
                _ => Direction::Down,
            };
            (direction, [right, down])
        })
    }

    /// The edge that it shares with `other`, if any.
    fn hinge(&self, other: &Self) -> Option<(Point, Point)> {
        let is_near = |a, b| dot(minus(a, b), minus(a, b)) < 1e-6;
        let is_shared = |corner: &&Point| other.corners.iter().any(|&it| is_near(**corner, it));
        let mut shared = self.corners.iter().filter(is_shared);
        Some((*shared.next()?, *shared.next()?))
    }
}

/// Folds all that hangs on `face` but for its `parent`, and returns those faces and `face` itself.
fn fold_beyond(
    face: usize,
    parent: Option<usize>,
    net: &[Patch],
    tilt: f64,
    faces: &mut [Patch],
) -> Vec<usize> {
    let mut branch = vec![face];
    for child in (0..net.len()).filter(|&child| child != face && Some(child) != parent) {
        let Some((pivot, end)) = net[face].hinge(&net[child]) else { continue };
        let outwards = minus(net[child].centre(), net[face].centre());
        let outwards = plus([0.0; 3], outwards, dot(outwards, outwards).sqrt().recip());
        let along = minus(end, pivot);
        for hanging in fold_beyond(child, Some(face), net, tilt, faces) {
            for corner in &mut faces[hanging].corners {
                let offset = minus(*corner, pivot);
                let (out, up) = (dot(offset, outwards), offset[2]);
                let on_hinge = plus(pivot, along, dot(offset, along));
                let [x, y, _] = plus(on_hinge, outwards, out * tilt.cos() - up * tilt.sin());
                *corner = [x, y, out * tilt.sin() + up * tilt.cos()];
            }
            branch.push(hanging);
        }
    }
    branch
}

fn plus(point: Point, step: Point, times: f64) -> Point {
    std::array::from_fn(|axis| point[axis] + times * step[axis])
}

fn minus(point: Point, other: Point) -> Point {
    plus(point, other, -1.0)
}

fn dot(one: Point, other: Point) -> f64 {
    (0..3).map(|axis| one[axis] * other[axis]).sum()
}
