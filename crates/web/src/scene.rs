//! What the page draws and says of a puzzle after some moves. None of it takes a search.

use std::collections::BTreeMap;

use draw::rolling::{self, Model};
use explain::{Attempt, Direction, Puzzle};
use grid_core::Cell;
use io_format::game::{Board, Game, Position};
use io_format::moves;
use roses::Garden;
use serde::Serialize;

use crate::deal::Family;

/// A puzzle as it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// Which puzzle it is.
    pub family: Family,
    /// Its size, as it is dealt.
    pub size: String,
    /// Its name.
    pub title: String,
    /// How it is played.
    pub rule: String,
    /// What the moves have achieved.
    pub status: String,
    /// Whether that is a win, or a way out.
    pub is_finished: bool,
    /// The way across each edge of the present cell.
    pub exits: Vec<Exit>,
    /// Where the game Cube opens it.
    pub game_link: Option<String>,
    /// What to draw.
    pub stage: Stage,
}

/// A move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Exit {
    /// Its letter.
    pub letter: char,
    /// The way from this cell's centre to the next's: right and down.
    pub step: [f64; 2],
    /// Whether it can be made.
    pub is_open: bool,
}

/// Either kind of drawing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[serde(tag = "kind")]
pub enum Stage {
    /// Fleas or Cube.
    Rolling(Rolling),
    /// Roses.
    Garden(Walked),
}

/// A solid on its board. See [`Model`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Rolling {
    pub cells: Vec<Patch>,
    pub faces: Vec<Patch>,
    pub net: Vec<Patch>,
    pub tilt: f64,
    /// The cells that the solid has stood on, up to the present one.
    pub trail: Vec<usize>,
}

/// A cell or a face. See [`rolling::Patch`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Patch {
    pub corners: Vec<[f64; 3]>,
    pub centre: [f64; 3],
    pub is_blue: bool,
}

/// A path through a garden, whose [`plots`] are asked for apart as they change seldom.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Walked {
    /// The garden's side.
    pub side: usize,
    /// The path as printed, and then turned by each quarter.
    pub facings: Vec<Facing>,
}

/// The path under one facing. See [`draw::roses::Facing`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Facing {
    pub name: &'static str,
    /// The column and row of each plot from the plinth on. The last may be outside.
    pub trail: Vec<[f64; 2]>,
    /// The column and row of each rose that is trampled, and how many times.
    pub crosses: Vec<[usize; 3]>,
    pub trampled: u32,
    pub is_worst: bool,
}

/// The scene after all the moves of `attempt`.
pub fn scene(attempt: &Attempt) -> Scene {
    let (opening, is_finished) = (attempt.opening(), attempt.finished_after().is_some());
    let (stage, mut exits) = match opening {
        Puzzle::Roses(garden) => in_garden(garden, attempt.moves()),
        Puzzle::Fleas(game) | Puzzle::Cube(game) => on_board(game, attempt),
    };
    let may_go_on = !is_finished && attempt.moves().len() < crate::MAX_MOVES;
    exits.iter_mut().for_each(|exit| exit.is_open &= may_go_on);
    let (family, size) = Family::of(opening);
    Scene {
        family,
        size,
        title: attempt.title(),
        rule: attempt.rule(),
        status: attempt.status(),
        is_finished,
        exits,
        game_link: attempt.link_to_the_game(),
        stage,
    }
}

/// A byte for each plot of a garden, row by row: 1 for a rose.
pub fn plots(puzzle: &Puzzle) -> Vec<u8> {
    let Puzzle::Roses(garden) = puzzle else { return Vec::new() };
    garden.size().cells().map(|plot| garden.has_rose(plot).into()).collect()
}

fn on_board(opening: &Game, attempt: &Attempt) -> (Stage, Vec<Exit>) {
    let (deal, _) = opening.since_restart();
    let (board, mut moves) = (deal.board(), attempt.moves().iter());
    let trail = std::iter::successors(Some(deal.start()), |&cell| board.step(cell, *moves.next()?));
    let trail = Vec::from_iter(trail);
    let (cell, position) = (trail[trail.len() - 1], attempt.positions().last());
    let model = match (position, board) {
        (Some(Position::Cube(position)), _) => Model::cube(&position),
        (Some(Position::Triangular(position)), _) => Model::triangular(&position),
        (None, Board::Squares(floor)) => Model::clear_cube(floor, cell, deal.blue()),
        (None, Board::Triangles(_)) => unreachable!("any paint on triangles makes a position"),
    };
    let exit = |(direction, step)| Exit {
        letter: moves::letter(direction),
        step,
        is_open: position.and(board.step(cell, direction)).is_some(),
    };
    let exits = model.cells[cell].crossings().map(exit).collect();
    let [cells, faces, net] = [model.cells, model.faces, model.net].map(patches);
    (Stage::Rolling(Rolling { cells, faces, net, tilt: model.tilt, trail }), exits)
}

fn patches(patches: Vec<rolling::Patch>) -> Vec<Patch> {
    let patch = |it: rolling::Patch| Patch {
        centre: it.centre(),
        corners: it.corners,
        is_blue: it.is_blue,
    };
    patches.into_iter().map(patch).collect()
}

fn in_garden(garden: &Garden, path: &[Direction]) -> (Stage, Vec<Exit>) {
    let point =
        |plot: Cell, [right, down]: [f64; 2]| [plot.col as f64 + right, plot.row as f64 + down];
    let facings = draw::roses::facings(garden, path).map(|facing| {
        let reached = facing.steps.iter().map(|&(from, direction)| point(from, step(direction)));
        let mut steps_on = BTreeMap::new();
        for plot in facing.plots.iter().filter(|&&plot| garden.has_rose(plot)) {
            *steps_on.entry([plot.col, plot.row]).or_default() += 1;
        }
        Facing {
            crosses: steps_on.into_iter().map(|([col, row], times)| [col, row, times]).collect(),
            name: facing.name,
            trail: [point(garden.centre(), [0.0; 2])].into_iter().chain(reached).collect(),
            trampled: facing.trampled,
            is_worst: facing.is_worst,
        }
    });
    let exits =
        Direction::ALL.map(|it| Exit { letter: moves::letter(it), step: step(it), is_open: true });
    (Stage::Garden(Walked { side: garden.side(), facings: facings.into() }), exits.into())
}

fn step(direction: Direction) -> [f64; 2] {
    match direction {
        Direction::Up => [0.0, -1.0],
        Direction::Right => [1.0, 0.0],
        Direction::Down => [0.0, 1.0],
        Direction::Left => [-1.0, 0.0],
    }
}
