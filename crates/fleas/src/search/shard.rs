//! Half of a search: the states whose die is on one colour of the chequerboard.
//!
//! Every move changes the die's colour. So a shard passes all that it reaches to the other shard,
//! and the two share no table and have about equal work. They can take their steps one after the
//! other or on a thread each, with the same result.

use std::{array, mem};

use grid_core::{Account, Allocate, Buckets, Budget, Side, Stop};

use super::Space;
use super::depths::{Arrival, Depths};
use super::state::State;
use super::walk::WalkBounds;

/// The nodes whose entries are [fetched](Depths::fetch) at once.
const FETCHED_TOGETHER: usize = 128;

/// A state that a side has reached, on its way to the shard that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Node {
    state: State,
    depth: u16,
    key: u16,
    /// The first round that it matters to: its depth and a lower bound on the rest of the way.
    round: u16,
}

impl Node {
    /// [`Side`] explains the key.
    #[inline]
    pub(super) fn new(
        space: &Space,
        state: State,
        side: Side,
        depth: u16,
        walks: WalkBounds,
    ) -> Self {
        let WalkBounds { ahead, behind } = walks;
        let (key, rest) = match side {
            Side::Forwards => (2 * depth + ahead - behind, ahead.max(space.sweeps.bound(state))),
            Side::Backwards => (2 * depth + behind - ahead, behind),
        };
        Self { state, depth, key, round: depth + rest }
    }
}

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

/// The states that one side has yet to expand.
pub(super) struct Frontier<'a> {
    /// Those that matter to this round, by key.
    pub(super) ready: Buckets<'a, State>,
    /// The others with their keys, by the first round that they matter to.
    pub(super) waiting: Buckets<'a, (State, u16)>,
}

impl Frontier<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.waiting.is_empty()
    }
}

/// Which of a shard's frontiers `side` works on in the round for `length`.
///
/// Every move changes the die's colour, so the tile that a game ends on decides whether its length
/// is odd or even. The backward side keeps the two kinds apart, and a round needs only one of them.
fn frontier_index(side: Side, length: usize) -> usize {
    match side {
        Side::Forwards => 0,
        Side::Backwards => 1 + length % 2,
    }
}

pub(super) struct Shard<'a> {
    space: &'a Space,
    pub(super) depths: Depths<'a>,
    frontiers: [Frontier<'a>; 3],
    /// Before a step, the nodes from the other shard. After it, the nodes for the other shard.
    pub(super) in_transit: Vec<Node>,
    /// Pays for the growth of those lists, which the shards swap.
    memory: Account<'a>,
    /// The shortest solution seen in the last step: its length, and where the sides met.
    pub(super) meeting: Option<(u16, State)>,
    pub(super) expanded: usize,
}

impl<'a> Shard<'a> {
    pub(super) fn new(space: &'a Space, budget: &'a Budget) -> Self {
        Self {
            space,
            depths: Depths::new(space.neighbours.tiles(), budget),
            frontiers: array::from_fn(|_| Frontier {
                ready: Buckets::new(budget),
                waiting: Buckets::new(budget),
            }),
            in_transit: Vec::new(),
            memory: budget.account(),
            meeting: None,
            expanded: 0,
        }
    }

    /// The frontiers of `side`, for even and odd lengths alike.
    pub(super) fn frontiers(&self, side: Side) -> &[Frontier<'a>] {
        &self.frontiers[frontier_index(side, 0)..=frontier_index(side, 1)]
    }

    /// The least key that `side` has ready for the round for `length`.
    pub(super) fn least_key(&self, side: Side, length: usize) -> Option<usize> {
        self.frontiers[frontier_index(side, length)].ready.least_key()
    }

    /// Takes in the nodes in transit, and expands states to make the next ones.
    pub(super) fn run(&mut self, step: Step) -> Result<(), Stop> {
        let mut nodes = mem::take(&mut self.in_transit);
        for few in nodes.chunks(FETCHED_TOGETHER) {
            self.depths.fetch(few.iter().map(|node| node.state));
            few.iter().try_for_each(|&node| self.admit(node, step))?;
        }
        nodes.clear();
        for _ in 0..step.batches {
            let ready = &mut self.frontiers[frontier_index(step.side, step.length)].ready;
            let Some(batch) = ready.pop_batch(step.key) else { break };
            self.memory.reserve(&mut nodes, 4 * batch.len())?;
            self.expand(&batch, step, &mut nodes);
        }
        self.in_transit = nodes;
        Ok(())
    }

    /// Queues `node`, unless its side has reached its state in as few moves.
    #[inline]
    pub(super) fn admit(&mut self, node: Node, step: Step) -> Result<(), Stop> {
        let Node { state, depth, key, round } = node;
        match self.depths.arrive(state, step.side, depth)? {
            Arrival::NoBetter => return Ok(()),
            Arrival::Meeting(length) if self.meeting.is_none_or(|(least, _)| length < least) => {
                self.meeting = Some((length, state));
            }
            Arrival::Better | Arrival::Meeting(_) => {}
        }
        let frontier = &mut self.frontiers[frontier_index(step.side, round.into())];
        if usize::from(round) <= step.length {
            frontier.ready.push(key.into(), state)
        } else {
            frontier.waiting.push(round.into(), (state, key))
        }
    }

    /// Makes every move from the states of `batch`.
    fn expand(&mut self, batch: &[State], step: Step, reached: &mut Vec<Node>) {
        self.depths.fetch(batch.iter().copied());
        for &state in batch {
            // A state is queued again whenever its depth falls, so it may have been expanded.
            let Some(depth) = self.depths.mark_expanded(state, step.side) else { continue };
            self.expanded += 1;
            self.space.for_each_move(state, step.side, |next, walks| {
                let node = Node::new(self.space, next, step.side, depth + 1, walks);
                if node.round < step.to_beat && usize::from(node.key) <= step.highest_useful_key {
                    reached.push(node);
                }
            });
        }
    }

    /// Makes ready one batch of the states that wait for round `length`, and tells if there was one.
    pub(super) fn wake_a_batch(&mut self, length: usize) -> Result<bool, Stop> {
        for Frontier { ready, waiting } in &mut self.frontiers {
            if let Some(batch) = waiting.pop_batch(length) {
                for (state, key) in batch {
                    ready.push(key.into(), state)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }
}
