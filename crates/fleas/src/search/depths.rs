//! The states that a search has reached, and in how few moves from either end.
//!
//! No moves are stored. A state was reached from one of smaller depth, and depths only ever fall,
//! so stepping to any neighbour of smaller depth leads back to the end that the search began at.

use grid_core::Direction;
use rustc_hash::FxHashMap;

use super::state::{Moves, State, Time};

const UNREACHED: u16 = u16::MAX;

/// A depth for each direction of [`Time`].
type Pair = [u16; 2];

/// One hash table for each tile of the die, so that growing never copies much at once.
pub(super) struct Depths(Vec<FxHashMap<State, Pair>>);

/// What it meant to reach a state.
#[derive(PartialEq, Eq)]
pub(super) enum Arrival {
    /// It had been reached in as few moves before.
    NoBetter,
    /// This is the shortest way to it so far.
    Better,
    /// Likewise, and the other search has been there: the two make a solution of this length.
    Meeting(u16),
}

impl Depths {
    pub(super) fn new(tiles: usize) -> Self {
        Self(vec![FxHashMap::default(); tiles])
    }

    pub(super) fn arrive(&mut self, state: State, time: Time, depth: u16) -> Arrival {
        let pair = self.0[usize::from(state.die())].entry(state).or_insert([UNREACHED; 2]);
        if pair[time as usize] <= depth {
            return Arrival::NoBetter;
        }
        pair[time as usize] = depth;
        match pair[time.reversed() as usize] {
            UNREACHED => Arrival::Better,
            rest => Arrival::Meeting(depth + rest),
        }
    }

    pub(super) fn get(&self, state: State, time: Time) -> u16 {
        self.0[usize::from(state.die())].get(&state).map_or(UNREACHED, |pair| pair[time as usize])
    }

    /// The moves from the start to `state`, which the forward search has reached.
    pub(super) fn moves_to(&self, state: State, moves: &Moves) -> Vec<Direction> {
        let way_back = self.retrace(state, Time::Forwards, moves);
        way_back.into_iter().rev().map(Direction::opposite).collect()
    }

    /// The moves from the start to a win by way of `state`, which both searches have reached.
    pub(super) fn moves_through(&self, state: State, moves: &Moves) -> Vec<Direction> {
        [self.moves_to(state, moves), self.retrace(state, Time::Backwards, moves)].concat()
    }

    fn retrace(&self, mut state: State, time: Time, moves: &Moves) -> Vec<Direction> {
        let step = || {
            let depth = self.get(state, time);
            let mut neighbours = moves.from(state, time.reversed());
            let (direction, nearer) = neighbours.find(|&(_, next)| self.get(next, time) < depth)?;
            state = nearer;
            Some(direction)
        };
        std::iter::from_fn(step).collect()
    }

    /// The memory held. A table has eight slots for every seven entries, and a spare byte a slot.
    pub(super) fn bytes(&self) -> usize {
        let slots = self.0.iter().map(FxHashMap::capacity).sum::<usize>() * 8 / 7;
        slots * (size_of::<(State, Pair)>() + 1)
    }
}
