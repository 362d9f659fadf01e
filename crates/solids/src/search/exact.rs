//! A search from both ends that proves ever higher lower bounds, and in the end the optimum.
//!
//! One side plays moves from the start; the other takes them back from the won states. The
//! [walk](super::walk) bounds give each state the key that [`Side`] explains.

use grid_core::{Buckets, Budget, Reporter, Side, Stop};

use super::check_at;
use super::depths::Depths;
use super::game::Game;
use super::state::State;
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
        let open = Side::BOTH.map(|_| Buckets::new(budget));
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
    pub(super) fn run(&mut self, states: usize, known: &mut Reporter) -> Result<(), Stop> {
        while let Some(turn) = self.next_turn(known)
            && self.expanded < states
        {
            while self.expanded < states
                && !known.is_settled()
                && let Some(node) = self.open[turn.side as usize].pop(turn.key)
            {
                check_at(self.expanded, self.budget)?;
                self.expanded += 1;
                for (_, next) in self.game.steps(node.state(), turn.side) {
                    self.reach(next, node.depth + 1, turn, known)?;
                }
            }
        }
        Ok(())
    }

    /// Raises the lower bound, and picks the side whose least key has the fewer states.
    fn next_turn(&self, known: &mut Reporter) -> Option<Turn> {
        let [forwards, backwards] = &self.open;
        let (keys, side) = match (forwards.least_key(), backwards.least_key(), &self.estimate) {
            (Some(key), _, Estimate::BlankFaces) => ([key, 0], Side::Forwards),
            (Some(forth), Some(back), _) => {
                let has_fewer_back = backwards.len_at(back) < forwards.len_at(forth);
                ([forth, back], Side::BOTH[usize::from(has_fewer_back)])
            }
            // A side that runs out has seen every state that could be on a better solution.
            _ => ([usize::MAX, 0], Side::Forwards),
        };
        // The keys bound only the solutions that would beat the best.
        known.prove((keys[0] + keys[1]).div_ceil(2).min(known.to_beat() as usize) as u32);
        let (key, other_key) = (keys[side as usize], keys[side.other() as usize]);
        (!known.is_settled()).then_some(Turn { side, key, other_key })
    }

    #[inline]
    fn reach(
        &mut self,
        state: State<WORDS>,
        depth: u16,
        Turn { side, other_key, .. }: Turn,
        known: &mut Reporter,
    ) -> Result<(), Stop> {
        let (rest, key) = self.rest_and_key(state, side, depth.into());
        let to_beat = known.to_beat() as usize;
        let improves = |rest: usize| usize::from(depth) + rest < to_beat;
        // With such a key, a state is on a better solution only if the other side has been there.
        let is_late = (key + other_key).div_ceil(2) >= to_beat;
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
            let edges = to_start.iter().rev().map(|edge| edge.back()).chain(to_win);
            self.game.offer(&Vec::from_iter(edges), known);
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
            // This is A*, with its key doubled to be on the same scale.
            Estimate::BlankFaces => {
                let blank = self.game.blank_faces(state);
                (blank, 2 * (depth + blank))
            }
        }
    }
}
