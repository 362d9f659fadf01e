//! A search from both ends that rules out one length of solution after another.
//!
//! One side plays moves from the start; the other takes them back from the won states. A round
//! asks whether `length` moves can win, when fewer are known not to. Two rules keep it small.
//!
//! **A state waits** for a later round if its depth and a lower bound on the rest of the way add
//! up to more than `length`. This is the rule of A*, and any true bound will do.
//!
//! **The sides stop short of each other.** Let `ahead` and `behind` be the [walk](super::walk)
//! bounds from a state to the win and to the start. A state `depth` moves from a side's own end has
//! the *key*
//!
//! ```text
//! forwards:   2 depth + ahead - behind
//! backwards:  2 depth + behind - ahead
//! ```
//!
//! On a solution of `length` moves, the two keys of any state add up to `2 length`. A move changes
//! each walk bound by at most one in the direction that would matter, so neither key ever falls
//! along its side's way. Now suppose that the sides have not met on such a solution. Then each has
//! a state of it ready, the forward one the earlier, and their keys add up to at most `2 length`.
//! So once the two least keys add up to more, there is no such solution, and the round is over.
//!
//! A key counts what the walk bound has *failed* to foresee so far, besides what it foresees. The
//! sides thus share the bound's error between them, and the work grows exponentially with each
//! share. The key is that of the algorithms known as BAE* and DIBBS.

use std::ops::ControlFlow;

use grid_core::Direction;

use super::Game;
use super::buckets::Buckets;
use super::depths::{Arrival, Depths};
use super::state::{State, Time};
use super::walk::Walked;

#[derive(Clone, Copy)]
struct Node {
    state: State,
    depth: u16,
    key: u16,
}

/// The states that one direction of the search has yet to expand.
struct Side {
    /// Those that matter to this round, by key.
    ready: Buckets<Node>,
    /// The others, by the first round that they matter to.
    waiting: Buckets<Node>,
}

pub(super) struct Rounds<'a> {
    game: &'a Game,
    /// What this round asks about. No solution is shorter.
    length: usize,
    sides: [Side; 2],
    depths: Depths,
    best: Option<Vec<Direction>>,
}

impl<'a> Rounds<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let tiles = game.moves.tiles();
        let mut rounds = Self {
            game,
            length: game.bound(game.start).into(),
            sides: Time::BOTH.map(|_| Side { ready: Buckets::new(), waiting: Buckets::new() }),
            depths: Depths::new(tiles),
            best: None,
        };
        rounds.reach(game.start, Time::Forwards, 0);
        (0..tiles).for_each(|tile| rounds.reach(State::won(tile as u8), Time::Backwards, 0));
        rounds
    }

    /// Searches until the [best](Self::best) is proven, or that there is none.
    ///
    /// Calls `pause` after every state, and gives up if that breaks.
    pub(super) fn run(
        &mut self,
        mut pause: impl FnMut(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while !self.is_settled() {
            for time in Time::BOTH {
                while let Some(node) = self.sides[time as usize].waiting.pop_up_to(self.length) {
                    self.admit(node, time);
                    pause(self)?;
                }
            }
            // Only an emptied key brings the round nearer its end, so a side keeps its turn so long.
            while let Some((time, key)) = self.next_turn() {
                while self.could_improve(self.length)
                    && let Some(node) = self.sides[time as usize].ready.pop_up_to(key)
                {
                    self.expand(node, time);
                    pause(self)?;
                }
            }
            self.length += usize::from(self.could_improve(self.length));
        }
        ControlFlow::Continue(())
    }

    /// Whether a solution of `length` moves would be the best so far.
    fn could_improve(&self, length: usize) -> bool {
        self.best.as_ref().is_none_or(|best| length < best.len())
    }

    /// Whether nothing better is left to find. A side that runs out has seen all that could be.
    fn is_settled(&self) -> bool {
        let has_run_out = |side: &Side| side.ready.len() + side.waiting.len() == 0;
        !self.could_improve(self.length) || self.sides.iter().any(has_run_out)
    }

    /// The side with fewer states ready, and its least key, unless the round is over.
    fn next_turn(&self) -> Option<(Time, usize)> {
        let ready = self.sides.each_ref().map(|side| &side.ready);
        let keys = [ready[0].least_key()?, ready[1].least_key()?];
        let time = Time::BOTH.into_iter().min_by_key(|&time| ready[time as usize].len())?;
        let goes_on = keys[0] + keys[1] <= 2 * self.length && self.could_improve(self.length);
        goes_on.then_some((time, keys[time as usize]))
    }

    fn expand(&mut self, Node { state, depth, .. }: Node, time: Time) {
        let superseded = self.depths.get(state, time) < depth;
        if !superseded {
            for (_, next) in self.game.moves.from(state, time) {
                self.reach(next, time, depth + 1);
            }
        }
    }

    fn reach(&mut self, state: State, time: Time, depth: u16) {
        let Walked { ahead, behind } = self.game.walks.through(state);
        let (key, rest) = match time {
            Time::Forwards => {
                (2 * depth + ahead - behind, ahead.max(self.game.sweeps.bound(state)))
            }
            Time::Backwards => (2 * depth + behind - ahead, behind),
        };
        let (node, round) = (Node { state, depth, key }, usize::from(depth + rest));
        if round <= self.length {
            self.admit(node, time);
        } else if self.could_improve(round) {
            self.sides[time as usize].waiting.push(round, node);
        }
    }

    /// Makes `node` ready, unless its state has been reached in as few moves.
    fn admit(&mut self, node: Node, time: Time) {
        match self.depths.arrive(node.state, time, node.depth) {
            Arrival::NoBetter => return,
            Arrival::Meeting(length) if self.could_improve(length.into()) => {
                self.best = Some(self.depths.moves_through(node.state, &self.game.moves));
            }
            Arrival::Better | Arrival::Meeting(_) => {}
        }
        self.sides[time as usize].ready.push(node.key.into(), node);
    }

    /// Takes a solution found by other means, which spares the search the round that would find it.
    pub(super) fn offer(&mut self, moves: Option<Vec<Direction>>) {
        self.best = self.best.take().into_iter().chain(moves).min_by_key(Vec::len);
    }

    /// No solution is shorter than this.
    pub(super) fn lower_bound(&self) -> usize {
        self.length
    }

    /// The shortest solution known.
    pub(super) fn best(&self) -> Option<&[Direction]> {
        self.best.as_deref()
    }

    /// The memory held.
    pub(super) fn bytes(&self) -> usize {
        let queues = self.sides.iter().map(|side| side.ready.bytes() + side.waiting.bytes());
        self.depths.bytes() + queues.sum::<usize>()
    }
}
