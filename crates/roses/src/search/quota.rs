//! The part of the budget that a piece of the search may use, and a count of the work that it does.

use std::sync::atomic::{AtomicU64, Ordering};

use grid_core::{Allocate, Budget, Stop};

/// Every table that grows with the garden is allocated through a quota, which charges its capacity.
///
/// A function takes its own copy, so what it allocates is forgiven when it returns. A caller that
/// keeps a result goes on with a quota that is [`holding`](Self::holding) it. Two threads thus share
/// no count of memory, and what fits on one never depends on how far the other has got.
#[derive(Clone, Copy)]
pub(crate) struct Quota<'search> {
    pub(crate) budget: &'search Budget<'search>,
    memory_used: usize,
    /// The number of jobs that share the free memory equally, this one included. Charging each byte
    /// this many times keeps a job within its share.
    jobs: usize,
    /// The tiles visited and the labels considered, in units of about equal time.
    work: &'search AtomicU64,
    /// The time limit is ignored until the work comes to this.
    grace_until: u64,
}

impl<'search> Quota<'search> {
    pub(crate) fn new(budget: &'search Budget, work: &'search AtomicU64) -> Self {
        Self { budget, memory_used: 0, jobs: 1, work, grace_until: 0 }
    }

    /// This quota, less `bytes` that something else holds.
    pub(crate) fn holding(self, bytes: usize) -> Self {
        Self { memory_used: self.memory_used + self.jobs * bytes, ..self }
    }

    /// Whether `bytes` more are within the limit.
    pub(crate) fn has_room_for(mut self, bytes: usize) -> Result<bool, Stop> {
        Ok(self.budget.if_it_fits(self.grow(0, bytes, || Ok::<_, ()>(())))?.is_some())
    }

    /// This quota, but the next so much `work` is done even if the time is up.
    pub(crate) fn with_grace(self, work: u64) -> Self {
        Self { grace_until: self.work() + work, ..self }
    }

    /// The work that may still be done once the time is up.
    pub(crate) fn grace(&self) -> u64 {
        self.grace_until.saturating_sub(self.work())
    }

    /// Runs two long jobs, [side by side](Budget::join) if there are threads for that.
    ///
    /// Each gets half of the free memory and its own count of work, so neither can affect the other.
    pub(crate) fn join<A: Send, B: Send>(
        self,
        first: impl FnOnce(Quota) -> A + Send,
        second: impl FnOnce(Quota) -> B + Send,
    ) -> (A, B) {
        let works = [AtomicU64::new(0), AtomicU64::new(0)];
        let [one, other] = works.each_ref().map(|work| Quota {
            work,
            jobs: 2 * self.jobs,
            grace_until: self.grace(),
            ..self
        });
        let results = self.budget.join(true, || first(one), || second(other));
        self.count(works.map(AtomicU64::into_inner).iter().sum());
        results
    }

    /// The work counted so far, through any copy of this quota.
    pub(crate) fn work(&self) -> u64 {
        self.work.load(Ordering::Relaxed)
    }

    /// Counts `work`, without a look at the clock.
    pub(crate) fn count(&self, work: u64) {
        self.work.fetch_add(work, Ordering::Relaxed);
    }

    /// Counts `work`, and fails if there is a reason to stop.
    pub(crate) fn spend(&self, work: usize) -> Result<(), Stop> {
        self.count(work as u64);
        self.check_clock()
    }

    /// Fails if the search is cancelled, or its time is up and its grace is spent.
    pub(crate) fn check_clock(&self) -> Result<(), Stop> {
        match self.budget.check() {
            Err(Stop::Time) if self.grace() > 0 => Ok(()),
            checked => checked,
        }
    }
}

impl Allocate for Quota<'_> {
    fn grow<E>(
        &mut self,
        old: usize,
        new: usize,
        allocate: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), Stop> {
        self.budget.grant(self.memory_used, new.saturating_mul(self.jobs), allocate)?;
        *self = self.holding(new - old);
        Ok(())
    }
}

/// The memory that `table` holds.
pub(crate) fn bytes<T>(table: &Vec<T>) -> usize {
    table.capacity() * size_of::<T>()
}
