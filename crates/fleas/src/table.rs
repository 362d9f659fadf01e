//! The 4x4 game, solved in advance.
//!
//! There are only 1,193,808 states, so the build script searches backwards from the won ones and
//! stores each state's distance. The table sits in the program's read-only data: it costs nothing
//! at start-up, and only the pages that an input touches are ever loaded.

mod index;

use grid_core::{Direction, Solution};

use crate::{Floor, Position};
use index::{STATES, state_index};

static DISTANCES: &[u8; STATES] = include_bytes!(concat!(env!("OUT_DIR"), "/distances.bin"));

/// The fewest moves that win, if `position` is on the 4x4 floor.
#[inline]
pub(crate) fn distance(position: &Position) -> Option<u32> {
    (position.floor() == Floor::JUDGE).then(|| {
        let tiles = position.tiles().low_bits() as u16;
        DISTANCES[state_index(position.die_tile(), tiles, position.load())].into()
    })
}

/// An optimal solution, if `position` is on the 4x4 floor: each move lowers the distance by one.
pub(crate) fn solve(position: &Position) -> Option<Solution> {
    let cost = distance(position)?;
    let mut current = *position;
    let moves = (0..cost).rev().map(|remaining| {
        let (direction, next) = Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, current.roll(direction)?)))
            .find(|(_, next)| distance(next) == Some(remaining))
            .expect("a breadth-first search reached this state from a nearer one");
        current = next;
        direction
    });
    Some(Solution { cost, moves: moves.collect() })
}
