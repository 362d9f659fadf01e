//! The branches that are still open, and the order in which they are explored.
//!
//! The branch with the weakest bound goes first, so the bound on the whole rises steadily. Among
//! equals the newest goes first, as it is the nearest to yielding a path.
//!
//! Large branches go two at a time, on two threads. Both start from the same task and their results
//! are merged in a fixed order, so the outcome depends neither on timing nor on the number of
//! cores.

use std::cmp::Reverse;
use std::{panic, thread};

use super::branch::{BYTES_PER_NODE, Branch, Explored};
use super::task::Task;

/// A branch with fewer nodes is over too soon to pay for a thread.
const NODES_FOR_A_THREAD: usize = 2000;

/// Sorted so that the weakest bound is last.
pub(super) struct Agenda(Vec<Branch>);

/// The weakest branch cannot be explored within the memory budget.
pub(super) struct OutOfMemory;

impl Agenda {
    pub(super) fn new(root: Branch) -> Self {
        Self(vec![root])
    }

    /// The weakest bound of an open branch, unless all are closed.
    pub(super) fn lower(&self) -> Option<u32> {
        self.0.last().map(Branch::lower)
    }

    /// Explores the weakest branch or two.
    pub(super) fn advance(&mut self, task: &mut Task) -> Result<(), OutOfMemory> {
        let Some(first) = self.0.pop() else { return Ok(()) };
        let free = task.memory.saturating_sub(self.0.iter().map(Branch::bytes).sum());
        // A gate can double a network, and each thread gets half of the memory.
        let suits_a_thread = |branch: &Branch| {
            (NODES_FOR_A_THREAD..free / BYTES_PER_NODE / 5).contains(&branch.nodes())
        };
        let second = self.0.pop_if(|second| suits_a_thread(&first) && suits_a_thread(second));

        let memory = if second.is_some() { free / 2 } else { free };
        let explore = |branch: Branch| {
            let mut task = Task { memory, ..task.clone() };
            (branch.explore(&mut task), task.best)
        };
        let results = thread::scope(|scope| {
            let second = second.map(|branch| scope.spawn(move || explore(branch)));
            let first = explore(first);
            let second =
                second.map(|thread| thread.join().unwrap_or_else(|p| panic::resume_unwind(p)));
            [Some(first), second]
        });

        let mut progress = Err(OutOfMemory);
        for (explored, best) in results.into_iter().flatten() {
            task.consider(&best);
            match explored {
                Explored::Into(branches) => {
                    self.0.extend(branches);
                    progress = Ok(());
                }
                Explored::OutOfMemory(branch) => self.0.push(branch),
            }
        }
        self.0.retain(|branch| branch.lower() <= task.limit);
        self.0.sort_by_key(|branch| Reverse(branch.lower()));
        progress
    }
}
