//! The fewest moves in which each side of the exact search has reached each state.

use grid_core::Stop;
use rustc_hash::FxHashMap;

use super::budget::Account;
use super::state::{Game, State, Time};
use crate::triangle::Edge;

/// The depth of a state that a side has not reached.
pub(super) const UNREACHED: u16 = u16::MAX;

/// A state without its cell. It is packed so that, with its two depths, it leaves no gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
struct Paint<const WORDS: usize>([u64; WORDS], u32);

/// One map for each cell. Growing a map then takes little time and little spare memory.
pub(super) struct Depths<'a, const WORDS: usize> {
    by_cell: Vec<FxHashMap<Paint<WORDS>, [u16; 2]>>,
    memory: Account<'a>,
}

impl<'a, const WORDS: usize> Depths<'a, WORDS> {
    pub(super) fn new(game: &Game<WORDS>, memory: Account<'a>) -> Self {
        Self { by_cell: game.cells().map(|_| FxHashMap::default()).collect(), memory }
    }

    /// The depths of `state`, by [`Time`], to read or to lower.
    #[inline]
    pub(super) fn entry(&mut self, state: State<WORDS>) -> Result<&mut [u16; 2], Stop> {
        let map = &mut self.by_cell[usize::from(state.cell)];
        if map.len() == map.capacity() {
            let (old, new) = (map.capacity(), (2 * map.capacity()).max(28));
            let grow = || map.try_reserve(new - old);
            self.memory.grow(Self::bytes(old), Self::bytes(new), grow)?;
        }
        Ok(map.entry(Paint(state.blue, state.load)).or_insert([UNREACHED; 2]))
    }

    /// The size of a map, which fills seven of eight slots and has a control byte for each.
    fn bytes(capacity: usize) -> usize {
        capacity / 7 * 8 * (size_of::<(Paint<WORDS>, [u16; 2])>() + 1)
    }

    fn get(&self, state: State<WORDS>, time: Time) -> u16 {
        let depths = self.by_cell[usize::from(state.cell)].get(&Paint(state.blue, state.load));
        depths.map_or(UNREACHED, |depths| depths[time as usize])
    }

    /// The edges that lead from `state` to where the side that goes in `time` began.
    pub(super) fn trace(
        &self,
        game: &Game<WORDS>,
        mut state: State<WORDS>,
        time: Time,
    ) -> Vec<Edge> {
        let mut edges = Vec::new();
        while (1..UNREACHED).contains(&self.get(state, time)) {
            let steps = game.steps(state, time.reversed());
            let nearest = steps.min_by_key(|&(_, next)| self.get(next, time));
            let (edge, next) = nearest.expect("no cell is alone");
            edges.push(edge);
            state = next;
        }
        edges
    }
}
