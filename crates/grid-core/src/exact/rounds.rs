//! A search from both ends that rules out one length of solution after another.
//!
//! One side plays moves from the start; the other takes them back from the won states. A round
//! asks whether `length` moves can win, when fewer are known not to. Two rules keep it small.
//!
//! **A state waits** for a later round if its depth and a lower bound on the rest of the way add
//! up to more than `length`. This is the rule of A*, and any true bound will do.
//!
//! **The sides stop short of each other.** Each state has the key that [`Side`] explains. Once the
//! two least keys add up to more than twice `length`, no solution of that length is left, and the
//! round is over.

use std::mem;

use super::expansion::Transit;
use super::shard::{Frontier, Shard};
use super::step::{Node, Step};
use super::{Space, State, moves_through};
use crate::{Account, Budget, Reporter, Side, Stop};

/// The most batches that a shard expands in a step, which then takes a few milliseconds.
const LONGEST_STEP: usize = 128;

/// A step may expand one more batch for every so many states expanded before it.
const STATES_PER_LONGER_STEP: usize = 4096;

/// A step is worth a second thread if it takes as long as expanding this many states.
const STATES_FOR_TWO_THREADS: usize = 256;

/// Expanding a state takes as long as admitting this many nodes.
const NODES_PER_EXPANSION: usize = 4;

/// A search uses one thread until it has expanded this many states.
const EXPANDED_ON_ONE_THREAD: usize = 1 << 14;

/// An exact search that can be paused, and that profits by solutions found in the pauses.
pub struct Rounds<'a, S: Space> {
    space: &'a S,
    /// One for each [colour](Space::colour).
    shards: [Shard<'a, S>; 2],
    /// The nodes that each shard is to admit in the next step, and the lists for the step after it.
    arriving: [Transit<S::State>; 2],
    leaving: [Transit<S::State>; 2],
    /// Pays for those lists.
    memory: Account<'a>,
    expanded: usize,
    /// What this round asks about. No solution is shorter.
    length: usize,
    /// The side that is at work, and the key that it is working through.
    turn: (Side, usize),
    has_two_sides: bool,
    /// What ended a step halfway. States were lost with it, so no more can be proven.
    failure: Option<Stop>,
    budget: &'a Budget<'a>,
}

impl<'a, S: Space> Rounds<'a, S> {
    /// Reports the bound at the start, and gives each side the states that it sets out from.
    pub fn new(space: &'a S, budget: &'a Budget, known: &mut Reporter) -> Result<Self, Stop> {
        let bounds = space.ends(Side::Forwards).map(|it| space.estimate(it, Side::Forwards).rest);
        let mut rounds = Self {
            space,
            shards: [0, 1].map(|colour| Shard::new(space, colour, budget)),
            arriving: [Transit::new(), Transit::new()],
            leaving: [Transit::new(), Transit::new()],
            memory: budget.account(),
            expanded: 0,
            length: bounds.min().expect("a game has a start").into(),
            turn: (Side::Forwards, 0),
            has_two_sides: space.ends(Side::Backwards).next().is_some(),
            failure: None,
            budget,
        };
        known.prove(known.to_beat().min(rounds.length as u32));
        for side in [Side::Backwards, Side::Forwards] {
            let step = Step { side, ..rounds.step(to_beat(known)) };
            for state in space.ends(side) {
                let node = Node::new(state, 0, space.estimate(state, side));
                rounds.shards[space.colour(state.cell())].admit(node, step)?;
            }
        }
        rounds.note_meetings(known);
        Ok(rounds)
    }

    /// Searches until it has expanded `states` in all, or tells that there is nothing left to do:
    /// the best solution is proven, or that there is none. Once it has failed, it always does.
    pub fn run(&mut self, states: usize, known: &mut Reporter) -> Result<bool, Stop> {
        // A step that failed has lost states, so an empty frontier would now prove nothing.
        self.failure.filter(|_| !known.is_settled()).map_or(Ok(()), Err)?;
        while !(known.is_settled() || known.best().is_none() && self.has_run_out()) {
            if self.expanded >= states {
                return Ok(false);
            }
            let (to_beat, is_long) = (to_beat(known), self.is_long());
            let is_over = self.budget.among_threads(is_long, || self.finish_round(states, to_beat));
            if is_over.inspect_err(|&stop| self.failure = Some(stop))? {
                self.length += 1;
                known.prove(self.length as u32);
            }
            self.note_meetings(known);
        }
        Ok(true)
    }

    /// A side with no state left has seen every state that it can reach.
    fn has_run_out(&self) -> bool {
        let is_empty = |side| self.frontiers(side).all(Frontier::is_empty);
        self.in_transit() == 0 && self.sides().any(is_empty)
    }

    /// Tells whether the round is over. It pauses if the sides meet, or at `states` expanded in all.
    fn finish_round(&mut self, states: usize, to_beat: u16) -> Result<bool, Stop> {
        let (length, is_long) = (self.length, self.is_long());
        while self.shards.iter().any(|shard| shard.has_states_due(length)) {
            on_both(&mut self.shards, is_long, self.budget, |shard, _| shard.wake(length))?;
        }
        while self.expanded < states && self.shards.iter().all(|shard| shard.meeting.is_none()) {
            let Some(turn) = self.next_turn(to_beat) else { return Ok(true) };
            self.turn = turn;
            self.take_step(self.step(to_beat))?;
        }
        Ok(false)
    }

