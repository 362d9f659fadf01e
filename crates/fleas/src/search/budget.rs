//! The memory that a search holds. Every table and queue is charged before it is allocated.

use std::mem;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use grid_core::{Limits, Stop};

/// A limit in bytes, and how much of it is in use.
pub(super) struct Budget {
    limits: Limits,
    used: AtomicUsize,
}

impl Budget {
    pub(super) fn new(limit: usize) -> Self {
        Self { limits: Limits::default().with_memory(limit), used: AtomicUsize::new(0) }
    }

    /// A budget that only the system can refuse.
    pub(super) fn unlimited() -> Self {
        Self::new(usize::MAX)
    }

    /// A budget for a task that frees all its memory before this budget is used again.
    pub(super) fn remainder(&self) -> Self {
        Self { limits: self.limits, used: self.used().into() }
    }

    /// An empty vector with room for `capacity` items, unless the limit or the system forbids it.
    ///
    /// A refusal ends the search, so its bytes are not credited back.
    pub(super) fn allocate<T>(&self, capacity: usize) -> Result<Vec<T>, Stop> {
        let (mut items, bytes) = (Vec::new(), charge::<T>(capacity));
        let used = self.used.fetch_add(bytes, Relaxed);
        self.limits.grant(used, bytes, || items.try_reserve_exact(capacity))?;
        Ok(items)
    }

    /// Makes room for `more` items in a vector that is new or came from this budget.
    pub(super) fn reserve<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
        if items.len() + more > items.capacity() {
            let mut larger = self.allocate(2 * (items.len() + more))?;
            larger.append(items);
            self.free(mem::replace(items, larger));
        }
        Ok(())
    }

    /// Frees a vector that is new or came from this budget.
    pub(super) fn free<T>(&self, items: Vec<T>) {
        self.used.fetch_sub(charge::<T>(items.capacity()), Relaxed);
    }

    pub(super) fn used(&self) -> usize {
        self.used.load(Relaxed)
    }
}

/// The bytes charged for `count` items. Tables that grow leave gaps in the heap, so the process
/// holds about an eighth more than it asked for.
fn charge<T>(count: usize) -> usize {
    let bytes = count * size_of::<T>();
    bytes + bytes / 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_to_pass_its_limit() {
        let budget = Budget::new(99);
        budget.free(budget.allocate::<u8>(88).unwrap());
        let _held = budget.allocate::<u64>(10).unwrap();
        assert!(budget.remainder().allocate::<u8>(8).is_ok());
        assert_eq!(budget.allocate::<u8>(9), Err(Stop::Memory { needed: 200 }));
    }

    #[test]
    fn reports_a_refusal_by_the_system() {
        let too_many = isize::MAX as usize;
        let refusal = Stop::Memory { needed: charge::<u8>(too_many) };
        assert_eq!(Budget::unlimited().allocate::<u8>(too_many), Err(refusal));
    }
}
