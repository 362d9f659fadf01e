//! The time and memory that a search may still spend.

use std::cell::Cell;
use std::collections::TryReserveError;

use grid_core::{Interrupt, Limits, Stop};

/// No step of a loop takes much over a microsecond, so the clock is read every millisecond or so.
const STEPS_PER_CHECK: usize = 1 << 10;

/// Every large allocation goes through this, so that too much is a [`Stop`] and never an abort.
pub(super) struct Budget<'cancel> {
    interrupt: Interrupt<'cancel>,
    limits: Limits,
    used: Cell<usize>,
    /// The last request for memory that was refused.
    refusal: Cell<Option<Stop>>,
}

impl<'cancel> Budget<'cancel> {
    pub(super) fn new(interrupt: Interrupt<'cancel>, limits: Limits) -> Self {
        Self { interrupt, limits, used: Cell::new(0), refusal: Cell::new(None) }
    }

    /// A refusal of memory, if the search may not go on after one.
    pub(super) fn fatal_refusal(&self) -> Option<Stop> {
        self.refusal.get().filter(|_| self.limits.is_all_or_nothing())
    }

    /// Fails if the time is up, the search is cancelled, or a refusal has ended it.
    pub(super) fn check_clock(&self) -> Result<(), Stop> {
        self.fatal_refusal().map_or_else(|| self.interrupt.check(), Err)
    }

    /// Does [`check_clock`](Self::check_clock) once in so many steps of a loop.
    #[inline]
    pub(super) fn check_clock_at(&self, step: usize) -> Result<(), Stop> {
        if step.is_multiple_of(STEPS_PER_CHECK) { self.check_clock() } else { Ok(()) }
    }

    /// An account for allocations that are freed together.
    pub(super) fn account(&self) -> Account<'_> {
        Account { budget: self, held: 0 }
    }
}

/// The memory that one part of the search holds. It returns to the [`Budget`] when this is dropped.
pub(super) struct Account<'budget> {
    budget: &'budget Budget<'budget>,
    held: usize,
}

impl Account<'_> {
    /// Lets `allocate` replace a block of `old` bytes by one of `new` bytes, if both fit at once.
    pub(super) fn grow(
        &mut self,
        old: usize,
        new: usize,
        allocate: impl FnOnce() -> Result<(), TryReserveError>,
    ) -> Result<(), Stop> {
        let Budget { limits, used, refusal, .. } = self.budget;
        limits.grant(used.get(), new, allocate).inspect_err(|&stop| refusal.set(Some(stop)))?;
        used.set(used.get() + new - old);
        self.held += new - old;
        Ok(())
    }

    /// An empty vector with room for `capacity` items.
    pub(super) fn vec<T>(&mut self, capacity: usize) -> Result<Vec<T>, Stop> {
        let mut items = Vec::new();
        self.grow(0, capacity.saturating_mul(size_of::<T>()), || {
            items.try_reserve_exact(capacity)
        })?;
        Ok(items)
    }

    /// A vector of `length` copies of `item`.
    pub(super) fn filled<T: Clone>(&mut self, length: usize, item: T) -> Result<Vec<T>, Stop> {
        let mut items = self.vec(length)?;
        items.resize(length, item);
        Ok(items)
    }

    /// Appends `item` to a vector that is empty or has only ever grown in this way.
    pub(super) fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Stop> {
        if items.len() == items.capacity() {
            let (old, more) = (size_of_val(&items[..]), items.len() + 1);
            self.grow(old, old + more * size_of::<T>(), || items.try_reserve_exact(more))?;
        }
        items.push(item);
        Ok(())
    }

    /// Frees a vector that [`vec`](Self::vec) made.
    pub(super) fn free<T>(&mut self, items: Vec<T>) {
        let bytes = items.capacity() * size_of::<T>();
        self.budget.used.update(|used| used - bytes);
        self.held -= bytes;
    }
}

impl Drop for Account<'_> {
    fn drop(&mut self) {
        self.budget.used.update(|used| used - self.held);
    }
}
