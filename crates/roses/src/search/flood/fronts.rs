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
    /// Those past the first `used` are left from earlier searches, and save allocating more.
    lists: Vec<Vec<Counts>>,
    used: usize,
}

impl Fronts {
    pub(crate) fn new(nodes: usize, quota: &mut Quota) -> Result<Self, Stop> {
        Ok(Self {
            list_of: quota.filled(nodes, UNVISITED)?,
            lists: quota.filled(1, Vec::new())?,
            used: 1,
        })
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
            match self.lists.get_mut(self.used) {
                Some(left_over) => left_over.clear(),
                None => quota.push(&mut self.lists, Vec::new())?,
            }
            *list = self.used as u32;
            self.used += 1;
        }
        quota.push(&mut self.lists[*list as usize], counts)
    }

    /// Forgets all the counts, given every node that has any.
    pub(crate) fn clear(&mut self, nodes: impl Iterator<Item = Node>) {
        nodes.for_each(|node| self.list_of[node as usize] = UNVISITED);
        self.used = 1;
    }
}
