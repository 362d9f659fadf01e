//! A map from states, which grows within the budget.

use grid_core::Stop;
use rustc_hash::FxHashMap;

use super::budget::Account;
use super::game::Game;
use super::state::State;

/// A state without its cell. It is packed so that it leaves no gap before a small value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
struct Paint<const WORDS: usize>([u64; WORDS], u32);

/// One hash map for each cell. Growing one then takes little time and little spare memory.
pub(super) struct StateMap<'a, Value, const WORDS: usize> {
    by_cell: Vec<FxHashMap<Paint<WORDS>, Value>>,
    memory: Account<'a>,
}

impl<'a, Value: Copy, const WORDS: usize> StateMap<'a, Value, WORDS> {
    pub(super) fn new(game: &Game<WORDS>, memory: Account<'a>) -> Self {
        Self { by_cell: game.cells().map(|_| FxHashMap::default()).collect(), memory }
    }

    #[inline]
    pub(super) fn get(&self, state: State<WORDS>) -> Option<Value> {
        self.by_cell[usize::from(state.cell)].get(&Paint(state.blue, state.load)).copied()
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
            let (old, new) = (map.capacity(), (2 * map.capacity()).max(28));
            let grow = || map.try_reserve(new - old);
            self.memory.grow(Self::bytes(old), Self::bytes(new), grow)?;
        }
        Ok(map.entry(Paint(state.blue, state.load)).or_insert(default))
    }

    /// The size of a map, which fills seven of eight slots and has a control byte for each.
    fn bytes(capacity: usize) -> usize {
        capacity / 7 * 8 * (size_of::<(Paint<WORDS>, Value)>() + 1)
    }
}
