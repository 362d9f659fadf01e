//! Many short lists in one table.

use grid_core::Stop;

use super::budget::{Budget, bytes};

/// Lists that are written one after another, and numbered from zero.
pub(super) struct Lists<T> {
    /// Where each list starts, and where the last ends.
    starts: Vec<u32>,
    /// Those after the last start belong to the list that is not yet closed.
    pub(super) items: Vec<T>,
}

impl<T> Lists<T> {
    /// No lists yet, and room for `items` in all.
    pub(super) fn with_capacity(items: usize, budget: &mut Budget) -> Result<Self, Stop> {
        Ok(Self { starts: budget.filled(1, 0)?, items: budget.with_capacity(items)? })
    }

    /// Adds to the list that is not yet closed.
    pub(super) fn push(&mut self, item: T, budget: &mut Budget) -> Result<(), Stop> {
        budget.push(&mut self.items, item)
    }

    pub(super) fn close_list(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        budget.push(&mut self.starts, self.items.len() as u32)
    }

    #[inline]
    pub(super) fn get(&self, list: u32) -> &[T] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        bytes(&self.starts) + bytes(&self.items)
    }
}
