//! One step of a round: what it is to do, and the states that it takes and gives.

use super::Estimate;
use crate::Side;

/// A state that a side has reached, on its way to the shard that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Node<State> {
    pub(super) state: State,
    pub(super) depth: u16,
    pub(super) key: u16,
    /// The first round that it matters to: its depth and a lower bound on the rest of the way.
    pub(super) round: u16,
}

impl<State> Node<State> {
    #[inline]
    pub(super) fn new(state: State, depth: u16, Estimate { rest, lead }: Estimate) -> Self {
        Self { state, depth, key: (2 * depth).wrapping_add_signed(lead), round: depth + rest }
    }
}

/// A state that is yet to be expanded, and its depth.
///
/// One in some hundreds is then reached in fewer moves, and is queued again. It costs less to expand
/// that one twice than to look up every one.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(super) struct Queued<State>(pub(super) State, pub(super) u16);

/// What both shards are to do in one step.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) side: Side,
    /// The highest key to expand.
    pub(super) key: usize,
    /// A state of a higher key is of no use.
    pub(super) highest_useful_key: usize,
    /// The most batches to expand.
    pub(super) batches: usize,
    /// The length that this round asks about.
    pub(super) length: usize,
    /// Only a solution shorter than this is of any use.
    pub(super) to_beat: u16,
}

impl Step {
    /// Whether `node` may be on a better solution that this search has to see.
    #[inline(always)]
    pub(super) fn has_use_for<State>(&self, node: &Node<State>) -> bool {
        (node.round < self.to_beat) & (usize::from(node.key) <= self.highest_useful_key)
    }
}
