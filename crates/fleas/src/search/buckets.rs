//! A priority queue for small whole numbers: one stack for each.

/// Items filed by key. The least key comes out first, and among equals the newest.
pub(super) struct Buckets<T> {
    stacks: Vec<Vec<T>>,
    /// The first stack that holds anything, if there is one.
    least: Option<usize>,
    len: usize,
}

impl<T> Buckets<T> {
    pub(super) fn new() -> Self {
        Self { stacks: Vec::new(), least: None, len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn least_key(&self) -> Option<usize> {
        self.least
    }

    pub(super) fn push(&mut self, key: usize, item: T) {
        if self.stacks.len() <= key {
            self.stacks.resize_with(key + 1, Vec::new);
        }
        self.stacks[key].push(item);
        self.least = Some(self.least.map_or(key, |least| least.min(key)));
        self.len += 1;
    }

    /// The next item, unless its key is above `limit`.
    pub(super) fn pop_up_to(&mut self, limit: usize) -> Option<T> {
        let least = self.least.filter(|&least| least <= limit)?;
        let item = self.stacks[least].pop();
        self.len -= 1;
        if self.stacks[least].is_empty() {
            self.stacks[least].shrink_to(KEPT_ITEMS);
            self.least = (least..self.stacks.len()).find(|&key| !self.stacks[key].is_empty());
        }
        item
    }

    /// The memory held.
    pub(super) fn bytes(&self) -> usize {
        self.stacks.iter().map(|stack| stack.capacity() * size_of::<T>()).sum()
    }
}

/// An emptied stack gives back its memory but for this many items, as it may soon be used again.
const KEPT_ITEMS: usize = 256;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_newest_item_of_the_least_key() {
        let mut buckets = Buckets::new();
        for (key, item) in [(5, 'a'), (2, 'b'), (9, 'c'), (2, 'd')] {
            buckets.push(key, item);
        }
        assert_eq!((buckets.len(), buckets.least_key()), (4, Some(2)));
        assert_eq!(std::iter::from_fn(|| buckets.pop_up_to(5)).collect::<String>(), "dba");
        assert_eq!((buckets.pop_up_to(8), buckets.pop_up_to(9)), (None, Some('c')));
        assert_eq!((buckets.len(), buckets.least_key()), (0, None));
    }

    #[test]
    fn counts_its_memory_and_gives_it_back() {
        let mut buckets = Buckets::new();
        (0..10_000_u64).for_each(|item| buckets.push(1, item));
        assert!((80_000..=160_000).contains(&buckets.bytes()));
        while buckets.pop_up_to(1).is_some() {}
        assert!(buckets.bytes() < 8_000);
    }
}
