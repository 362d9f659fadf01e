//! Squares and triangles at some scale, in pixels.

use svg::node::element::{Group, Path};

use crate::rolling::Picture;
use crate::rolling::state::{Place, Shape};
use crate::svg_parts::{BLUE, BORDER, dots, rounded, stroke};

pub(super) type Point = (f64, f64);

/// The height of a triangle whose edges are 1 long.
const TRIANGLE_HEIGHT: f64 = 0.866;

const CLEAR_CELL: &str = "#f3efe4";

/// The colour of the line that the solid has rolled along.
pub(super) const TRAIL: &str = "#d99a1c";

#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// The length of a cell's edge.
    pub(super) edge: f64,
}

impl Tiling {
    /// The largest scale at which `cells` fit a square of this `side`, but with the radius of the
    /// circle within a cell between `least` and `most`.
    pub(super) fn fitting(cells: &[Place], side: f64, (least, most): (f64, f64)) -> Self {
        let unit = Self { edge: 1000.0 };
        let (width, height) = unit.size(cells.iter().copied());
        let radius = unit.inner_radius(cells[0]);
        let scale = (side / width.max(height) as f64).clamp(least / radius, most / radius);
        Self { edge: (unit.edge * scale).round() }
    }

    /// The width and the height of `places`.
    pub(super) fn size(self, places: impl Iterator<Item = Place>) -> (usize, usize) {
        let corners = places.flat_map(|place| self.corners(place));
        corners.fold((0, 0), |(w, h), (x, y)| (w.max(x.ceil() as usize), h.max(y.ceil() as usize)))
    }

    /// The radius of the largest circle within a cell.
    pub(super) fn inner_radius(self, place: Place) -> f64 {
        match place.shape {
            Shape::Square => self.edge / 2.0,
            Shape::Triangle(_) => self.edge * TRIANGLE_HEIGHT / 3.0,
        }
    }

    pub(super) fn centre(self, place: Place) -> Point {
        let corners = self.corners(place);
        let count = corners.len() as f64;
        corners.iter().fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x / count, sum.1 + y / count))
    }

    fn corners(self, place: Place) -> Vec<Point> {
        place.corners(self.edge, TRIANGLE_HEIGHT)
    }

    /// The outlines of `places`, unfilled.
    pub(super) fn outlines(
        self,
        places: impl Iterator<Item = Place>,
        colour: &str,
        width: f64,
    ) -> Path {
        stroke(places.map(|place| line_through(self.corners(place)) + "z").collect(), colour, width)
    }

    /// The board of `picture` with every cell clear.
    pub(super) fn board(self, picture: &Picture) -> Path {
        self.outlines(picture.cells.iter().copied(), BORDER, 1.0).set("fill", CLEAR_CELL)
    }

    /// A flea on each of `places`, or blue paint, whichever `picture` has.
    pub(super) fn blue(self, picture: &Picture, places: impl Iterator<Item = Place>) -> Group {
        let centres = |place| {
            let (x, y) = self.centre(place);
            (rounded(x), rounded(y))
        };
        Group::new().add(match picture.has_fleas {
            true => dots(places.map(centres), BLUE, self.edge * 0.55),
            false => self.outlines(places, BORDER, 1.0).set("fill", BLUE),
        })
    }
}

/// The path data of a line through `points`.
pub(super) fn line_through(points: impl IntoIterator<Item = Point>) -> String {
    let points = points.into_iter().map(|(x, y)| format!("{} {}", rounded(x), rounded(y)));
    format!("M{}", points.collect::<Vec<_>>().join(" "))
}
