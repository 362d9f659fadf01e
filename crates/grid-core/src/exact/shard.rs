//! Half of a search: the states whose cell has one [colour](Space::colour).
//!
//! Every move changes the colour. So a shard passes all that it reaches to the other shard,
//! and the two share no table and have about equal work. They can take their steps one after the
//! other or on a thread each, with the same result.

use std::{array, mem};

use super::{Arrival, Depths, Estimate, Space};
use crate::{Account, Allocate, Buckets, Budget, Side, Stop};

/// The nodes whose entries are [fetched](Depths::fetch) at once.
const FETCHED_TOGETHER: usize = 128;

/// A state that a side has reached, on its way to the shard that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Node<State> {
    state: State,
    depth: u16,
    key: u16,
    /// The first round that it matters to: its depth and a lower bound on the rest of the way.
    round: u16,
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
pub(super) struct Queued<State>(State, u16);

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
pub(super) struct Frontier<'a, State> {
    /// Those that matter to this round, by key.
    pub(super) ready: Buckets<'a, Queued<State>>,
    /// The others with their keys, by the first round that they matter to.
    pub(super) waiting: Buckets<'a, (Queued<State>, u16)>,
}

impl<State> Frontier<'_, State> {
    pub(super) fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.waiting.is_empty()
    }
}

/// Which of a shard's frontiers `side` works on in the round for `length`.
///
/// Every move changes the colour, so the cell that a game ends on decides whether its length
/// is odd or even. The backward side keeps the two kinds apart, and a round needs only one of them.
fn frontier_index(side: Side, length: usize) -> usize {
    match side {
        Side::Forwards => 0,
        Side::Backwards => 1 + length % 2,
    }
}

pub(super) struct Shard<'a, S: Space> {
    space: &'a S,
    colour: usize,
    pub(super) depths: Depths<'a, S::State>,
    frontiers: [Frontier<'a, S::State>; 3],
    /// Before a step, the nodes from the other shard. After it, the nodes for the other shard.
    pub(super) in_transit: Vec<Node<S::State>>,
    /// Pays for the growth of those lists, which the shards swap.
    memory: Account<'a>,
    /// The shortest solution seen in the last step: its length, and where the sides met.
    pub(super) meeting: Option<(u16, S::State)>,
    pub(super) expanded: usize,
}

impl<'a, S: Space> Shard<'a, S> {
    pub(super) fn new(space: &'a S, colour: usize, budget: &'a Budget) -> Self {
        Self {
            space,
            colour,
            depths: Depths::new(space.cells(), budget),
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
    pub(super) fn frontiers(&self, side: Side) -> &[Frontier<'a, S::State>] {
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
            few.iter().for_each(|node| self.depths.fetch(node.state));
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
    #[inline(always)]
    pub(super) fn admit(&mut self, node: Node<S::State>, step: Step) -> Result<(), Stop> {
        let Node { state, depth, key, round } = node;
        let length = match self.depths.arrive(state, step.side, depth)? {
            Arrival::NoBetter => return Ok(()),
            _ if step.side == Side::Forwards && self.space.is_won(state) => depth,
            Arrival::Meeting(length) => length,
            Arrival::Better => u16::MAX,
        };
        if length < self.meeting.map_or(step.to_beat, |(least, _)| least) {
            self.meeting = Some((length, state));
        }
        let parity = usize::from(depth) + self.colour;
        let frontier = &mut self.frontiers[frontier_index(step.side, parity)];
        if usize::from(round) <= step.length {
            frontier.ready.push(key.into(), Queued(state, depth))
        } else {
            frontier.waiting.push(round.into(), (Queued(state, depth), key))
        }
    }

    /// Makes every move from the states of `batch`.
    fn expand(
        &mut self,
        batch: &[Queued<S::State>],
        step: Step,
        reached: &mut Vec<Node<S::State>>,
    ) {
        self.expanded += batch.len();
        batch.iter().for_each(|&Queued(state, _)| self.space.prepare(state, step.side));
        for &Queued(state, depth) in batch {
            self.space.expand(state, step.side, |next, estimate| {
                let node = Node::new(next, depth + 1, estimate);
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
                for (queued, key) in batch {
                    ready.push(key.into(), queued)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }
}
