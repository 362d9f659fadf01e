//! A priority queue for small whole numbers: one stack for each, stored and handed out in batches.

use grid_core::Stop;

use super::budget::Budget;

/// The most items in a batch. Batches are all allocated at this size, so the memory of one that is
/// done with fits the next.
pub(super) const BATCH: usize = 128;

/// Items filed by key. The least key comes out first, and among equals the newest batch.
pub(super) struct Buckets<T> {
    /// For each key, its batches. None is empty.
    stacks: Vec<Vec<Vec<T>>>,
    /// The first stack that holds anything, if there is one.
    least: Option<usize>,
    len: usize,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self { stacks: Vec::new(), least: None, len: 0 }
    }
}

impl<T> Buckets<T> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn least_key(&self) -> Option<usize> {
        self.least
    }

    #[inline]
    pub(super) fn push(&mut self, key: usize, item: T, budget: &Budget) -> Result<(), Stop> {
        match self.stacks.get_mut(key).and_then(|stack| stack.last_mut()) {
            Some(batch) if batch.len() < BATCH => batch.push(item),
            _ => self.start_batch(key, item, budget)?,
        }
        self.len += 1;
        Ok(())
    }

    fn start_batch(&mut self, key: usize, item: T, budget: &Budget) -> Result<(), Stop> {
        if self.stacks.len() <= key {
            self.stacks.resize_with(key + 1, Vec::new);
        }
        let stack = &mut self.stacks[key];
        budget.reserve(stack, 1)?;
        let mut batch = budget.allocate(BATCH)?;
        batch.push(item);
        stack.push(batch);
        self.least = Some(self.least.map_or(key, |least| least.min(key)));
        Ok(())
    }

    /// The next batch, unless its key is above `limit`. It stays charged until it is freed.
    pub(super) fn pop_up_to(&mut self, limit: usize) -> Option<Vec<T>> {
        let least = self.least.filter(|&least| least <= limit)?;
        let batch = self.stacks[least].pop()?;
        self.len -= batch.len();
        self.least = (least..self.stacks.len()).find(|&key| !self.stacks[key].is_empty());
        Some(batch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_least_key_first() {
        let (mut buckets, budget) = (Buckets::default(), Budget::unlimited());
        for (key, item) in [(5, 'a'), (2, 'b'), (9, 'c'), (2, 'd')] {
            buckets.push(key, item, &budget).unwrap();
        }
        assert_eq!((buckets.len(), buckets.least_key()), (4, Some(2)));
        assert_eq!(String::from_iter(std::iter::from_fn(|| buckets.pop_up_to(5)).flatten()), "bda");
        assert_eq!((buckets.pop_up_to(8), buckets.pop_up_to(9)), (None, Some(vec!['c'])));
        assert_eq!((buckets.len(), buckets.least_key()), (0, None));
    }

    #[test]
    fn is_charged_for_its_items() {
        let (mut buckets, budget) = (Buckets::default(), Budget::unlimited());
        (0..10_000_u64).try_for_each(|item| buckets.push(1, item, &budget)).unwrap();
        assert!((90_000..99_000).contains(&budget.used()));
        std::iter::from_fn(|| buckets.pop_up_to(1)).for_each(|batch| budget.free(batch));
        assert!(budget.used() < 9_000);
    }
}
