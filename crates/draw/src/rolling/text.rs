//! The picture for a terminal.

mod frame;
mod keys;
mod route;

use anstyle::{AnsiColor, Style};
use rules::solids::Pointing;

use super::state::Shape;
use super::{Picture, Swap};
use crate::panels::{self, Panel};

/// Frames are left out until the rest take at most this many lines.
const FRAME_LINES: usize = 72;

/// A picture taller than this is no use in a terminal.
const MAX_LINES: usize = 500;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const BLUE: Style = AnsiColor::Blue.on_default().bold();
const WASTED: Style = AnsiColor::Yellow.on_default().bold();

pub(super) fn draw(picture: &Picture, width: usize) -> Option<String> {
    let numbers = picture.frames(|numbers| fit(picture, numbers, width));
    let frames = frames(picture, &numbers, width);
    let across = panels::fitting(&frames, width);
    if across == 0 {
        return None;
    }
    let mut text = String::new();
    if numbers.len() < picture.states.len() {
        text +=
            &panels::lay_out(&[route::panel(picture, width)], 1, &route::legend(picture), width);
        text += "\n";
        text += &keys::text(picture, width);
    }
    text += &panels::lay_out(&frames, across, &frame_legend(picture), width);
    (text.lines().count() <= MAX_LINES).then_some(text)
}

/// Whether the frames with these `numbers` take at most [`FRAME_LINES`].
fn fit(picture: &Picture, numbers: &[usize], width: usize) -> bool {
    // Every frame takes several lines and columns, so more than this need not be drawn to tell.
    numbers.len() <= width.saturating_mul(2) && {
        let frames = frames(picture, numbers, width);
        let rows = frames.len().div_ceil(panels::fitting(&frames, width).max(1));
        rows * (frames[0].len() + 1) <= FRAME_LINES
    }
}

fn frames(picture: &Picture, numbers: &[usize], width: usize) -> Vec<Panel> {
    let every_move = numbers.len() == picture.states.len();
    numbers.iter().map(|&number| frame::panel(picture, number, every_move, width)).collect()
}

fn frame_legend(picture: &Picture) -> [&'static str; 3] {
    match picture.cells[0].shape {
        Shape::Square if picture.has_fleas => ["X flea", "[ ] in contact", "o empty face"],
        Shape::Square => ["X blue", "[ ] in contact", "o clear face"],
        Shape::Triangle(_) => ["▲▼ blue", "[ ] in contact", "△▽ clear"],
    }
}

/// A cell or a face. A square that is not blue is `clear_square`.
fn symbol(shape: Shape, is_blue: bool, clear_square: &'static str) -> (&'static str, Style) {
    match (shape, is_blue) {
        (Shape::Square, true) => ("X", BLUE),
        (Shape::Square, false) => (clear_square, DIM),
        (Shape::Triangle(Pointing::Up), true) => ("▲", BLUE),
        (Shape::Triangle(Pointing::Up), false) => ("△", DIM),
        (Shape::Triangle(Pointing::Down), true) => ("▼", BLUE),
        (Shape::Triangle(Pointing::Down), false) => ("▽", DIM),
    }
}

/// The character that stands for what a move did, and its colour.
fn mark(picture: &Picture, number: usize) -> (&'static str, Style) {
    match picture.swap(number) {
        _ if picture.is_wasted(number) => ("?", WASTED),
        Swap::Nothing => (" ", BOLD),
        Swap::PickUp => ("+", AnsiColor::Green.on_default().bold()),
        Swap::Drop => ("-", AnsiColor::Red.on_default().bold()),
    }
}
