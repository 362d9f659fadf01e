//! The whole route on one board, with a line between every two cells that a move joins.

use anstyle::Style;
use grid_core::{Cell, Direction, Grid};

use super::{BOLD, mark, symbol};
use crate::joins::Joins;
use crate::panels::{Line, Panel};
use crate::rolling::state::extent;
use crate::rolling::{Picture, Swap};

pub(super) fn legend(picture: &Picture) -> Vec<&'static str> {
    let always = ["S start", "+ pick up", "- drop", "± last of several"];
    always.into_iter().chain(picture.waste.map(|_| "? wasted")).collect()
}

/// Each mark has the number of its move if there is room for that in `width` columns.
pub(super) fn panel(picture: &Picture, width: usize) -> Panel {
    let size = extent(picture.cells.iter().copied());
    let place = |cell: usize| Cell::new(picture.cells[cell].row, picture.cells[cell].col);
    let starts = picture.states.iter().map(|state| place(state.cell));
    let joins = Joins::along(size, starts.zip(picture.moves.iter().copied()));

    // A mark, a number and at least one character of the line to the next cell.
    let numbered_pitch = picture.moves.len().to_string().len() + 2;
    let is_numbered = size.width * numbered_pitch <= width;
    let pitch = if is_numbered { numbered_pitch } else { 2 };

    let mut labels = Grid::from_fn(size, |_| Line::new(" ", Style::new()));
    for (cell, visits) in picture.visits().iter().enumerate() {
        labels[place(cell)] = match marked_label(picture, visits, is_numbered) {
            Some(label) => label,
            None if !visits.is_empty() => Line::new(joins[place(cell)].symbol(), Style::new()),
            None => {
                let is_blue = picture.states[0].blue.contains(cell);
                let (symbol, style) = symbol(picture.cells[cell].shape, is_blue, ".");
                Line::new(symbol, style)
            }
        };
    }

    let mut lines = vec![Line::new("route", BOLD)];
    for row in 0..size.height {
        let (mut cells, mut below) = (Line::default(), Line::default());
        for at in (0..size.width).map(|col| Cell::new(row, col)) {
            let line_if = |direction, line| if joins[at].has(direction) { line } else { " " };
            let gap = pitch - labels[at].width();
            cells.append(labels[at].clone());
            cells.push(&line_if(Direction::Right, "─").repeat(gap), Style::new());
            below.push(&format!("{:pitch$}", line_if(Direction::Down, "│")), Style::new());
        }
        lines.extend([cells, below]);
    }
    lines.pop();
    lines
}

/// What happens on a cell with these `visits`, if anything does.
///
/// The wasted move comes before all else. Of several swaps, the number is that of the last.
fn marked_label(picture: &Picture, visits: &[usize], is_numbered: bool) -> Option<Line> {
    let swaps: Vec<_> =
        visits.iter().filter(|&&visit| picture.swap(visit) != Swap::Nothing).collect();
    let (number, (symbol, style)) = match visits.iter().find(|&&visit| picture.is_wasted(visit)) {
        Some(&wasted) => (wasted, mark(picture, wasted)),
        None if visits.first() == Some(&0) => return Some(Line::new("S", BOLD)),
        None => match *swaps.as_slice() {
            [] => return None,
            [&only] => (only, mark(picture, only)),
            [.., &last] => (last, ("±", BOLD)),
        },
    };
    Some(Line::new(
        &if is_numbered { format!("{symbol}{number}") } else { symbol.to_owned() },
        style,
    ))
}
