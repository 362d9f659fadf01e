//! A priority queue for small keys, which never moves what it holds.

use grid_core::Stop;

use super::budget::Account;

/// Items by key. Each key has a stack of blocks, and every block but the last is full.
pub(super) struct Buckets<'a, T> {
    by_key: Vec<Vec<Vec<T>>>,
    memory: Account<'a>,
}

impl<'a, T> Buckets<'a, T> {
    const BLOCK: usize = 256;

    pub(super) fn new(memory: Account<'a>) -> Self {
        Self { by_key: Vec::new(), memory }
    }

    #[inline]
    pub(super) fn push(&mut self, key: usize, item: T) -> Result<(), Stop> {
        while key >= self.by_key.len() {
            self.memory.push(&mut self.by_key, Vec::new())?;
        }
        match self.by_key[key].last_mut() {
            Some(block) if block.len() < Self::BLOCK => block.push(item),
            _ => {
                let mut block = self.memory.vec(Self::BLOCK)?;
                block.push(item);
                self.memory.push(&mut self.by_key[key], block)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn pop(&mut self, key: usize) -> Option<T> {
        let blocks = &mut self.by_key[key];
        let item = blocks.last_mut()?.pop();
        if let Some(emptied) = blocks.pop_if(|block| block.is_empty()) {
            self.memory.free(emptied);
        }
        item
    }

    /// The least key, and the number of items that have it.
    pub(super) fn least(&self) -> Option<(usize, usize)> {
        self.by_key.iter().enumerate().find_map(|(key, blocks)| {
            let (last, full) = blocks.split_last()?;
            Some((key, full.len() * Self::BLOCK + last.len()))
        })
    }
}
