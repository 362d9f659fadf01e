//! Tables that are charged to a [`Budget`] before they are allocated.

use std::sync::atomic::Ordering::Relaxed;

use crate::{Budget, Stop};

/// A source of vectors for which too much memory is a [`Stop`], and never an abort.
///
/// A vector that is passed in must be new, or have come from the same source.
pub trait Allocate {
    /// Lets `allocate` replace a block of `old` bytes by one of `new` bytes, if both fit at once.
    fn grow<E>(
        &mut self,
        old: usize,
        new: usize,
        allocate: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), Stop>;

    /// An empty vector with room for `capacity` items.
    fn with_capacity<T>(&mut self, capacity: usize) -> Result<Vec<T>, Stop> {
        let mut items = Vec::new();
        enlarge(self, &mut items, capacity)?;
        Ok(items)
    }

    /// A vector of `len` copies of `item`.
    fn filled<T: Clone>(&mut self, len: usize, item: T) -> Result<Vec<T>, Stop> {
        let mut items = self.with_capacity(len)?;
        items.resize(len, item);
        Ok(items)
    }

    /// Makes room for `more` items. A vector that has to grow at least doubles.
    #[inline]
    fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        const LEAST_GROWTH: usize = 4;
        if items.capacity() - items.len() < more {
            enlarge(self, items, items.capacity().max(more).max(LEAST_GROWTH))?;
        }
        Ok(())
    }

    /// Appends `item`.
    #[inline]
    fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Stop> {
        if items.len() == items.capacity() {
            self.reserve(items, 1)?;
        }
        items.push(item);
        Ok(())
    }
}

/// Raises the capacity of `items` by `more`.
#[cold]
fn enlarge<T>(
    memory: &mut (impl Allocate + ?Sized),
    items: &mut Vec<T>,
    more: usize,
) -> Result<(), Stop> {
    let capacity = items.capacity().saturating_add(more);
    let [old, new] = [items.capacity(), capacity].map(|len| len.saturating_mul(size_of::<T>()));
    memory.grow(old, new, || items.try_reserve_exact(capacity - items.len()))
}

/// The memory that one part of a search holds. It returns to the [`Budget`] when this is dropped.
#[derive(Debug)]
pub struct Account<'budget> {
    budget: &'budget Budget<'budget>,
    held: usize,
}

impl Budget<'_> {
    /// An account for tables that are freed together.
    pub fn account(&self) -> Account<'_> {
        Account { budget: self, held: 0 }
    }
}

impl Account<'_> {
    /// Stops charging for a vector from this account, which is about to be dropped.
    pub fn release<T>(&mut self, items: &Vec<T>) {
        self.refund(charge(items.capacity() * size_of::<T>()));
    }

    fn refund(&mut self, bytes: usize) {
        self.budget.refund(bytes);
        self.held -= bytes;
    }
}

impl Allocate for Account<'_> {
    fn grow<E>(
        &mut self,
        old: usize,
        new: usize,
        allocate: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), Stop> {
        // The charge comes first, so that two threads cannot both be granted the last of the memory.
        // Capping it keeps the count from overflowing, and no system grants as much.
        let (old, new) = (charge(old), charge(new).min(usize::MAX / 2));
        let used = self.budget.used.fetch_add(new, Relaxed);
        self.held += new;
        let granted = self.budget.grant(used, new, allocate);
        self.refund(if granted.is_ok() { old } else { new });
        granted
    }
}

impl Drop for Account<'_> {
    fn drop(&mut self) {
        self.refund(self.held);
    }
}

/// Tables that grow leave gaps in the heap, so a process holds about an eighth more than it asks for.
fn charge(bytes: usize) -> usize {
    bytes.saturating_add(bytes / 8)
}
