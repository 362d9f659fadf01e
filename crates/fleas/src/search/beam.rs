//! A good solution in milliseconds, with no proof that it is the best.
//!
//! This is a breadth-first search that keeps, at each depth, only the states that look nearest to a
//! win. It never returns to a state, so it cannot go round in circles.

use grid_core::Direction;

use super::Game;
use super::depths::{Arrival, Depths};
use super::state::{State, Time};

/// The states kept at each depth.
const WIDTH: usize = 256;

/// The depth at which to give up, which caps time and memory. It allows four moves for each tile of
/// the longest floor: one to walk to an end, two to carry any load back, and one to spare.
const MAX_DEPTH: u16 = 1024;

pub(super) fn solve(game: &Game) -> Option<Vec<Direction>> {
    let mut depths = Depths::new(game.moves.tiles());
    depths.arrive(game.start, Time::Forwards, 0);
    let mut beam = vec![game.start];
    for depth in 1..=MAX_DEPTH {
        if let Some(&won) = beam.iter().find(|state| state.is_won()) {
            return Some(depths.moves_to(won, &game.moves));
        }
        let next = beam.iter().flat_map(|&state| game.moves.from(state, Time::Forwards));
        beam = next
            .map(|(_, state)| state)
            .filter(|&state| depths.arrive(state, Time::Forwards, depth) != Arrival::NoBetter)
            .collect();
        beam.sort_by_cached_key(|&state| remoteness(game, state));
        beam.truncate(WIDTH);
    }
    None
}

/// How far from a win `state` looks. The walk is added because a sweep is blind to sideways moves.
fn remoteness(game: &Game, state: State) -> (u16, usize) {
    (game.bound(state) + game.walks.through(state).ahead, state.fleas().count())
}
