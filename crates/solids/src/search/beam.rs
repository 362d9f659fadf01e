//! A breadth-first search that keeps, at each depth, only the states of lowest [rank](super::rank).
//!
//! It never sorts them. Children stay in the order of their parents, so neighbours in a layer are
//! close relatives and read the same lines of the ranking's table.

use grid_core::exact::Code;
use grid_core::{Account, Allocate, Budget, Side, Stop, push_if};
use rules::solids::Edge;

use super::check_at;
use super::game::Game;
use super::packed::Packed;
use super::rank::Ranking;
use super::state::State;

/// The rank of a child that does not exist or cannot lead to a better solution.
const HOPELESS: u16 = (1 << 12) - 1;

/// The states whose children are [prepared](Ranking::prepare) at once.
const RANKED_TOGETHER: usize = 64;

/// Fewer states have their children ranked too soon to pay for a thread.
const STATES_FOR_A_THREAD: usize = 1 << 12;

/// A bit for each edge across which a state's child was kept.
///
/// The nth bit that is set in a layer stands for the nth state of the next. So a byte for each state
/// is enough to retrace a route.
type KeptEdges = u8;

/// Where a beam had a state: its layer, and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) depth: u32,
    index: u32,
}

/// Each step of a beam is a roll and then a swap.
pub(super) struct Beam<'a, const WORDS: usize> {
    game: &'a Game<WORDS>,
    budget: &'a Budget<'a>,
    width: usize,
    layer: Vec<State<WORDS>>,
    next_layer: Vec<State<WORDS>>,
    /// For each state of the layer, the rank of its child across each edge.
    ranks: Vec<[u16; 3]>,
    seen: Seen,
    /// For each earlier layer, the children that were kept.
    history: Vec<Vec<KeptEdges>>,
    memory: Account<'a>,
}

impl<'a, const WORDS: usize> Beam<'a, WORDS> {
    /// A beam that keeps at most `width` states in each layer, or one for each cell if that is more.
    pub(super) fn new(
        game: &'a Game<WORDS>,
        first_layer: impl IntoIterator<Item = State<WORDS>>,
        width: u32,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let (width, mut memory) = (game.cells().len().max(width as usize), budget.account());
        let (mut layer, next_layer) = (memory.with_capacity(width)?, memory.with_capacity(width)?);
        layer.extend(first_layer);
        let (ranks, seen) = (memory.with_capacity(width)?, Seen::new(width, &mut memory)?);
        Ok(Self {
            game,
            budget,
            width,
            layer,
            next_layer,
            ranks,
            seen,
            history: Vec::new(),
            memory,
        })
    }

    pub(super) fn depth(&self) -> usize {
        self.history.len()
    }

    /// The states of the newest layer.
    pub(super) fn layer(&self) -> impl ExactSizeIterator<Item = (State<WORDS>, Place)> {
        let depth = self.depth() as u32;
        let place = move |index| Place { depth, index: index as u32 };
        self.layer.iter().enumerate().map(move |(index, &state)| (state, place(index)))
    }

    /// Adds a layer, and tells whether it has a state that might be on a route of under `limit` moves.
    pub(super) fn advance(
        &mut self,
        ranking: &impl Ranking<WORDS>,
        limit: u32,
    ) -> Result<bool, Stop> {
        let Some(moves_left) = (limit as usize).checked_sub(self.depth() + 2) else {
            return Ok(false);
        };
        self.rank_children(ranking, moves_left)?;
        self.keep_best_children()?;
        Ok(!self.layer.is_empty())
    }

