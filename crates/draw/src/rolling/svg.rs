//! The picture as SVG: the route with the keys beside it, and the frames below.

mod frame;
mod keys;
mod route;
mod tiling;

use svg::node::element::Group;

use super::state::Shape;
use super::{Picture, Swap};
use crate::stamp::stamped;
use crate::svg_parts::{BLACK, GREEN, LINE_HEIGHT, MARGIN, RED, label, page};

/// The width that the parts try to keep within.
const TARGET_WIDTH: usize = 1000;

/// The least width in which the legend fits.
const LEGEND_WIDTH: usize = 700;

const WASTED: &str = "#9333ea";

/// Some part of the picture, drawn at the origin.
struct Block {
    group: Group,
    width: usize,
    height: usize,
}

impl Block {
    fn at(self, x: usize, y: usize) -> Group {
        self.group.set("transform", format!("translate({x} {y})"))
    }

    /// `next` to the right of this block if both then fit the target width, and else below it.
    fn followed_by(self, next: Self) -> Self {
        let beside = self.width + 2 * MARGIN;
        match beside + next.width <= TARGET_WIDTH {
            true => self.joined(next, beside, 0),
            false => self.above(next),
        }
    }

    fn above(self, next: Self) -> Self {
        let below = self.height + MARGIN;
        self.joined(next, 0, below)
    }

    fn joined(self, next: Self, x: usize, y: usize) -> Self {
        let (width, height) = (self.width.max(x + next.width), self.height.max(y + next.height));
        Self { group: Group::new().add(self.group).add(next.at(x, y)), width, height }
    }
}

pub(super) fn draw(picture: &Picture) -> String {
    let mut body = frame::all(picture);
    if !picture.moves.is_empty() {
        let route = route::block(picture);
        let keys = keys::block(picture, route.height);
        body = route.followed_by(keys).above(body);
    }
    if let Some((number, better)) = picture.waste {
        let wasted = picture.moves[number - 1];
        let text = format!(
            "Move {number} ({wasted}) is the first that wastes time; {better} would not have."
        );
        let group = Group::new().add(label(&text, (0, 6), WASTED).set("font-weight", 600));
        body = Block { group, width: 0, height: 6 }.above(body);
    }

    let (top, legend) = (MARGIN + LINE_HEIGHT + 8, legend(picture));
    let width = body.width.max(LEGEND_WIDTH) + 2 * MARGIN;
    let height = top + body.height + MARGIN + legend.len() * LINE_HEIGHT;
    stamped(&page(width, height, &heading(picture), &legend).add(body.at(MARGIN, top)))
}

fn heading(picture: &Picture) -> String {
    let (verdict, moves) = match picture.states.iter().position(|state| state.is_won()) {
        Some(moves) => ("won", moves),
        None => ("not won", picture.moves.len()),
    };
    match moves {
        0 => format!("{}: {verdict}", picture.title),
        1 => format!("{}: {verdict} in 1 move", picture.title),
        moves => format!("{}: {verdict} in {moves} moves", picture.title),
    }
}

fn legend(picture: &Picture) -> Vec<&'static str> {
    let frames = match picture.cells[0].shape {
        Shape::Square if picture.has_fleas => {
            "Dots are fleas. Beside each board the die is unfolded from above; the outlined face is underneath."
        }
        Shape::Square => {
            "Beside each board the cube is unfolded from above; the outlined face is underneath."
        }
        Shape::Triangle(_) => {
            "Beside each board the solid is unrolled to the right; the outlined face is underneath."
        }
    };
    let route = "The route starts at S. A green circle is a move that picks up, and a red square is one that drops.";
    if picture.moves.is_empty() { vec![frames] } else { vec![route, frames] }
}

/// The colour for what a move did.
fn accent(picture: &Picture, number: usize) -> &'static str {
    match picture.swap(number) {
        _ if picture.is_wasted(number) => WASTED,
        Swap::Nothing => BLACK,
        Swap::PickUp => GREEN,
        Swap::Drop => RED,
    }
}
