//! The frames for a terminal.

use anstyle::{AnsiColor, Style};
use fleas::{Cell, Direction, Face, Position};

use super::{Frame, NET, NET_COLUMNS, NET_ROWS, Swap, frames};
use crate::panels::{self, Line, Panel};

/// A picture taller than this is no use in a terminal.
const MAX_LINES: usize = 500;

const LEGEND: [&str; 3] = ["X flea", "[ ] in contact", "o empty face"];

/// The frames in rows that fit `width` columns, unless they are too wide or too many for that.
pub fn text(start: &Position, moves: &[Direction], width: usize) -> Option<String> {
    let panels: Vec<_> = frames(start, moves).iter().map(panel).collect();
    let across = panels::fitting(&panels, width);
    let fits = across > 0 && panels.len().div_ceil(across) * (panels[0].len() + 1) <= MAX_LINES;
    fits.then(|| panels::lay_out(&panels, across, &LEGEND, width))
}

fn panel(Frame { position, title, swap }: &Frame) -> Panel {
    let accent = match swap {
        Swap::Nothing => Style::new().bold(),
        Swap::PickUp => AnsiColor::Green.on_default().bold(),
        Swap::Drop => AnsiColor::Red.on_default().bold(),
    };
    let mut caption = Line::new(&format!("{title} "), Style::new().bold());
    caption.push(swap.name(), accent);

    let size = position.floor().size();
    let rows = (0..size.height.max(NET_ROWS)).map(|row| {
        let mut line = Line::default();
        if row < size.height {
            let tiles = (0..size.width).map(|col| Cell::new(row, col)).map(|tile| {
                (if position.has_flea(tile) { "X" } else { "." }, tile == position.die())
            });
            push_spaced(&mut line, tiles, accent);
        }
        line.pad_to(2 * size.width + 2);
        let faces =
            (0..NET_COLUMNS).map(|col| match NET.iter().find(|(_, at)| *at == (row, col)) {
                Some(&(face, _)) => {
                    (if position.carries(face) { "X" } else { "o" }, face == Face::Bottom)
                }
                None => (" ", false),
            });
        push_spaced(&mut line, faces, accent);
        line
    });
    std::iter::once(caption).chain(rows).collect()
}

/// Symbols with spaces around them, or with brackets if they are marked.
fn push_spaced<'a>(line: &mut Line, symbols: impl Iterator<Item = (&'a str, bool)>, accent: Style) {
    let mut closing = " ";
    for (symbol, is_marked) in symbols {
        line.push(if is_marked { "[" } else { closing }, accent);
        let flea = AnsiColor::Blue.on_default().bold();
        line.push(symbol, if symbol == "X" { flea } else { Style::new().dimmed() });
        closing = if is_marked { "]" } else { " " };
    }
    line.push(closing, accent);
}