    fn rank_children(
        &mut self,
        ranking: &impl Ranking<WORDS>,
        moves_left: usize,
    ) -> Result<(), Stop> {
        self.ranks.resize(self.layer.len(), [HOPELESS; 3]);
        let Self { game, budget, .. } = *self;
        let rank = |parents: &[State<WORDS>], ranks: &mut [[u16; 3]]| {
            let children = |parent: &State<WORDS>| game.steps(*parent, Side::Forwards);
            let lots = parents.chunks(RANKED_TOGETHER).zip(ranks.chunks_mut(RANKED_TOGETHER));
            for (lot, (parents, ranks)) in lots.enumerate() {
                check_at(lot * RANKED_TOGETHER, budget)?;
                parents.iter().flat_map(children).for_each(|(_, child)| ranking.prepare(child));
                for (parent, ranks) in parents.iter().zip(ranks) {
                    *ranks = [HOPELESS; 3];
                    for (edge, child) in children(parent) {
                        let rank = ranking.rank(child, moves_left).unwrap_or(usize::MAX);
                        ranks[edge as usize] = rank.min(HOPELESS.into()) as u16;
                    }
                }
            }
            Ok(())
        };
        // In halves, so that the thread of a beam that has ended can help.
        let half = self.layer.len() / 2;
        let (parents, ranks) = (self.layer.split_at(half), self.ranks.split_at_mut(half));
        let (first, second) = budget.join(
            half >= STATES_FOR_A_THREAD,
            || rank(parents.0, ranks.0),
            || rank(parents.1, ranks.1),
        );
        first.and(second)
    }

    /// Makes a layer of the best children, less those that were seen before.
    fn keep_best_children(&mut self) -> Result<(), Stop> {
        let mut kept = self.memory.with_capacity(self.layer.len())?;
        let (cutoff, mut ties) = cutoff(self.ranks.as_flattened(), self.width);
        for (index, (&parent, ranks)) in self.layer.iter().zip(&self.ranks).enumerate() {
            check_at(index, self.budget)?;
            let mut edges = 0;
            for (edge, &rank) in Edge::ALL.into_iter().zip(ranks) {
                if rank < cutoff + u16::from(ties > 0)
                    && let Some(child) = self.game.step(parent, edge, Side::Forwards)
                {
                    ties -= usize::from(rank == cutoff);
                    // No branch depends on this lookup, so many can wait for memory at once.
                    let is_new = self.seen.insert(child);
                    push_if(&mut self.next_layer, child, is_new);
                    edges |= u8::from(is_new) << edge as u8;
                }
            }
            kept.push(edges);
        }
        self.memory.push(&mut self.history, kept)?;
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.next_layer.clear();
        Ok(())
    }

    /// The edges from the first layer to the state at `place`.
    pub(super) fn route(&self, place: Place) -> Vec<Edge> {
        let (mut edges, mut index) = (Vec::new(), place.index as usize);
        for layer in self.history[..place.depth as usize].iter().rev() {
            let (parent, edge) = parent_of(index, layer);
            edges.push(edge);
            index = parent;
        }
        edges.reverse();
        edges
    }
}

/// The state that was kept as number `child`: its parent's place, and the edge between them.
fn parent_of(mut child: usize, parents: &[KeptEdges]) -> (usize, Edge) {
    for (parent, &kept) in parents.iter().enumerate() {
        if let Some(rest) = child.checked_sub(kept.count_ones() as usize) {
            child = rest;
        } else {
            let mut edges = Edge::ALL.into_iter().filter(|&edge| kept >> edge as u8 & 1 == 1);
            return (parent, edges.nth(child).expect("that many bits are set"));
        }
    }
    unreachable!("every state has a parent")
}

/// The rank at which the `width` lowest of `ranks` end, and how many of that rank are among them.
fn cutoff(ranks: &[u16], width: usize) -> (u16, usize) {
    let mut counts = [0; HOPELESS as usize + 1];
    ranks.iter().for_each(|&rank| counts[usize::from(rank)] += 1);
    let mut room = width;
    for (rank, count) in (0..HOPELESS).zip(counts) {
        if count >= room {
            return (rank, room);
        }
        room -= count;
    }
    (HOPELESS, 0)
}

/// The states of the last few layers, as short hashes that overwrite each other.
///
/// It may forget a state or, seldom, take a new one for old. A beam proves nothing, so it can.
struct Seen(Vec<u16>);

impl Seen {
    fn new(width: usize, memory: &mut Account) -> Result<Self, Stop> {
        Ok(Self(memory.filled(width.saturating_mul(2).next_power_of_two(), 0)?))
    }

    /// Notes `state`, and tells whether it is new.
    #[inline]
    fn insert<const WORDS: usize>(&mut self, state: State<WORDS>) -> bool {
        let hash = Packed::<WORDS>::new(state).hash();
        let (slot, short) = (hash as usize & (self.0.len() - 1), (hash >> 48) as u16);
        std::mem::replace(&mut self.0[slot], short) != short
    }
}
