//! The frames as SVG.

use fleas::{Cell, Direction, Face, Position};
use grid_core::Size;
use svg::node::element::{Definitions, Group, Use};

use super::{Frame, NET, NET_COLUMNS, NET_ROWS, Swap, frames};
use crate::svg_parts::{BLACK, BLUE, BORDER, GREEN, GREY, LINE_HEIGHT, MARGIN, RED};
use crate::svg_parts::{dots, label, page, rectangle, stroke};

/// The width that rows of frames try to keep within.
const TARGET_WIDTH: usize = 1000;

/// The side of a face of the unfolded die, and the space before it.
const FACE: usize = 14;

const TRAIL: &str = "#e8b64c";

const LEGEND: &str = "Dots are fleas. Beside each board the die is unfolded from above; \
                      the outlined face is underneath.";

/// The least width in which the legend fits.
const LEGEND_WIDTH: usize = 660;

/// A self-contained picture of every frame.
pub fn svg(start: &Position, moves: &[Direction]) -> String {
    let frames = frames(start, moves);
    let floor = Floor::new(start.floor().size());
    let (board_width, board_height) = floor.corner(Cell::new(floor.size.height, floor.size.width));
    let pitch_x = board_width + (NET_COLUMNS + 1) * FACE + MARGIN;
    let pitch_y = LINE_HEIGHT + board_height.max(NET_ROWS * FACE) + MARGIN;
    let rows = frames.len().div_ceil((TARGET_WIDTH / pitch_x).max(1));
    let across = frames.len().div_ceil(rows);
    let top = MARGIN + LINE_HEIGHT + 6;

    let (width, height) =
        ((MARGIN + across * pitch_x).max(LEGEND_WIDTH), top + rows * pitch_y + LINE_HEIGHT);
    let verdict =
        if frames.iter().any(|frame| frame.position.is_won()) { "won" } else { "not won" };
    let moves = frames.len() - 1;
    let heading =
        format!("Curious Fleas: {verdict} in {moves} move{}", if moves == 1 { "" } else { "s" });
    let mut document =
        page(width, height, &heading, LEGEND).add(Definitions::new().add(floor.tiles()));
    for (index, frame) in frames.iter().enumerate() {
        let (x, y) =
            (MARGIN + index % across * pitch_x, top + LINE_HEIGHT + index / across * pitch_y);
        let accent = match frame.swap {
            Swap::Nothing => BLACK,
            Swap::PickUp => GREEN,
            Swap::Drop => RED,
        };
        let caption = format!("{} {}", frame.title, frame.swap.name());
        let net = net(&frame.position, accent);
        let group = Group::new()
            .set("transform", format!("translate({x} {y})"))
            .add(label(caption.trim_end(), (0, 0), accent).set("dy", -7).set("font-weight", 600))
            .add(floor.board(&frames[..=index], accent))
            .add(net.set("transform", format!("translate({})", board_width + FACE * 2 / 3)));
        document = document.add(group);
    }
    format!("{document}\n")
}

/// A floor and the scale that it is drawn at.
struct Floor {
    size: Size,
    /// The side of a tile, which is even so that its centre is a whole number.
    tile: usize,
}

impl Floor {
    fn new(size: Size) -> Self {
        Self { size, tile: 2 * (90 / size.width.max(size.height)).clamp(4, 12) }
    }

    fn corner(&self, cell: Cell) -> (usize, usize) {
        (cell.col * self.tile, cell.row * self.tile)
    }

    fn centre(&self, cell: Cell) -> (usize, usize) {
        let (x, y) = self.corner(cell);
        (x + self.tile / 2, y + self.tile / 2)
    }

    fn tiles(&self) -> Group {
        let (width, height) = self.corner(Cell::new(self.size.height, self.size.width));
        let across = (0..=height).step_by(self.tile).map(|y| format!("M0 {y}h{width}"));
        let down = (0..=width).step_by(self.tile).map(|x| format!("M{x} 0v{height}"));
        Group::new()
            .set("id", "floor")
            .add(rectangle((0.0, 0.0), (width as f64, height as f64), "#f3efe4"))
            .add(stroke(across.chain(down).collect(), BORDER, 1.0))
    }

    /// The last of `frames`, with a trail that shows the die's last few moves.
    fn board(&self, frames: &[Frame], accent: &str) -> Group {
        let position = &frames[frames.len() - 1].position;
        let recent = frames.iter().rev().take(self.size.width.max(self.size.height));
        let trail = recent.map(|frame| self.centre(frame.position.die()));
        let trail: String = trail.map(|(x, y)| format!(" {x} {y}")).collect();
        let ((x, y), tile) = (self.corner(position.die()), self.tile as f64);
        let die = rectangle((x as f64, y as f64), (tile, tile), "#fff").set("rx", self.tile / 6);
        Group::new()
            .add(Use::new().set("href", "#floor"))
            .add(stroke(format!("M{trail}"), TRAIL, tile / 6.0))
            .add(die.set("stroke", accent).set("stroke-width", 2))
            .add(dots(position.fleas().map(|flea| self.centre(flea)), BLUE, tile / 2.0))
    }
}

fn net(position: &Position, accent: &str) -> Group {
    let square = |&(_, (row, col)): &(Face, (usize, usize))| {
        format!("M{} {}h{FACE}v{FACE}h-{FACE}z", col * FACE, row * FACE)
    };
    let bottom = NET.iter().filter(|(face, _)| *face == Face::Bottom);
    let with_fleas = NET.iter().filter(|(face, _)| position.carries(*face));
    let centres = with_fleas.map(|(_, (row, col))| (col * FACE + FACE / 2, row * FACE + FACE / 2));
    Group::new()
        .add(stroke(NET.iter().map(square).collect(), GREY, 0.8).set("fill", "#fff"))
        .add(stroke(bottom.map(square).collect(), accent, 2.0))
        .add(dots(centres, BLUE, 8.0))
}
