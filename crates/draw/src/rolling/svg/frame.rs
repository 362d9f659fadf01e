//! The frames: each a small board with the latest moves on it, and the unfolded solid beside it.

use svg::node::element::{Definitions, Group};

use super::tiling::{TRAIL, Tiling, line_through};
use super::{Block, TARGET_WIDTH, accent};
use crate::rolling::state::{Shape, State};
use crate::rolling::{KEYS_IN_A_GROUP, Picture};
use crate::svg_parts::{BLACK, GREY, LINE_HEIGHT, MARGIN, copy_of, label, stroke};

/// Frames are left out until the rest are at most this tall.
const TARGET_HEIGHT: usize = 620;

/// The space between a board and its net.
const GAP: usize = 10;

/// The least width in which a caption fits.
const CAPTION_WIDTH: usize = 130;

/// The scales and the size that all frames of a picture share.
struct Layout<'a> {
    picture: &'a Picture,
    board: Tiling,
    net: Tiling,
    net_x: usize,
    /// The distance from one frame to the next, across and down.
    pitch: (usize, usize),
}

pub(super) fn all(picture: &Picture) -> Block {
    let layout = Layout::new(picture);
    let (pitch_x, pitch_y) = layout.pitch;
    let rows_for = |count: usize| count.div_ceil((TARGET_WIDTH / pitch_x).max(1));
    let numbers = picture.frames(|numbers| rows_for(numbers.len()) * pitch_y <= TARGET_HEIGHT);
    let (rows, every_move) = (rows_for(numbers.len()), numbers.len() == picture.states.len());
    let across = numbers.len().div_ceil(rows);

    let board = layout.board.board(picture).set("id", "board");
    let mut group = Group::new().add(Definitions::new().add(board));
    for (index, &number) in numbers.iter().enumerate() {
        // The trail reaches back to the frame before, and further if that is only a step or two.
        let previous = numbers[index.saturating_sub(1)];
        let trail_start = previous.min(number.saturating_sub(KEYS_IN_A_GROUP - 1));
        let (x, y) = (index % across * pitch_x, LINE_HEIGHT + index / across * pitch_y);
        let frame = layout.frame(trail_start, number, every_move);
        group = group.add(frame.set("transform", format!("translate({x} {y})")));
    }
    Block { group, width: across * pitch_x - MARGIN, height: rows * pitch_y - MARGIN }
}

impl<'a> Layout<'a> {
    fn new(picture: &'a Picture) -> Self {
        let (radii, face_edge) = match picture.cells[0].shape {
            Shape::Square => ((4.0, 12.0), 14.0),
            Shape::Triangle(_) => ((3.0, 10.0), 19.0),
        };
        let (board, net) =
            (Tiling::fitting(&picture.cells, 180.0, radii), Tiling { edge: face_edge });
        let (board_width, board_height) = board.size(picture.cells.iter().copied());
        let (net_width, net_height) = net.size(picture.states[0].net.iter().map(|face| face.place));
        let net_x = board_width + GAP;
        let width = (net_x + net_width).max(CAPTION_WIDTH);
        let pitch = (width + MARGIN, LINE_HEIGHT + board_height.max(net_height) + MARGIN);
        Self { picture, board, net, net_x, pitch }
    }

    fn frame(&self, trail_start: usize, number: usize, every_move: bool) -> Group {
        let (title, swap) = self.picture.caption(number, every_move);
        let accent = if swap.is_empty() { BLACK } else { accent(self.picture, number) };
        let caption = label(format!("{title} {swap}").trim_end(), (0, 0), accent);
        let net = self.net(&self.picture.states[number], accent);
        Group::new()
            .add(caption.set("dy", -7).set("font-weight", 600))
            .add(self.board(&self.picture.states[trail_start..=number], accent))
            .add(net.set("transform", format!("translate({})", self.net_x)))
    }

    /// The last of `states`, with a trail through them all.
    fn board(&self, states: &[State], accent: &str) -> Group {
        let (cells, state) = (&self.picture.cells, &states[states.len() - 1]);
        let trail = line_through(states.iter().map(|state| self.board.centre(cells[state.cell])));
        Group::new()
            .add(copy_of("board"))
            .add(self.board.blue(self.picture, state.blue.iter().map(|cell| cells[cell])))
            .add(stroke(trail, TRAIL, (self.board.inner_radius(cells[0]) / 4.0).max(1.5)))
            .add(self.board.outlines([cells[state.cell]].into_iter(), accent, 2.0))
    }

    fn net(&self, state: &State, accent: &str) -> Group {
        let blue = state.net.iter().filter(|face| face.is_blue).map(|face| face.place);
        let faces = self.net.outlines(state.net.iter().map(|face| face.place), GREY, 0.8);
        Group::new()
            .add(faces.set("fill", "#fff"))
            .add(self.net.blue(self.picture, blue))
            .add(self.net.outlines([state.bottom().place].into_iter(), accent, 2.0))
    }
}
