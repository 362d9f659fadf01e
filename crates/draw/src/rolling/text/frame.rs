//! One state: the board, and the unfolded solid beside it or below it.

use anstyle::Style;
use grid_core::{Cell, Grid};

use super::{BOLD, mark, symbol};
use crate::panels::{Line, Panel};
use crate::rolling::Picture;
use crate::rolling::state::{Place, extent};

pub(super) fn panel(picture: &Picture, number: usize, every_move: bool, width: usize) -> Panel {
    let (title, swap) = picture.caption(number, every_move);
    let accent = if swap.is_empty() { BOLD } else { mark(picture, number).1 };
    let mut caption = Line::new(&title, BOLD);
    caption.push(" ", BOLD);
    caption.push(swap, accent);

    let state = &picture.states[number];
    let cells = picture.cells.iter().enumerate().map(|(cell, &at)| (at, state.blue.contains(cell)));
    let board = rows(cells, ".", picture.cells[state.cell], accent);
    let faces = state.net.iter().map(|face| (face.place, face.is_blue));
    let net = rows(faces, "o", state.bottom().place, accent);

    let net_column = board[0].width() + 1;
    if net_column + net[0].width() > width {
        return [vec![caption], board, vec![Line::default()], net].concat();
    }
    let side_by_side = (0..board.len().max(net.len())).map(|row| {
        let mut line = board.get(row).cloned().unwrap_or_default();
        line.pad_to(net_column);
        line.append(net.get(row).cloned().unwrap_or_default());
        line
    });
    std::iter::once(caption).chain(side_by_side).collect()
}

/// Each place and whether it is blue, with a space on either side or, if `in_contact`, brackets.
fn rows(
    places: impl Iterator<Item = (Place, bool)> + Clone,
    clear_square: &'static str,
    in_contact: Place,
    accent: Style,
) -> Vec<Line> {
    let size = extent(places.clone().map(|(place, _)| place));
    let mut symbols = Grid::from_fn(size, |_| (" ", Style::new()));
    for (place, is_blue) in places {
        symbols[Cell::new(place.row, place.col)] = symbol(place.shape, is_blue, clear_square);
    }
    let line = |row| {
        let gap_before = |col| match row == in_contact.row {
            true if col == in_contact.col => "[",
            true if col == in_contact.col + 1 => "]",
            _ => " ",
        };
        let mut line = Line::new(gap_before(0), accent);
        for col in 0..size.width {
            let (symbol, style) = symbols[Cell::new(row, col)];
            line.push(symbol, style);
            line.push(gap_before(col + 1), accent);
        }
        line
    };
    (0..size.height).map(line).collect()
}
