//! The time and memory that a search may still spend.

use std::cell::Cell;
use std::collections::TryReserveError;

use grid_core::{Interrupt, Stop};

/// Every large allocation goes through this, so that too much is a [`Stop`] and never an abort.
pub(super) struct Budget<'cancel> {
    interrupt: Interrupt<'cancel>,
    memory: usize,
    used: Cell<usize>,
}

impl<'cancel> Budget<'cancel> {
    pub(super) fn new(interrupt: Interrupt<'cancel>, memory: usize) -> Self {
        Self { interrupt, memory, used: Cell::new(0) }
    }

    /// Fails if the time is up or the search is cancelled.
    pub(super) fn check_clock(&self) -> Result<(), Stop> {
        self.interrupt.check()
    }

    /// An account for allocations that are freed together.
    pub(super) fn account(&self) -> Account<'_> {
        Account { memory: self.memory, used: &self.used, held: 0 }
    }
}

/// The memory that one part of the search holds. It returns to the [`Budget`] when this is dropped.
pub(super) struct Account<'budget> {
    memory: usize,
    used: &'budget Cell<usize>,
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
        let needed = self.used.get().saturating_add(new);
        if needed > self.memory || allocate().is_err() {
            return Err(Stop::Memory { needed });
        }
        self.used.set(needed - old);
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

    /// Frees a vector that [`vec`](Self::vec) made.
    pub(super) fn free<T>(&mut self, items: Vec<T>) {
        let bytes = items.capacity() * size_of::<T>();
        self.used.set(self.used.get() - bytes);
        self.held -= bytes;
    }
}

impl Drop for Account<'_> {
    fn drop(&mut self) {
        self.used.set(self.used.get() - self.held);
    }
}
