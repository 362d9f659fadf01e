//! A map from states, which grows within the budget.

use grid_core::{Account, Allocate, Stop};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::game::Game;
use super::packed::Packed;
use super::state::State;

/// One hash map for each cell. Growing one then takes little time and little spare memory.
pub(super) struct StateMap<'a, Value, const WORDS: usize> {
    by_cell: Vec<HashMap<Packed<WORDS>, Value, FxBuildHasher>>,
    memory: Account<'a>,
}

impl<'a, Value: Copy, const WORDS: usize> StateMap<'a, Value, WORDS> {
    pub(super) fn new(game: &Game<WORDS>, memory: Account<'a>) -> Self {
        Self { by_cell: game.cells().map(|_| HashMap::default()).collect(), memory }
    }

    #[inline]
    pub(super) fn get(&self, state: State<WORDS>) -> Option<Value> {
        self.by_cell[usize::from(state.cell)].get(&Packed::new(state)).copied()
    }

    /// The value of `state`, which is `default` if it had none.
    #[inline]
    pub(super) fn get_or_insert(
        &mut self,
        state: State<WORDS>,
        default: Value,
    ) -> Result<&mut Value, Stop> {
        let map = &mut self.by_cell[usize::from(state.cell)];
        if map.len() == map.capacity() {
            // A map doubles, so this pays for all but its first few entries.
            let bytes = map.allocation_size();
            self.memory.grow(bytes, 2 * bytes, || map.try_reserve(1))?;
        }
        Ok(map.entry(Packed::new(state)).or_insert(default))
    }
}
