//! The counts of the labels that a beam has kept at each node.
//!
//! A narrow beam visits few of a large network's nodes, so only those get a list.

use grid_core::{Allocate, Stop};

use super::counts::Counts;
use super::network::Node;
use crate::search::quota::Quota;

/// The list of every node that has none of its own. It stays empty.
const UNVISITED: u32 = 0;

pub(crate) struct Fronts {
    /// For each node, an index into `lists`.
    list_of: Vec<u32>,
    lists: Vec<Vec<Counts>>,
}

impl Fronts {
    pub(crate) fn new(nodes: usize, quota: &mut Quota) -> Result<Self, Stop> {
        Ok(Self { list_of: quota.filled(nodes, UNVISITED)?, lists: quota.filled(1, Vec::new())? })
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> &[Counts] {
        &self.lists[self.list_of[node as usize] as usize]
    }

    #[inline]
    pub(crate) fn add(
        &mut self,
        node: Node,
        counts: Counts,
        quota: &mut Quota,
    ) -> Result<(), Stop> {
        let list = &mut self.list_of[node as usize];
        if *list == UNVISITED {
            quota.push(&mut self.lists, Vec::new())?;
            *list = self.lists.len() as u32 - 1;
        }
        quota.push(&mut self.lists[*list as usize], counts)
    }

    pub(crate) fn clear(&mut self, node: Node) {
        self.lists[self.list_of[node as usize] as usize].clear();
    }
}
