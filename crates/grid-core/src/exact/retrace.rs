//! The moves of a solution, from the depths of the states on it.
//!
//! No moves are stored. A state was reached from one of smaller depth, and depths only ever fall,
//! so stepping to any neighbour of smaller depth leads back to the end that a side began at.

use std::iter;

use super::Space;
use crate::{Direction, Side};

/// The moves from the start to a win by way of `state`.
///
/// `depth` tells the fewest moves in which a side has reached a state. The forward side must have
/// reached `state`, and so must the backward side unless it is won.
pub fn moves_through<S: Space>(
    space: &S,
    state: S::State,
    depth: impl Fn(S::State, Side) -> Option<u16>,
) -> Vec<Direction> {
    let way_back = |side: Side| {
        let (mut state, depth) = (state, &depth);
        iter::from_fn(move || {
            let here = depth(state, side)?;
            let is_nearer = |next| depth(next, side).is_some_and(|there| there < here);
            let (direction, nearer) =
                space.moves(state, side.other()).find(|&(_, next)| is_nearer(next))?;
            state = nearer;
            Some(direction)
        })
    };
    let mut moves = Vec::from_iter(way_back(Side::Forwards).map(Direction::opposite));
    moves.reverse();
    moves.extend(way_back(Side::Backwards));
    moves
}
