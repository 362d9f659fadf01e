//! Many short lists in one table.

use grid_core::{Allocate, Stop};

use crate::search::quota::{Quota, bytes};

/// Lists that are written one after another, and numbered from zero.
pub(crate) struct Lists<T> {
    /// Where each list starts, and where the last ends.
    starts: Vec<u32>,
    /// Those after the last start belong to the list that is not yet closed.
    pub(crate) items: Vec<T>,
}

impl<T> Lists<T> {
    /// No lists yet, and room for `items` in all.
    pub(crate) fn with_capacity(items: usize, quota: &mut Quota) -> Result<Self, Stop> {
        Ok(Self { starts: quota.filled(1, 0)?, items: quota.with_capacity(items)? })
    }

    /// Adds to the list that is not yet closed.
    pub(crate) fn push(&mut self, item: T, quota: &mut Quota) -> Result<(), Stop> {
        quota.push(&mut self.items, item)
    }

    pub(crate) fn close_list(&mut self, quota: &mut Quota) -> Result<(), Stop> {
        quota.push(&mut self.starts, self.items.len() as u32)
    }

    #[inline]
    pub(crate) fn get(&self, list: u32) -> &[T] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }

    pub(crate) fn bytes(&self) -> usize {
        bytes(&self.starts) + bytes(&self.items)
    }
}
