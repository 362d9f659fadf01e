//! A priority queue for small whole numbers, which never moves what it holds.

use crate::{Account, Allocate, Budget, Stop};

/// The most items in a batch. All are allocated at this size, so the memory of one fits the next.
const BATCH: usize = 128;

/// Items filed by key. Of those with one key, the newest come out first.
///
/// ```
/// use grid_core::{Buckets, Budget};
///
/// let budget = Budget::unlimited();
/// let mut buckets = Buckets::new(&budget);
/// for (key, item) in [(5, 'a'), (2, 'b'), (2, 'c')] {
///     buckets.push(key, item).unwrap();
/// }
/// assert_eq!(buckets.pop_batch(4), Some(vec!['b', 'c']));
/// assert_eq!((buckets.pop_batch(4), buckets.least_key()), (None, Some(5)));
/// ```
#[derive(Debug)]
pub struct Buckets<'budget, T> {
    /// For each key, its batches. All but the last are full, and none is empty.
    stacks: Vec<Vec<Vec<T>>>,
    least: Option<usize>,
    len: usize,
    memory: Account<'budget>,
}

impl<'budget, T> Buckets<'budget, T> {
    /// An empty queue, which grows within `budget`.
    pub fn new(budget: &'budget Budget) -> Self {
        Self { stacks: Vec::new(), least: None, len: 0, memory: budget.account() }
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The least key of any item.
    pub fn least_key(&self) -> Option<usize> {
        self.least
    }

    /// Files `item` under `key`.
    #[inline(always)]
    pub fn push(&mut self, key: usize, item: T) -> Result<(), Stop> {
        match self.stacks.get_mut(key).and_then(|stack| stack.last_mut()) {
            Some(batch) if batch.len() < BATCH => batch.push(item),
            _ => self.start_batch(key, item)?,
        }
        self.len += 1;
        Ok(())
    }

    #[cold]
    fn start_batch(&mut self, key: usize, item: T) -> Result<(), Stop> {
        while self.stacks.len() <= key {
            self.memory.push(&mut self.stacks, Vec::new())?;
        }
        let mut batch = self.memory.with_capacity(BATCH)?;
        batch.push(item);
        self.memory.push(&mut self.stacks[key], batch)?;
        self.least = Some(self.least.map_or(key, |least| least.min(key)));
        Ok(())
    }

    /// The newest batch of the items that have the least key, unless that key is above `limit`.
    pub fn pop_batch(&mut self, limit: usize) -> Option<Vec<T>> {
        let key = self.least.filter(|&least| least <= limit)?;
        let batch = self.stacks[key].pop()?;
        self.len -= batch.len();
        self.least = (key..self.stacks.len()).find(|&key| !self.stacks[key].is_empty());
        self.memory.release(&batch);
        Some(batch)
    }
}
