//! The facings for a terminal.

use anstyle::{AnsiColor, Style};
use grid_core::{Cell, Direction};
use rules::roses::Garden;

use super::{Facing, Reach, facings};
use crate::joins::Joins;
use crate::panels::{self, Line, Panel};

const LEGEND: [&str; 3] = ["P plinth", "* rose", "# trampled rose"];

const PATH: Style = AnsiColor::Blue.on_default().bold();
const LAWN: Style = Style::new().dimmed();
const ROSE: Style = AnsiColor::Magenta.on_default();
const REACHED: Style = AnsiColor::Yellow.on_default();
const TRAMPLED: Style = AnsiColor::Red.on_default().bold();

/// The facings in one row, or else in two, unless that needs more than `width` columns.
///
/// Plots are two columns apart where there is room, which makes the garden look square.
pub fn text(garden: &Garden, moves: &[Direction], width: usize) -> Option<String> {
    if garden.side() > width / 2 {
        return None;
    }
    let facings = facings(garden, moves);
    [(4, true), (4, false), (2, true), (2, false)].into_iter().find_map(|(across, is_spaced)| {
        let panels = facings.each_ref().map(|facing| panel(garden, facing, is_spaced));
        let fits = panels::fitting(&panels, width) >= across;
        fits.then(|| panels::lay_out(&panels, across, &LEGEND, width))
    })
}

/// The garden with the plots in `reach` shaded, unless that needs more than `width` columns.
pub fn text_of_reach(garden: &Garden, reach: &Reach, width: usize) -> Option<String> {
    let row = |row| {
        let mut line = Line::default();
        for plot in (0..garden.side()).map(|col| Cell::new(row, col)) {
            if plot.col > 0 {
                let is_joined = reach.plots[plot] && reach.plots[Cell::new(row, plot.col - 1)];
                line.push(if is_joined { "░" } else { " " }, REACHED);
            }
            match (garden.has_rose(plot), reach.plots[plot]) {
                _ if plot == garden.centre() => line.push("P", PATH),
                (false, false) => line.push(".", LAWN),
                (true, false) => line.push("*", ROSE),
                (false, true) => line.push("░", REACHED),
                (true, true) => line.push("▓", REACHED),
            }
        }
        line
    };
    let title = Line::new(&reach.title(), Style::new().bold());
    let panels = [Panel::from_iter([title].into_iter().chain((0..garden.side()).map(row)))];
    let legend = [&format!("░ {}", reach.subtitle()), "▓ a rose in reach"];
    (panels::fitting(&panels, width) > 0).then(|| panels::lay_out(&panels, 1, &legend, width))
}

fn panel(garden: &Garden, facing: &Facing, is_spaced: bool) -> Panel {
    let joins = Joins::along(garden.size(), facing.steps.iter().copied());
    let rows = (0..garden.side()).map(|row| {
        let mut line = Line::default();
        for plot in (0..garden.side()).map(|col| Cell::new(row, col)) {
            if is_spaced && plot.col > 0 {
                let is_joined = joins[plot].has(Direction::Left);
                line.push(if is_joined { "─" } else { " " }, PATH);
            }
            match (garden.has_rose(plot), joins[plot].is_empty()) {
                _ if plot == garden.centre() => line.push("P", PATH),
                (false, true) => line.push(".", LAWN),
                (true, true) => line.push("*", ROSE),
                (false, false) => line.push(joins[plot].symbol(), PATH),
                (true, false) => line.push("#", TRAMPLED),
            }
        }
        line
    });
    let title = Line::new(&facing.title(), Style::new().bold());
    let score = Line::new(&facing.score(), if facing.is_worst { TRAMPLED } else { Style::new() });
    [title, score].into_iter().chain(rows).collect()
}
