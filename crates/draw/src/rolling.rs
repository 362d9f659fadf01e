//! A die or another solid rolling over its board: fleas, and the game Cube.
//!
//! A picture has three parts. The *route* is one board with every move, pick-up and drop on it. The
//! *keys* are the moves in groups. A *frame* is the board and the unfolded solid after some move:
//! after each of them if there is room, and otherwise after every 5th, 10th and so on.
//!
//! ```
//! use draw::rolling::Picture;
//! use grid_core::Direction::*;
//! use rules::{game, solids::{Board, Position, Solid}};
//!
//! let start = Position::new(Board::new(Solid::Tetrahedron, 1, 2)?, 6, [0, 3, 7, 12], [])?;
//! let positions = [start, start.roll(Left).unwrap()].map(game::Position::Triangular);
//! let picture = Picture::new(&positions, &[Left]);
//! assert!(picture.text(80).is_some() && picture.svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod model;
mod state;
mod svg;
mod text;

use std::cmp::Ordering;

use grid_core::Direction;
use rules::game::Position;
use rules::solids::Solid;

pub use model::{Model, Patch, Point};
use state::{Place, State};

/// The keys are set in groups of this many, and frames are a multiple of it apart.
const KEYS_IN_A_GROUP: usize = 5;

/// Moves, and the positions that they pass through.
///
/// The picture knows no rules, so it is given the start and the position after each move.
#[derive(Clone, Debug)]
pub struct Picture {
    title: &'static str,
    /// Whether the solid collects fleas, and not blue paint.
    has_fleas: bool,
    cells: Vec<Place>,
    moves: Vec<Direction>,
    /// The start, and the state after each move. So a move's number, from 1, is its state's index.
    states: Vec<State>,
    /// The number of the move to mark as wasted, and a better move.
    waste: Option<(usize, Direction)>,
}

/// What the swap after a roll did.
#[derive(Clone, Copy, PartialEq)]
enum Swap {
    Nothing,
    PickUp,
    Drop,
}

impl Picture {
    /// A game of Cube, with any of its solids.
    pub fn new(positions: &[Position], moves: &[Direction]) -> Self {
        assert_eq!(positions.len(), moves.len() + 1, "the start, and a position after each move");
        let (title, cells) = match positions[0] {
            Position::Cube(start) => ("Cube", state::squares(start.floor())),
            Position::Triangular(start) => {
                let title = match start.board().solid() {
                    Solid::Tetrahedron => "Cube, with a tetrahedron",
                    Solid::Octahedron => "Cube, with an octahedron",
                    Solid::Icosahedron => "Cube, with an icosahedron",
                };
                (title, state::triangles(start.board()))
            }
        };
        let states = Vec::from_iter(positions.iter().map(|position| match position {
            Position::Cube(position) => State::of_cube(position),
            Position::Triangular(position) => State::of_solid(position),
        }));
        Self { title, has_fleas: false, cells, moves: moves.to_vec(), states, waste: None }
    }

    /// The same moves as a board of Curious Fleas.
    #[must_use]
    pub fn with_fleas(self) -> Self {
        Self { title: "Curious Fleas", has_fleas: true, ..self }
    }

    /// Marks the move at `index`, counted from zero, as the first to waste time, where `better`
    /// would not have. A move that is not in the picture is not marked.
    #[must_use]
    pub fn with_wasted_move(self, index: usize, better: Direction) -> Self {
        Self { waste: (index < self.moves.len()).then(|| (index + 1, better)), ..self }
    }

    /// The picture for a terminal of `width` columns, unless it is too wide or too tall for that.
    ///
    /// It has the route and the keys only if there is no room for a frame for every move.
    pub fn text(&self, width: usize) -> Option<String> {
        text::draw(self, width)
    }

    /// The picture as a self-contained SVG.
    pub fn svg(&self) -> String {
        svg::draw(self)
    }

    /// What the move with this `number` did. The start, number 0, did nothing.
    fn swap(&self, number: usize) -> Swap {
        let blue_cells = |number: usize| self.states[number].blue.len();
        match blue_cells(number).cmp(&blue_cells(number.saturating_sub(1))) {
            Ordering::Less => Swap::PickUp,
            Ordering::Equal => Swap::Nothing,
            Ordering::Greater => Swap::Drop,
        }
    }

    fn is_wasted(&self, number: usize) -> bool {
        self.waste.is_some_and(|(wasted, _)| wasted == number)
    }

    /// For each cell, the numbers of the states in which the solid is on it.
    fn visits(&self) -> Vec<Vec<usize>> {
        let mut visits = vec![Vec::new(); self.cells.len()];
        self.states.iter().enumerate().for_each(|(number, state)| visits[state.cell].push(number));
        visits
    }

    /// The numbers of the states that get a frame: as many as `fits` allows.
    ///
    /// The start, the wasted move and the end get one even if they do not fit.
    fn frames(&self, mut fits: impl FnMut(&[usize]) -> bool) -> Vec<usize> {
        let last = self.moves.len();
        let mut step = 1;
        loop {
            let is_shown =
                |&number: &usize| number % step == 0 || number == last || self.is_wasted(number);
            let frames: Vec<_> = (0..=last).filter(is_shown).collect();
            if step >= last || fits(&frames) {
                return frames;
            }
            step = (2 * step).max(KEYS_IN_A_GROUP);
        }
    }

    /// The words above a frame. They tell of a single move only if `every_move` has a frame.
    fn caption(&self, number: usize, every_move: bool) -> (String, &'static str) {
        let swap = match (self.swap(number), self.is_wasted(number)) {
            _ if number == 0 => return ("start".to_owned(), ""),
            (_, false) if !every_move => return (format!("after move {number}"), ""),
            (Swap::Nothing, false) => "",
            (Swap::PickUp, false) => "pick up",
            (Swap::Drop, false) => "drop",
            (Swap::Nothing, true) => "wasted",
            (Swap::PickUp, true) => "pick up, wasted",
            (Swap::Drop, true) => "drop, wasted",
        };
        (format!("{number}. {}", self.moves[number - 1]), swap)
    }
}
