//! The whole route on one large board, over the cells that are blue at the start.

use std::f64::consts::{PI, TAU};

use svg::node::element::Group;

use super::tiling::{Point, TRAIL, Tiling, line_through};
use super::{Block, accent};
use crate::rolling::{Picture, Swap};
use crate::svg_parts::{BLACK, centred_label, rectangle, rounded, stroke};

/// The side of the square that the board should fit.
const SIDE: f64 = 620.0;

/// The radius of a marker where there is room, and the least at which its number can be read.
const MARKER: f64 = 9.0;
const NUMBERED_MARKER: f64 = 7.0;

/// Where a state is drawn, and how large its marker can be without covering another.
#[derive(Clone, Copy, Default)]
struct Stop {
    centre: Point,
    radius: f64,
}

pub(super) fn block(picture: &Picture) -> Block {
    let tiling = Tiling::fitting(&picture.cells, SIDE, (6.0, 28.0));
    let radius = tiling.inner_radius(picture.cells[0]);
    let stops = stops(picture, tiling);
    let points: Vec<_> = stops.iter().map(|stop| stop.centre).collect();
    let blue = picture.states[0].blue.iter().map(|cell| picture.cells[cell]);
    let arrows = points.windows(2).map(|step| arrowhead(step[0], step[1], radius.min(20.0) / 4.0));
    let mut group = Group::new()
        .add(tiling.board(picture))
        .add(tiling.blue(picture, blue).set("opacity", 0.35))
        .add(stroke(line_through(points.iter().copied()), TRAIL, 2.0))
        .add(stroke(arrows.collect(), TRAIL, 2.0));

    // The start and the wasted move are drawn last, so that nothing covers them.
    let wasted = picture.waste.map(|(number, _)| number);
    let swaps = (1..points.len()).filter(|&number| picture.swap(number) != Swap::Nothing);
    for number in swaps.filter(|&number| Some(number) != wasted).chain([0]).chain(wasted) {
        group = group.add(marker(picture, number, stops[number]));
    }
    let (width, height) = tiling.size(picture.cells.iter().copied());
    Block { group, width, height }
}

/// The stop of each state. Several visits to one cell are spread on a circle about its centre.
fn stops(picture: &Picture, tiling: Tiling) -> Vec<Stop> {
    let mut stops = vec![Stop::default(); picture.states.len()];
    for (&place, visits) in picture.cells.iter().zip(picture.visits()) {
        let (x, y) = tiling.centre(place);
        let room = tiling.inner_radius(place);
        let (spread, radius) = match visits.len() {
            0 | 1 => (0.0, room * 0.8),
            // Half of the chord between two neighbours on the circle.
            count => (room * 0.55, room * 0.55 * (PI / count as f64).sin()),
        };
        for (turn, &number) in visits.iter().enumerate() {
            // An eighth of a turn keeps two visits apart on both level and upright stretches.
            let angle = TAU * (turn as f64 / visits.len() as f64 + 1.0 / 8.0);
            let centre = (x - spread * angle.cos(), y - spread * angle.sin());
            stops[number] = Stop { centre, radius: radius.clamp(MARKER / 3.0, MARKER) };
        }
    }
    stops
}

/// The path data of a V, halfway from `from` to `to` and pointing that way.
fn arrowhead(from: Point, to: Point, size: f64) -> String {
    let (sin, cos) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
    let point = |forward: f64, aside: f64| {
        let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        (x + size * (forward * cos - aside * sin), y + size * (forward * sin + aside * cos))
    };
    line_through([point(-0.5, -0.7), point(0.5, 0.0), point(-0.5, 0.7)])
}

/// A square for a drop and else a circle, with the move's number on it if it is large enough.
fn marker(picture: &Picture, number: usize, Stop { centre: (x, y), radius }: Stop) -> Group {
    // The start and the wasted move must be found at a glance, even if they cover a neighbour.
    let radius = if number == 0 || picture.is_wasted(number) { MARKER } else { radius };
    let (text, colour) = match number {
        0 => ("S".to_owned(), BLACK),
        _ => (number.to_string(), accent(picture, number)),
    };
    let corner = (rounded(x - radius), rounded(y - radius));
    let shape = rectangle(corner, (rounded(2.0 * radius), rounded(2.0 * radius)), colour)
        .set("rx", if picture.swap(number) == Swap::Drop { 2.0 } else { rounded(radius) });
    let group = Group::new().add(shape.set("stroke", "#fff"));
    if radius < NUMBERED_MARKER {
        return group;
    }
    let font_size = rounded(radius * if text.len() > 2 { 0.95 } else { 1.2 });
    group.add(centred_label(&text, (x, y), "#fff").set("font-size", font_size))
}
