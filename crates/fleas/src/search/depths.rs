//! The states that a search has reached, and in how few moves from either end.
//!
//! A long search fills the memory with these tables, and would spend most of its time waiting for
//! them to reach the cache. So they are hash tables of our own, with linear probing: an entry is
//! one word, and its place is known in advance, which lets many be [fetched](Depths::fetch) at once.

use std::hint::black_box;
use std::{iter, mem};

use grid_core::{Account, Allocate, Budget, Side, Stop};

use super::state::State;

/// One hash table for each tile of the die, so that growing never copies much at once.
pub(super) struct Depths<'a> {
    tables: Vec<Table>,
    memory: Account<'a>,
}

/// What it meant to reach a state.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    /// It had been reached in as few moves before.
    NoBetter,
    /// This is the shortest way to it so far.
    Better,
    /// Likewise, and the other side has been there: the two make a solution of this length.
    Meeting(u16),
}

impl<'a> Depths<'a> {
    pub(super) fn new(tiles: usize, budget: &'a Budget) -> Self {
        Self {
            tables: iter::repeat_with(Table::default).take(tiles).collect(),
            memory: budget.account(),
        }
    }

    /// Brings the entries of `states` into the cache.
    ///
    /// No read in this loop depends on another, so the processor waits for many of them at a time.
    pub(super) fn fetch(&self, states: impl Iterator<Item = State>) {
        let read = |state: State| {
            let table = &self.tables[usize::from(state.die())];
            table.slots.get(table.first_slot(state.flea_code())).map_or(0, |entry| entry.0)
        };
        black_box(states.map(read).fold(0, |all, word| all ^ word));
    }

    /// Records that `side` has reached `state` in `depth` moves.
    #[inline]
    pub(super) fn arrive(&mut self, state: State, side: Side, depth: u16) -> Result<Arrival, Stop> {
        let table = &mut self.tables[usize::from(state.die())];
        table.make_room(&mut self.memory)?;
        let code = state.flea_code();
        // Both sides' entries are in the same run of full slots, so one scan finds them both.
        let (mut arrival, mut own_slot) = (Arrival::Better, None);
        let mut slot = table.first_slot(code);
        while let entry = table.slots[slot]
            && entry != Entry::EMPTY
        {
            if entry.code() == code {
                match entry.is_of(code, side) {
                    true if entry.depth() <= depth => return Ok(Arrival::NoBetter),
                    true => own_slot = Some(slot),
                    false => arrival = Arrival::Meeting(depth + entry.depth()),
                }
            }
            slot = table.next_slot(slot);
        }
        table.len += usize::from(own_slot.is_none());
        table.slots[own_slot.unwrap_or(slot)] = Entry::new(code, side, depth);
        Ok(arrival)
    }

    /// The fewest moves in which `side` has reached `state`.
    pub(super) fn get(&self, state: State, side: Side) -> Option<u16> {
        let table = &self.tables[usize::from(state.die())];
        Some(table.slots[table.find(state.flea_code(), side)?].depth())
    }

    /// Marks `state` as expanded and gives its depth, unless it was expanded at that depth before.
    #[inline]
    pub(super) fn mark_expanded(&mut self, state: State, side: Side) -> Option<u16> {
        let table = &mut self.tables[usize::from(state.die())];
        let slot = table.find(state.flea_code(), side)?;
        let entry = table.slots[slot];
        table.slots[slot].0 |= Entry::EXPANDED;
        (entry.0 & Entry::EXPANDED == 0).then_some(entry.depth())
    }
}

/// What one side knows about one state. The table that it is in tells the die's tile.
///
/// ```text
/// bits   63..15      14     13         12..0
///        flea code   side   expanded   depth
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u64);

impl Entry {
    /// No [flea code](State::flea_code) is zero.
    const EMPTY: Self = Self(0);
    const EXPANDED: u64 = 1 << 13;
    const SIDE_SHIFT: u32 = 14;
    const CODE_SHIFT: u32 = 15;

    fn new(code: u64, side: Side, depth: u16) -> Self {
        debug_assert!(u64::from(depth) < Self::EXPANDED);
        Self(code << Self::CODE_SHIFT | (side as u64) << Self::SIDE_SHIFT | u64::from(depth))
    }

    fn code(self) -> u64 {
        self.0 >> Self::CODE_SHIFT
    }

    fn is_of(self, code: u64, side: Side) -> bool {
        self.0 >> Self::SIDE_SHIFT == code << 1 | side as u64
    }

    fn depth(self) -> u16 {
        (self.0 % Self::EXPANDED) as u16
    }
}

/// The entries of the states whose die is on one tile. At most three slots in four are full.
#[derive(Default)]
struct Table {
    slots: Vec<Entry>,
    len: usize,
}

impl Table {
    /// Where the scan for `code` starts: its Fibonacci hash, scaled to the number of slots.
    fn first_slot(&self, code: u64) -> usize {
        /// 2^64 divided by the golden ratio.
        const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
        let hash = code.wrapping_mul(MULTIPLIER);
        ((u128::from(hash) * self.slots.len() as u128) >> u64::BITS) as usize
    }

    fn next_slot(&self, slot: usize) -> usize {
        if slot + 1 == self.slots.len() { 0 } else { slot + 1 }
    }

    #[inline]
    fn find(&self, code: u64, side: Side) -> Option<usize> {
        let mut slot = self.first_slot(code);
        loop {
            match *self.slots.get(slot)? {
                entry if entry.is_of(code, side) => return Some(slot),
                Entry::EMPTY => return None,
                _ => slot = self.next_slot(slot),
            }
        }
    }

    #[inline]
    fn make_room(&mut self, memory: &mut Account) -> Result<(), Stop> {
        if 4 * self.len < 3 * self.slots.len() { Ok(()) } else { self.grow(memory) }
    }

    #[cold]
    fn grow(&mut self, memory: &mut Account) -> Result<(), Stop> {
        const FEWEST_SLOTS: usize = 16;
        let count = FEWEST_SLOTS.max(self.slots.len() * 7 / 4);
        let old = mem::replace(&mut self.slots, memory.filled(count, Entry::EMPTY)?);
        for &entry in old.iter().filter(|&&entry| entry != Entry::EMPTY) {
            let mut slot = self.first_slot(entry.code());
            while self.slots[slot] != Entry::EMPTY {
                slot = self.next_slot(slot);
            }
            self.slots[slot] = entry;
        }
        memory.release(&old);
        Ok(())
    }
}
