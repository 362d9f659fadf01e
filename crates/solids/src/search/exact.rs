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
use super::depths::Depths;
use super::game::Game;
use super::known::Known;
use super::state::{Side, State};
use super::walk::Walks;

/// What the exact search knows of the moves on either side of a state.
enum Estimate<'a, const WORDS: usize> {
    /// The walk bounds.
    Walks { ahead: &'a Walks<'a, WORDS>, behind: &'a Walks<'a, WORDS> },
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

impl<const WORDS: usize> Node<WORDS> {
    fn new(State { blue, load, cell }: State<WORDS>, depth: u16) -> Self {
        Self { blue, load, cell, depth }
    }

    fn state(self) -> State<WORDS> {
        State { blue: self.blue, load: self.load, cell: self.cell }
    }
}

/// The side that is expanding, the key that it is emptying, and the least key of the other side.
#[derive(Clone, Copy)]
struct Turn {
    side: Side,
    key: usize,
    other_key: usize,
}

pub(super) struct Exact<'a, const WORDS: usize> {
    game: &'a Game<WORDS>,
    estimate: Estimate<'a, WORDS>,
    budget: &'a Budget<'a>,
    open: [Buckets<'a, Node<WORDS>>; 2],
    depths: Depths<'a, WORDS>,
    expanded: usize,
}

impl<'a, const WORDS: usize> Exact<'a, WORDS> {
    /// The search for a game without spare paint.
    pub(super) fn from_both_ends(
        game: &'a Game<WORDS>,
        [ahead, behind]: &'a [Walks<WORDS>; 2],
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let mut exact = Self::new(game, Estimate::Walks { ahead, behind }, budget)?;
        game.won_states().try_for_each(|won| exact.begin(won, Side::Backwards))?;
        Ok(exact)
    }

    /// The search for a game with spare paint.
    pub(super) fn forwards(game: &'a Game<WORDS>, budget: &'a Budget) -> Result<Self, Stop> {
        Self::new(game, Estimate::BlankFaces, budget)
    }

    fn new(
        game: &'a Game<WORDS>,
        estimate: Estimate<'a, WORDS>,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let open = Side::BOTH.map(|_| Buckets::new(budget.account()));
        let depths = Depths::new(game, budget.account());
        let mut exact = Self { game, estimate, budget, open, depths, expanded: 0 };
        exact.begin(game.start, Side::Forwards)?;
        Ok(exact)
    }

    fn begin(&mut self, state: State<WORDS>, side: Side) -> Result<(), Stop> {
        self.depths.entry(state)?[side as usize] = 0;
        let (_, key) = self.rest_and_key(state, side, 0);
        self.open[side as usize].push(key, Node::new(state, 0))
    }

    /// Searches until the best solution is proven, or it has expanded `states` in all.
    pub(super) fn run(&mut self, states: usize, known: &mut Known) -> Result<(), Stop> {
        while let Some(turn) = self.next_turn(known)
            && self.expanded < states
        {
            while self.expanded < states
                && !known.is_settled()
                && let Some(node) = self.open[turn.side as usize].pop(turn.key)
            {
                self.budget.check_clock_at(self.expanded)?;
                self.expanded += 1;
                for (_, next) in self.game.steps(node.state(), turn.side) {
                    self.reach(next, node.depth + 1, turn, known)?;
                }
            }
        }
        Ok(())
    }

    /// Raises the lower bound, and picks the side whose least key has the fewer states.
    fn next_turn(&self, known: &mut Known) -> Option<Turn> {
        let (keys, side) = match (self.open.each_ref().map(Buckets::least), &self.estimate) {
            ([Some((key, _)), _], Estimate::BlankFaces) => ([key, 0], Side::Forwards),
            ([Some(forwards), Some(backwards)], _) => {
                ([forwards.0, backwards.0], Side::BOTH[usize::from(backwards.1 < forwards.1)])
            }
            // A side that runs out has seen every state that could be on a better solution.
            _ => ([usize::MAX, 0], Side::Forwards),
        };
        known.prove((keys[0] + keys[1]).div_ceil(2));
        let (key, other_key) = (keys[side as usize], keys[side.other() as usize]);
        (!known.is_settled()).then_some(Turn { side, key, other_key })
    }

    #[inline]
    fn reach(
        &mut self,
        state: State<WORDS>,
        depth: u16,
        Turn { side, other_key, .. }: Turn,
        known: &mut Known,
    ) -> Result<(), Stop> {
        let (rest, key) = self.rest_and_key(state, side, depth.into());
        let improves = |rest: usize| usize::from(depth) + rest < known.upper();
        // With such a key, a state is on a better solution only if the other side has been there.
        let is_late = (key + other_key).div_ceil(2) >= known.upper();
        if !improves(rest) || is_late && !improves(self.depths.get(state, side.other()).into()) {
            return Ok(());
        }
        let depths = self.depths.entry(state)?;
        if depths[side as usize] <= depth {
            return Ok(());
        }
        depths[side as usize] = depth;
        let is_won = side == Side::Forwards && state.load == self.game.full;
        if is_won || improves(depths[side.other() as usize].into()) {
            let [to_start, to_win] = Side::BOTH.map(|it| self.depths.trace(self.game, state, it));
            known.offer(to_start.iter().rev().map(|edge| edge.back()).chain(to_win).collect());
        }
        self.open[side as usize].push(key, Node::new(state, depth))
    }

    /// A lower bound on the moves from `state` to the other side's end, and its key.
    #[inline]
    fn rest_and_key(&self, state: State<WORDS>, side: Side, depth: usize) -> (usize, usize) {
        match &self.estimate {
            Estimate::Walks { ahead, behind } => {
                let ahead = ahead.through(state.blue_homes(self.game.homes), state);
                let walks = [ahead, behind.through(self.game.cleared_homes(state), state)];
                let [rest, done] = [side, side.other()].map(|it| usize::from(walks[it as usize]));
                (rest, 2 * depth + rest - done)
            }
            // A potential of twice the bound makes this A*.
            Estimate::BlankFaces => {
                let blank = self.game.blank_faces(state);
                (blank, 2 * (depth + blank))
            }
        }
    }
}
