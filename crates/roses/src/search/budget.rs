//! The time and memory that a piece of the search may use, and a count of the work that it does.

use std::sync::atomic::{AtomicU64, Ordering};

use grid_core::{Interrupt, Limits, Stop};

/// Every table that grows with the garden is allocated through a budget, which charges its capacity.
///
/// A function takes its own copy, so what it allocates is forgiven when it returns. A caller that
/// keeps a result goes on with a budget that is [`holding`](Self::holding) it.
#[derive(Clone, Copy)]
pub(super) struct Budget<'search> {
    interrupt: Interrupt<'search>,
    /// The plots settled and the labels considered.
    work: &'search AtomicU64,
    limits: Limits,
    memory_used: usize,
}

impl<'search> Budget<'search> {
    pub(super) fn new(
        interrupt: Interrupt<'search>,
        work: &'search AtomicU64,
        limits: Limits,
    ) -> Self {
        Self { interrupt, work, limits, memory_used: 0 }
    }

    /// Whether a search that ends with `stop` gives no bounds and no path.
    pub(super) fn discards_everything(&self, stop: Stop) -> bool {
        matches!(stop, Stop::Memory { .. }) && self.limits.is_all_or_nothing()
    }

    /// Forgives a step for not fitting in memory, if the search may go on another way.
    pub(super) fn ignore_lack_of_memory(&self, step: Result<(), Stop>) -> Result<(), Stop> {
        match step {
            Err(Stop::Memory { .. }) if !self.limits.is_all_or_nothing() => Ok(()),
            step => step,
        }
    }

    /// Fails unless `bytes` more would be within the limit.
    pub(super) fn check_room_for(&self, bytes: usize) -> Result<(), Stop> {
        self.limits.grant(self.memory_used, bytes, || Ok(()))
    }

    /// This budget with a count of its own, so that two threads do not see each other's work.
    pub(super) fn counting_in(self, work: &'search AtomicU64) -> Self {
        Self { work, ..self }
    }

    /// This budget, less `bytes` that something else holds.
    pub(super) fn holding(self, bytes: usize) -> Self {
        Self { memory_used: self.memory_used + bytes, ..self }
    }

    pub(super) fn free_memory(&self) -> usize {
        self.limits.memory().saturating_sub(self.memory_used)
    }

    /// The work counted so far, through any copy of this budget.
    pub(super) fn work(&self) -> u64 {
        self.work.load(Ordering::Relaxed)
    }

    /// Counts `work`, and looks at the clock.
    pub(super) fn spend(&self, work: usize) -> Result<(), Stop> {
        self.work.fetch_add(work as u64, Ordering::Relaxed);
        self.interrupt.check()
    }

    pub(super) fn with_capacity<T>(&mut self, capacity: usize) -> Result<Vec<T>, Stop> {
        let mut table = Vec::new();
        self.grow(&mut table, capacity)?;
        Ok(table)
    }

    pub(super) fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>, Stop> {
        let mut table = self.with_capacity(len)?;
        table.resize(len, value);
        Ok(table)
    }

    #[inline]
    pub(super) fn push<T>(&mut self, table: &mut Vec<T>, value: T) -> Result<(), Stop> {
        if table.len() == table.capacity() {
            self.grow(table, table.len().max(4))?;
        }
        table.push(value);
        Ok(())
    }

    /// Adds room for `more` entries to a full table. Moving it takes both the old and the new size.
    #[cold]
    fn grow<T>(&mut self, table: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        let added = more * size_of::<T>();
        self.limits
            .grant(self.memory_used, bytes(table) + added, || table.try_reserve_exact(more))?;
        self.memory_used += added;
        Ok(())
    }
}

/// The memory that `table` holds.
pub(super) fn bytes<T>(table: &Vec<T>) -> usize {
    table.capacity() * size_of::<T>()
}
