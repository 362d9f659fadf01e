//! The fewest moves in which each side of the exact search has reached each state.

use grid_core::{Account, Side, Stop};

use super::game::Game;
use super::state::State;
use super::state_map::StateMap;
use crate::triangle::Edge;

/// The depth of a state that a side has not reached. No solution is as long.
const UNREACHED: u16 = u16::MAX;

pub(super) struct Depths<'a, const WORDS: usize>(StateMap<'a, [u16; 2], WORDS>);

impl<'a, const WORDS: usize> Depths<'a, WORDS> {
    pub(super) fn new(game: &Game<WORDS>, memory: Account<'a>) -> Self {
        Self(StateMap::new(game, memory))
    }

    /// The depths of `state`, by [`Side`], to read or to lower.
    #[inline]
    pub(super) fn entry(&mut self, state: State<WORDS>) -> Result<&mut [u16; 2], Stop> {
        self.0.get_or_insert(state, [UNREACHED; 2])
    }

    /// The depth of `state` on `side`.
    #[inline]
    pub(super) fn get(&self, state: State<WORDS>, side: Side) -> u16 {
        self.0.get(state).map_or(UNREACHED, |depths| depths[side as usize])
    }

    /// The edges that lead from `state` to where `side` began.
    pub(super) fn trace(
        &self,
        game: &Game<WORDS>,
        mut state: State<WORDS>,
        side: Side,
    ) -> Vec<Edge> {
        let mut edges = Vec::new();
        while (1..UNREACHED).contains(&self.get(state, side)) {
            let steps = game.steps(state, side.other());
            let nearest = steps.min_by_key(|&(_, next)| self.get(next, side));
            let (edge, next) = nearest.expect("no cell is alone");
            edges.push(edge);
            state = next;
        }
        edges
    }
}
