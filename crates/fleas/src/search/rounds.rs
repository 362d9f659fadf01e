//! A search from both ends that rules out one length of solution after another.
//!
//! One side plays moves from the start; the other takes them back from the won states. A round
//! asks whether `length` moves can win, when fewer are known not to. Two rules keep it small.
//!
//! **A state waits** for a later round if its depth and a lower bound on the rest of the way add
//! up to more than `length`. This is the rule of A*, and any true bound will do.
//!
//! **The sides stop short of each other.** The [walk](super::walk) bounds give each state the key
//! that [`Side`] explains. Once the two least keys add up to more than twice `length`, no solution
//! of that length is left, and the round is over.

use std::mem;

use grid_core::{Budget, Direction, Reporter, Side, Stop};

use super::shard::{Frontier, Node, Shard, Step};
use super::state::State;
use super::{Space, retrace};

/// The most batches that a shard expands in a step, which then takes a few milliseconds.
const LONGEST_STEP: usize = 128;

/// A step may expand one more batch for every so many states expanded before it.
const STATES_PER_LONGER_STEP: usize = 4096;

/// A step is worth a second thread if it has this many nodes to take in.
const NODES_FOR_TWO_THREADS: usize = 4096;

pub(super) struct Rounds<'a> {
    space: &'a Space,
    /// One for each [colour](super::state::Neighbours::colour).
    shards: [Shard<'a>; 2],
    /// What this round asks about. No solution is shorter.
    length: usize,
    /// The side that is at work, and the key that it is working through.
    turn: (Side, usize),
    best: Option<Vec<Direction>>,
    budget: &'a Budget<'a>,
}

impl<'a> Rounds<'a> {
    /// Call [`begin`](Self::begin) next.
    pub(super) fn new(space: &'a Space, budget: &'a Budget) -> Self {
        Self {
            space,
            shards: [(); 2].map(|()| Shard::new(space, budget)),
            length: space.bound(space.start).into(),
            turn: (Side::Forwards, 0),
            best: None,
            budget,
        }
    }

    /// Gives each side the states that it sets out from.
    pub(super) fn begin(&mut self) -> Result<(), Stop> {
        let Space { start, neighbours, walks, .. } = self.space;
        let won = (0..neighbours.tiles()).map(|tile| (State::won(tile as u8), Side::Backwards));
        for (state, side) in won.chain([(*start, Side::Forwards)]) {
            let node = Node::new(self.space, state, side, 0, walks.of(state));
            let step = Step { side, ..self.step() };
            self.shards[neighbours.colour(state.die())].admit(node, step)?;
        }
        self.note_meetings();
        Ok(())
    }

    /// Whether the best solution is proven, or that there is none.
    pub(super) fn is_settled(&self) -> bool {
        // A side with no state left has seen every state that it can reach.
        let has_run_out = |side| self.frontiers(side).all(Frontier::is_empty);
        match &self.best {
            Some(best) => best.len() <= self.length,
            None => self.in_transit() == 0 && Side::BOTH.into_iter().any(has_run_out),
        }
    }

    /// Does a few milliseconds of work at most.
    pub(super) fn advance(&mut self) -> Result<(), Stop> {
        for shard in &mut self.shards {
            if shard.wake_a_batch(self.length)? {
                return Ok(());
            }
        }
        let Some(turn) = self.next_turn() else {
            self.length += 1;
            return Ok(());
        };
        self.turn = turn;
        let (step, is_long) = (self.step(), self.in_transit() >= NODES_FOR_TWO_THREADS);
        let [first, second] = &mut self.shards;
        let (of_first, of_second) =
            self.budget.join(is_long, || first.run(step), || second.run(step));
        of_first.and(of_second)?;
        mem::swap(&mut first.in_transit, &mut second.in_transit);
        self.note_meetings();
        Ok(())
    }

    /// The side to work next and its least key, unless the round is over.
    ///
    /// The round comes nearer to its end only when a side's least key rises. So a side goes on
    /// until that happens, and then the turn goes to the side with fewer states ready.
    fn next_turn(&self) -> Option<(Side, usize)> {
        if self.in_transit() > 0 {
            return Some(self.turn);
        }
        let least_key = |side| self.least_key(side);
        let ready = |side| self.frontiers(side).map(|it| it.ready.len()).sum::<usize>();
        if least_key(Side::Forwards)? + least_key(Side::Backwards)? > 2 * self.length {
            return None;
        }
        let side = match self.turn {
            (side, key) if least_key(side) == Some(key) => side,
            _ => Side::BOTH.into_iter().min_by_key(|&side| ready(side))?,
        };
        Some((side, least_key(side)?))
    }

    /// Steps grow with the search. Short ones expand the newest states at once, and so find a
    /// solution sooner. Long ones are worth sharing between threads.
    fn step(&self) -> Step {
        let (side, key) = self.turn;
        Step {
            side,
            key,
            highest_useful_key: self.highest_useful_key(side).unwrap_or(usize::MAX),
            batches: LONGEST_STEP.min(1 + self.expanded() / STATES_PER_LONGER_STEP),
            length: self.length,
            to_beat: self.to_beat(),
        }
    }

    /// In the last round, the highest key that `side` can still come to before the round is over.
    ///
    /// A state of a higher key need not be stored. If it were on a better solution, its key on the
    /// other side would be below that side's least. So the other side would have expanded it, and
    /// the two would have met at the state before it.
    fn highest_useful_key(&self, side: Side) -> Option<usize> {
        let is_last_round = self.length + 1 == usize::from(self.to_beat());
        let other_key = self.least_key(side.other()).filter(|_| is_last_round)?;
        Some((2 * self.length).saturating_sub(other_key))
    }

    /// Keeps the shortest solution that the shards have seen, if it is the best so far.
    fn note_meetings(&mut self) {
        let meetings = self.shards.iter_mut().filter_map(|shard| shard.meeting.take());
        if let Some((length, state)) = meetings.min_by_key(|&(length, _)| length)
            && length < self.to_beat()
        {
            let depth = |state, side| self.shards.iter().find_map(|it| it.depths.get(state, side));
            self.best = Some(retrace::moves_through(state, &self.space.neighbours, depth));
        }
    }

    fn to_beat(&self) -> u16 {
        self.best.as_ref().map_or(u16::MAX, |best| best.len() as u16)
    }

    fn frontiers(&self, side: Side) -> impl Iterator<Item = &Frontier<'a>> {
        self.shards.iter().flat_map(move |shard| shard.frontiers(side))
    }

    fn least_key(&self, side: Side) -> Option<usize> {
        self.shards.iter().filter_map(|shard| shard.least_key(side, self.length)).min()
    }

    fn in_transit(&self) -> usize {
        self.shards.iter().map(|shard| shard.in_transit.len()).sum()
    }

    /// Takes a solution found by other means, which spares the search the round that would find it.
    pub(super) fn offer(&mut self, moves: Option<Vec<Direction>>) {
        self.best = self.best.take().into_iter().chain(moves).min_by_key(Vec::len);
    }

    /// The states expanded so far.
    pub(super) fn expanded(&self) -> usize {
        self.shards.iter().map(|shard| shard.expanded).sum()
    }

    /// Passes on the lower bound and the best solution.
    pub(super) fn report(&self, known: &mut Reporter) {
        known.prove(self.length as u32);
        if let Some(best) = &self.best {
            known.offer(best.len() as u32, || best.clone());
        }
    }
}
