//! The states that a search has reached, and in how few moves from either end.
//!
//! A long search fills the memory with these tables, and would spend most of its time waiting for
//! them to reach the cache. So they are hash tables of our own, with linear probing: an entry is
//! small, and its place is known in advance, which lets many be fetched at once.

use std::{iter, mem};

use super::State;
use crate::{Account, Allocate, Budget, Side, Stop, prefetch};

/// Tells apart the states on one cell, and has spare bits for a *note* of the table's.
///
/// A note takes one bit more than a depth. That of a state's own code is zero.
pub trait Code: Copy + Eq + Send {
    /// The code of no state.
    const NONE: Self;

    /// This code with `note` in place of the one that it has.
    fn with_note(self, note: u16) -> Self;

    /// The note that it has.
    fn note(self) -> u16;

    /// A hash, of which the high bits are used.
    fn hash(self) -> u64;
}

/// A note is a depth, above one bit for the side.
fn note(side: Side, depth: u16) -> u16 {
    depth << 1 | side as u16
}

fn depth_in(note: u16) -> u16 {
    note >> 1
}

fn is_by(note: u16, side: Side) -> bool {
    note & 1 == side as u16
}

/// One hash table for each cell, so that growing never copies much at once.
pub struct Depths<'a, S: State> {
    tables: Vec<Table<S::Code>>,
    memory: Account<'a>,
}

/// What it meant to reach a state.
#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It had been reached in as few moves before.
    NoBetter,
    /// This is the shortest way to it so far.
    Better,
    /// Likewise, and the other side has been there: the two make a solution of this length.
    Meeting(u16),
}

impl<'a, S: State> Depths<'a, S> {
    /// Empty tables for so many `cells`.
    pub fn new(cells: usize, budget: &'a Budget) -> Self {
        let tables = iter::repeat_with(|| Table { slots: Vec::new(), len: 0 });
        Self { tables: tables.take(cells).collect(), memory: budget.account() }
    }

    /// Brings the entry of `state` into the cache.
    ///
    /// A scan often runs into the next line of the cache, so it brings that too.
    #[inline]
    pub(super) fn fetch(&self, state: S) {
        const LINE: usize = 64;
        let table = &self.tables[usize::from(state.cell())];
        let slot = table.first_slot(state.code());
        if cfg!(target_family = "wasm") {
            // WebAssembly has no prefetch, but reads that come close together overlap too.
            std::hint::black_box(table.slots.get(slot).copied());
        }
        let first = table.slots.as_ptr().wrapping_add(slot);
        prefetch(first);
        prefetch(first.wrapping_byte_add(LINE));
    }

    /// Records that `side` has reached `state` in `depth` moves.
    #[inline(always)]
    pub fn arrive(&mut self, state: S, side: Side, depth: u16) -> Result<Arrival, Stop> {
        let (table, code) = (&mut self.tables[usize::from(state.cell())], state.code());
        table.make_room(&mut self.memory)?;
        // Both sides' entries are in the same run of full slots, so one scan finds them both.
        let (mut arrival, mut own_slot) = (Arrival::Better, None);
        let mut slot = table.first_slot(code);
        while let entry = table.slots[slot]
            && entry != Code::NONE
        {
            if entry.with_note(0) == code {
                match is_by(entry.note(), side) {
                    true if depth_in(entry.note()) <= depth => return Ok(Arrival::NoBetter),
                    true => own_slot = Some(slot),
                    false => arrival = Arrival::Meeting(depth + depth_in(entry.note())),
                }
            }
            slot = table.next_slot(slot);
        }
        table.len += usize::from(own_slot.is_none());
        debug_assert_eq!(depth_in(code.with_note(note(side, depth)).note()), depth);
        table.slots[own_slot.unwrap_or(slot)] = code.with_note(note(side, depth));
        Ok(arrival)
    }

    /// The fewest moves in which `side` has reached `state`.
    pub fn get(&self, state: S, side: Side) -> Option<u16> {
        let (table, code) = (&self.tables[usize::from(state.cell())], state.code());
        let mut slot = table.first_slot(code);
        loop {
            let entry = *table.slots.get(slot).filter(|&&entry| entry != Code::NONE)?;
            if entry.with_note(0) == code && is_by(entry.note(), side) {
                return Some(depth_in(entry.note()));
            }
            slot = table.next_slot(slot);
        }
    }
}

/// The entries of the states on one cell, each a code with a note. At most three slots in four are full.
struct Table<C> {
    slots: Vec<C>,
    len: usize,
}

impl<C: Code> Table<C> {
    /// Where the scan for `code` starts: its hash, scaled to the number of slots.
    fn first_slot(&self, code: C) -> usize {
        if cfg!(target_pointer_width = "32") {
            // Here a product of 128 bits is a call, and the high half of the hash is enough.
            return (((code.hash() >> u32::BITS) * self.slots.len() as u64) >> u32::BITS) as usize;
        }
        ((u128::from(code.hash()) * self.slots.len() as u128) >> u64::BITS) as usize
    }

    fn next_slot(&self, slot: usize) -> usize {
        if slot + 1 == self.slots.len() { 0 } else { slot + 1 }
    }

    #[inline]
    fn make_room(&mut self, memory: &mut Account) -> Result<(), Stop> {
        if 4 * self.len < 3 * self.slots.len() { Ok(()) } else { self.grow(memory) }
    }

    #[cold]
    fn grow(&mut self, memory: &mut Account) -> Result<(), Stop> {
        const FEWEST_SLOTS: usize = 16;
        let count = FEWEST_SLOTS.max(self.slots.len() * 7 / 4);
        let old = mem::replace(&mut self.slots, memory.filled(count, C::NONE)?);
        for &entry in old.iter().filter(|&&entry| entry != C::NONE) {
            let mut slot = self.first_slot(entry.with_note(0));
            while self.slots[slot] != C::NONE {
                slot = self.next_slot(slot);
            }
            self.slots[slot] = entry;
        }
        memory.release(&old);
        Ok(())
    }
}
