//! A search from both ends that proves ever higher lower bounds, and in the end the optimum.
//!
//! One side plays moves from the start; the other takes them back from the won states. Each state
//! has a *potential*, which no move lowers by more than two. A state `depth` moves from a side's own
//! end has the *key*
//!
//! ```text
//! forwards:   2 depth + potential
//! backwards:  2 depth - potential
//! ```
//!
//! Neither key ever falls along its side's way, and on a solution of `length` moves the two keys of
//! any state add up to `2 length`. Each side expands its states in the order of their keys. If the
//! sides have not met on a solution, each has a state of it open, the forward one the earlier, and
//! these two keys add up to at most `2 length`. So half the sum of the least keys is a lower bound.
//!
//! The potential is the [walk](super::walk) ahead less the walk behind, as in the algorithms known as
//! BAE* and DIBBS. The sides then share the error of the walk bound between them, and the work grows
//! exponentially with each share.

use grid_core::Stop;

use super::buckets::Buckets;
use super::budget::Budget;
use super::depths::{Depths, UNREACHED};
use super::state::{Game, State, Time};
use super::walk::Walks;
use super::{Known, reversed};

/// The states between two looks at the clock: a fraction of a millisecond.
const STATES_PER_CHECK: usize = 1 << 10;

/// What the exact search knows of the moves on either side of a state.
pub(super) enum Estimate<'a> {
    /// The walk bounds.
    Walks { ahead: &'a Walks<'a>, behind: &'a Walks<'a> },
    /// Each blank face needs a move. This serves where there is spare paint: no one cell then has to
    /// be visited, and there are too many won states to search back from.
    BlankFaces,
}

/// A state that a side has yet to expand, and its depth. It is as small as the state alone.
#[derive(Clone, Copy)]
struct Node<const WORDS: usize> {
    blue: [u64; WORDS],
    load: u32,
    cell: u8,
    depth: u16,
}

pub(super) struct Exact<'a, const WORDS: usize> {
    game: &'a Game<WORDS>,
    estimate: Estimate<'a>,
    budget: &'a Budget<'a>,
    open: [Buckets<'a, Node<WORDS>>; 2],
    depths: Depths<'a, WORDS>,
    pub(super) expanded: usize,
}

impl<'a, const WORDS: usize> Exact<'a, WORDS> {
    pub(super) fn new(
        game: &'a Game<WORDS>,
        estimate: Estimate<'a>,
        budget: &'a Budget,
        known: &mut Known,
    ) -> Result<Self, Stop> {
        let open = Time::BOTH.map(|_| Buckets::new(budget.account()));
        let depths = Depths::new(game, budget.account());
        let mut exact = Self { game, estimate, budget, open, depths, expanded: 0 };
        exact.reach(game.start, Time::Forwards, 0, known)?;
        if !game.has_spare_paint() {
            game.won_states().try_for_each(|won| exact.reach(won, Time::Backwards, 0, known))?;
        }
        Ok(exact)
    }

    /// Searches until the best solution is proven, or it has expanded `states` in all.
    pub(super) fn run(&mut self, states: usize, known: &mut Known) -> Result<(), Stop> {
        while let Some((time, key)) = self.next_turn(known)
            && self.expanded < states
        {
            while self.expanded < states
                && !known.is_settled()
                && let Some(Node { blue, load, cell, depth }) = self.open[time as usize].pop(key)
            {
                if self.expanded.is_multiple_of(STATES_PER_CHECK) {
                    self.budget.check_clock()?;
                }
                self.expanded += 1;
                for (_, next) in self.game.steps(State { blue, load, cell }, time) {
                    self.reach(next, time, depth + 1, known)?;
                }
            }
        }
        Ok(())
    }

    /// Raises the lower bound, and picks the side whose least key has the fewer states.
    fn next_turn(&self, known: &mut Known) -> Option<(Time, usize)> {
        let least = self.open.each_ref().map(Buckets::least);
        let (keys, time) = match (least, &self.estimate) {
            ([Some((key, _)), _], Estimate::BlankFaces) => ([key, 0], Time::Forwards),
            ([Some(forwards), Some(backwards)], _) => {
                ([forwards.0, backwards.0], Time::BOTH[usize::from(backwards.1 < forwards.1)])
            }
            // A side that runs out has seen every state that could be on a better solution.
            _ => ([usize::MAX, 0], Time::Forwards),
        };
        known.prove((keys[0] + keys[1]).div_ceil(2));
        (!known.is_settled()).then_some((time, keys[time as usize]))
    }

    #[inline]
    fn reach(
        &mut self,
        state: State<WORDS>,
        time: Time,
        depth: u16,
        known: &mut Known,
    ) -> Result<(), Stop> {
        let (rest, key) = self.rest_and_key(state, time, depth.into());
        if usize::from(depth) + rest >= known.upper() {
            return Ok(());
        }
        let depths = self.depths.entry(state)?;
        if depths[time as usize] <= depth {
            return Ok(());
        }
        depths[time as usize] = depth;
        let is_won = time == Time::Forwards && state.load == self.game.full;
        let other = if is_won { 0 } else { depths[time.reversed() as usize] };
        if other != UNREACHED && usize::from(depth + other) < known.upper() {
            let [to_start, to_win] = Time::BOTH.map(|it| self.depths.trace(self.game, state, it));
            known.offer(reversed(&to_start).chain(to_win).collect());
        }
        let State { blue, load, cell } = state;
        self.open[time as usize].push(key, Node { blue, load, cell, depth })
    }

    /// A lower bound on the moves from `state` to the other side's end, and its key.
    #[inline]
    fn rest_and_key(&self, state: State<WORDS>, time: Time, depth: usize) -> (usize, usize) {
        match self.estimate {
            Estimate::Walks { ahead, behind } => {
                let blue = state.blue_homes(self.game.homes);
                let cleared = blue ^ self.game.start.blue_homes(self.game.homes);
                let walks = [ahead.through(blue, state), behind.through(cleared, state)];
                let [rest, done] =
                    [time, time.reversed()].map(|it| usize::from(walks[it as usize]));
                (rest, 2 * depth + rest - done)
            }
            // A potential of twice the bound makes this A*.
            Estimate::BlankFaces => {
                let blank = (state.load ^ self.game.full).count_ones() as usize;
                (blank, 2 * (depth + blank))
            }
        }
    }
}
