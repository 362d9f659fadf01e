//! Changing a puzzle one cell at a time. Cells are numbered as in a game ID, and plots row by row.

use explain::{Direction, Puzzle};
use io_format::game::{Board, Deal, Game};
use roses::Garden;
use serde::Deserialize;

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    /// Puts a flea, paint or a rose on the cell, or takes it off.
    Paint,
    /// Stands the solid there.
    Start,
}

/// `puzzle` after a click on `cell`, and a sentence if the click did more or less than it asked for.
pub fn edited(puzzle: &Puzzle, cell: usize, tool: Tool) -> (Puzzle, Option<&'static str>) {
    let changed = match puzzle {
        Puzzle::Roses(garden) => {
            let is_clicked = |plot| garden.size().index(plot) == cell;
            let flipped = |plot| garden.has_rose(plot) != is_clicked(plot);
            Garden::from_fn(garden.side(), flipped).ok().map(|it| (it.into(), None))
        }
        Puzzle::Fleas(game) | Puzzle::Cube(game) => {
            let changed =
                edited_deal(game.since_restart().0, cell, tool, matches!(puzzle, Puzzle::Fleas(_)));
            changed.map(|(deal, remark)| (puzzle.with_game(Game::new(deal)), remark))
        }
    };
    let is_change = |(changed, _): &(Puzzle, _)| changed != puzzle || tool == Tool::Start;
    changed.filter(is_change).unwrap_or_else(|| (puzzle.clone(), Some("Nothing can be put there.")))
}

/// If `keeps_start_clear`, as the judge's format does, the die changes places with a flea.
fn edited_deal(
    deal: Deal,
    cell: usize,
    tool: Tool,
    keeps_start_clear: bool,
) -> Option<(Deal, Option<&'static str>)> {
    let (board, mut blue, mut start, mut remark) = (deal.board(), deal.blue(), deal.start(), None);
    match tool {
        _ if cell >= board.cells() => return None,
        Tool::Paint if keeps_start_clear && cell == start => return None,
        Tool::Paint => blue.set(cell, !blue.contains(cell)),
        Tool::Start if keeps_start_clear && blue.contains(cell) => {
            blue.set(std::mem::replace(&mut start, cell), true);
            blue.set(cell, false);
            remark = Some("The die and that flea have changed places.");
        }
        Tool::Start => start = cell,
    }
    if let Ok(deal) = Deal::new(board, blue, start) {
        return Some((deal, remark));
    }
    let (row, column) = place(board, cell);
    let distance = |&other: &usize| {
        let other = place(board, other);
        other.0.abs_diff(row) + other.1.abs_diff(column)
    };
    blue.set(blue.iter().filter(|&other| other != cell).min_by_key(distance)?, false);
    let remark = "Six is the most, so the nearest of the others has moved here.";
    Some((Deal::new(board, blue, start).ok()?, Some(remark)))
}

/// The cell to which an arrow key takes the cursor from `cell`, which may be `cell` itself.
pub fn beside(puzzle: &Puzzle, cell: usize, direction: Direction) -> usize {
    let next = match puzzle {
        Puzzle::Roses(garden) => {
            let size = garden.size();
            size.step(size.cell(cell), direction).map(|plot| size.index(plot))
        }
        Puzzle::Fleas(game) | Puzzle::Cube(game) => {
            match (game.since_restart().0.board(), direction) {
                // A cursor may leave a triangle by its tip, though a solid cannot.
                (Board::Triangles(board), Direction::Up | Direction::Down) => {
                    let from = board.triangle(cell);
                    board.cell_at(
                        from.row + if direction == Direction::Up { -1 } else { 1 },
                        from.column,
                    )
                }
                (board, _) => board.step(cell, direction),
            }
        }
    };
    next.unwrap_or(cell)
}

/// Where `cell` is and what is on it, for someone who cannot see it.
pub fn describe(puzzle: &Puzzle, cell: usize) -> String {
    let (row, column, contents) = match puzzle {
        Puzzle::Roses(garden) => {
            let plot = garden.size().cell(cell);
            let lawn = if plot == garden.centre() { "the plinth" } else { "lawn" };
            (plot.row, plot.col, if garden.has_rose(plot) { "a rose" } else { lawn }.to_owned())
        }
        Puzzle::Fleas(game) | Puzzle::Cube(game) => {
            let (deal, _) = game.since_restart();
            let (row, column) = place(deal.board(), cell);
            let cells = (0..deal.board().cells()).map(|other| place(deal.board(), other));
            let to_the_left = cells.filter(|other| other.0 == row && other.1 < column).count();
            let blue = if matches!(puzzle, Puzzle::Fleas(_)) { "a flea" } else { "blue" };
            let paint = if deal.blue().contains(cell) { blue } else { "clear" };
            let start = if cell == deal.start() { ", the start" } else { "" };
            (row as usize, to_the_left, format!("{paint}{start}"))
        }
    };
    format!("Row {}, column {}: {contents}", row + 1, column + 1)
}

/// The row and the column of `cell`.
fn place(board: Board, cell: usize) -> (isize, isize) {
    match board {
        Board::Squares(floor) => {
            let tile = floor.size().cell(cell);
            (tile.row as isize, tile.col as isize)
        }
        Board::Triangles(board) => (board.triangle(cell).row, board.triangle(cell).column),
    }
}