    /// Each shard admits what the last step reached. Its thread then expands states: first the
    /// shard's own, which it has in its cache, and then any of the other's that are left.
    fn take_step(&mut self, step: Step) -> Result<(), Stop> {
        let batches = self.shards.each_mut().map(|shard| shard.take_batches(step));
        let states: usize = batches.iter().flatten().map(Vec::len).sum();
        let work = states + self.in_transit() / NODES_PER_EXPANSION;
        let is_long = self.is_long() && work >= STATES_FOR_TWO_THREADS;
        let [to_first, to_second] = &mut self.leaving;
        let expansions = [
            to_second.refill_from(&batches[0], &mut self.memory)?,
            to_first.refill_from(&batches[1], &mut self.memory)?,
        ];
        on_both(&mut self.shards, is_long, self.budget, |shard, colour| {
            shard.admit_all(&self.arriving[colour], step)?;
            expansions[colour].help(self.space, step);
            expansions[1 - colour].help(self.space, step);
            Ok(())
        })?;
        mem::swap(&mut self.arriving, &mut self.leaving);
        self.expanded += states;
        Ok(())
    }

    /// The side to work next and its least key, unless the round is over.
    ///
    /// The round comes nearer to its end only when a side's least key rises. So a side goes on
    /// until that happens, and then the turn goes to the side with fewer states ready.
    fn next_turn(&self, to_beat: u16) -> Option<(Side, usize)> {
        if self.in_transit() > 0 {
            return Some(self.turn);
        }
        let least_key = |side| self.least_key(side);
        let weights = [1, if to_beat < u16::MAX { S::BACKWARD_WEIGHT } else { 1 }];
        let ready = |side| self.frontiers(side).map(|it| it.ready.len()).sum::<usize>();
        if self.sides().map(least_key).sum::<Option<usize>>()? > 2 * self.length {
            return None;
        }
        let side = match self.turn {
            (side, key) if least_key(side) == Some(key) => side,
            _ => self.sides().min_by_key(|&side| ready(side) * weights[side as usize])?,
        };
        Some((side, least_key(side)?))
    }

    /// Steps grow with the search. Short ones expand the newest states at once, and so find a
    /// solution sooner. Long ones are worth sharing between threads.
    fn step(&self, to_beat: u16) -> Step {
        let (side, key) = self.turn;
        Step {
            side,
            key,
            highest_useful_key: self.highest_useful_key(side, to_beat).unwrap_or(usize::MAX),
            batches: LONGEST_STEP.min(1 + self.expanded / STATES_PER_LONGER_STEP),
            length: self.length,
            to_beat,
        }
    }

    /// If no later round needs the states that `side` is working on, the highest key that it can
    /// still come to in this one. The backward side uses its states only in every second round.
    ///
    /// A state of a higher key need not be stored. If it were on a better solution, its key on the
    /// other side would be below that side's least. So the other side would have expanded it, and
    /// the two would have met at the state before it.
    fn highest_useful_key(&self, side: Side, to_beat: u16) -> Option<usize> {
        let next_use = self.length + if side == Side::Forwards { 1 } else { 2 };
        let other_key = self.least_key(side.other()).filter(|_| next_use >= to_beat.into())?;
        Some((2 * self.length).saturating_sub(other_key))
    }

    /// Offers the shortest solution that the shards have seen.
    fn note_meetings(&mut self, known: &mut Reporter) {
        let meetings = self.shards.iter_mut().filter_map(|shard| shard.meeting.take());
        if let Some((length, state)) = meetings.min_by_key(|&(length, _)| length)
            && u32::from(length) < known.to_beat()
        {
            let depth = |state, side| self.shards.iter().find_map(|it| it.depths.get(state, side));
            let moves = moves_through(self.space, state, depth);
            known.offer(moves.len() as u32, || moves);
        }
    }

    fn is_long(&self) -> bool {
        self.expanded >= EXPANDED_ON_ONE_THREAD
    }

    fn sides(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().take(1 + usize::from(self.has_two_sides))
    }

    fn frontiers(&self, side: Side) -> impl Iterator<Item = &Frontier<'a, S::State>> {
        self.shards.iter().flat_map(move |shard| shard.frontiers(side))
    }

    fn least_key(&self, side: Side) -> Option<usize> {
        self.shards.iter().filter_map(|shard| shard.least_key(side, self.length)).min()
    }

    fn in_transit(&self) -> usize {
        self.arriving.iter().map(Transit::len).sum()
    }
}

/// The length of the best solution, or [`u16::MAX`] if no solution is known yet.
fn to_beat(known: &Reporter) -> u16 {
    known.to_beat().try_into().unwrap_or(u16::MAX)
}

/// Does `job` for each of the `shards` and its colour, on a thread each if it `is_long`.
///
/// The limits are checked first.
fn on_both<T: Send>(
    [first, second]: &mut [T; 2],
    is_long: bool,
    budget: &Budget,
    job: impl Fn(&mut T, usize) -> Result<(), Stop> + Sync,
) -> Result<(), Stop> {
    budget.check()?;
    let (of_first, of_second) = budget.join(is_long, || job(first, 0), || job(second, 1));
    of_first.and(of_second)
}
