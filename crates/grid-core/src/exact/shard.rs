//! Half of a search: the states whose cell has one [colour](Space::colour).
//!
//! Every move changes the colour. So a shard passes all that it reaches to the other shard,
//! and the two share no table. They can take in what they are passed one after the other or on a
//! thread each, with the same result.

use std::{array, iter};

use super::expansion::Transit;
use super::step::{Node, Queued, Step};
use super::{Arrival, Depths, Space};
use crate::{Buckets, Budget, Side, Stop};

/// The nodes whose entries are [fetched](Depths::fetch) at once.
const FETCHED_TOGETHER: usize = 128;

/// The batches of a frontier that are [woken](Shard::wake) between two looks at the clock.
const BATCHES_WOKEN_TOGETHER: usize = 1024;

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

/// Aligned so that the two shards, which are written at once, share no line of the cache.
#[repr(align(128))]
pub(super) struct Shard<'a, S: Space> {
    space: &'a S,
    colour: usize,
    pub(super) depths: Depths<'a, S::State>,
    frontiers: [Frontier<'a, S::State>; 3],
    /// The shortest solution seen in the last step: its length, and where the sides met.
    pub(super) meeting: Option<(u16, S::State)>,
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
            meeting: None,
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

    /// Takes out the states to expand in this `step`.
    pub(super) fn take_batches(&mut self, step: Step) -> Vec<Vec<Queued<S::State>>> {
        let ready = &mut self.frontiers[frontier_index(step.side, step.length)].ready;
        iter::from_fn(|| ready.pop_batch(step.key)).take(step.batches).collect()
    }

    /// Takes in the nodes that the other shard's states have reached.
    pub(super) fn admit_all(&mut self, nodes: &Transit<S::State>, step: Step) -> Result<(), Stop> {
        for few in nodes.lists().iter().flat_map(|list| list.chunks(FETCHED_TOGETHER)) {
            few.iter().for_each(|node| self.depths.fetch(node.state));
            few.iter().try_for_each(|&node| self.admit(node, step))?;
        }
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

    /// Whether any state waits for round `length`.
    pub(super) fn has_states_due(&self, length: usize) -> bool {
        self.frontiers.iter().filter_map(|it| it.waiting.least_key()).any(|round| round <= length)
    }

    /// Makes ready some milliseconds' worth of those.
    pub(super) fn wake(&mut self, length: usize) -> Result<(), Stop> {
        for Frontier { ready, waiting } in &mut self.frontiers {
            let batches = iter::from_fn(|| waiting.pop_batch(length)).take(BATCHES_WOKEN_TOGETHER);
            batches.flatten().try_for_each(|(queued, key)| ready.push(key.into(), queued))?;
        }
        Ok(())
    }
}
