//! Where a beam had some of its states, in a map that grows within the budget.

use grid_core::{Account, Allocate, Stop};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::beam::Place;
use super::game::Game;
use super::packed::Packed;
use super::state::State;

/// One hash map for each cell. Growing one then takes little time and little spare memory.
pub(super) struct Marks<'a, const WORDS: usize> {
    by_cell: Vec<HashMap<Packed<WORDS>, Place, FxBuildHasher>>,
    memory: Account<'a>,
}

impl<'a, const WORDS: usize> Marks<'a, WORDS> {
    pub(super) fn new(game: &Game<WORDS>, memory: Account<'a>) -> Self {
        Self { by_cell: game.cells().map(|_| HashMap::default()).collect(), memory }
    }

    #[inline]
    pub(super) fn get(&self, state: State<WORDS>) -> Option<Place> {
        self.by_cell[usize::from(state.cell)].get(&Packed::new(state)).copied()
    }

    /// Notes that the beam has `state` at `place`, unless it has had that state before.
    #[inline]
    pub(super) fn mark(&mut self, state: State<WORDS>, place: Place) -> Result<(), Stop> {
        let map = &mut self.by_cell[usize::from(state.cell)];
        if map.len() == map.capacity() {
            // A map doubles, so this pays for all but its first few entries.
            let bytes = map.allocation_size();
            self.memory.grow(bytes, 2 * bytes, || map.try_reserve(1))?;
        }
        map.entry(Packed::new(state)).or_insert(place);
        Ok(())
    }
}
