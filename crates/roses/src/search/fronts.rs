//! The counts of the labels that a beam has kept at each node.
//!
//! A narrow beam visits few of a large network's nodes, so only those get a list.

use grid_core::Stop;

use super::budget::Budget;
use super::counts::Counts;
use super::network::Node;

/// The list of every node that has none of its own. It stays empty.
const UNVISITED: u32 = 0;

pub(super) struct Fronts {
    /// For each node, an index into `lists`.
    list_of: Vec<u32>,
    lists: Vec<Vec<Counts>>,
}

impl Fronts {
    pub(super) fn new(nodes: usize, budget: &mut Budget) -> Result<Self, Stop> {
        Ok(Self { list_of: budget.filled(nodes, UNVISITED)?, lists: budget.filled(1, Vec::new())? })
    }

    #[inline]
    pub(super) fn get(&self, node: Node) -> &[Counts] {
        &self.lists[self.list_of[node as usize] as usize]
    }

    #[inline]
    pub(super) fn add(
        &mut self,
        node: Node,
        counts: Counts,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let list = &mut self.list_of[node as usize];
        if *list == UNVISITED {
            budget.push(&mut self.lists, Vec::new())?;
            *list = self.lists.len() as u32 - 1;
        }
        budget.push(&mut self.lists[*list as usize], counts)
    }

    pub(super) fn clear(&mut self, node: Node) {
        self.lists[self.list_of[node as usize] as usize].clear();
    }
}
