//! The search for floors that have no table, and what it reports when a limit ends it.
//!
//! | Module | Idea |
//! |---|---|
//! | [`state`] | A position fits one word, and a move can be played or taken back. |
//! | [`walk`] | The die must visit every tile whose content has to change. |
//! | [`sweep`] | Carrying three fleas or more is slow. |
//! | [`grid_core::exact`] | Searching from both ends, rule out one length after another. |
//! | [`beam`] | Some solution is cheap to find, for when the best is not. |
//!
//! These alternatives do not pay:
//!
//! - Weighting the key's two halves unequally does not speed up the search.
//! - Huge pages cost the operating system as much time as they save the search.
//! - Compiling for AVX2 saves under a tenth of the time.

mod beam;
#[cfg(any(test, feature = "stages"))]
pub mod stages;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use grid_core::exact::{self, Estimate, Rounds};
use grid_core::{Budget, Direction, Progress, Report, Reporter, Side, Stop};

use crate::Position;
use state::{Neighbours, State};
use sweep::Sweeps;
use walk::{WalkBounds, Walks};

/// Once it has expanded this many states, a search runs a narrow beam.
const LONG_SEARCH: usize = 1 << 15;
const NARROW_BEAM: usize = 256;

/// Once it has expanded this many, a wide beam adds only about a tenth to its time. A solution that
/// is one move shorter spares it every state that could only have led to the longer one.
const VERY_LONG_SEARCH: usize = 1 << 22;
const WIDE_BEAM: usize = 4096;

/// The search space of one position: where it starts, its moves and its lower bounds.
struct Space {
    start: State,
    neighbours: Neighbours,
    walks: Walks,
    sweeps: Sweeps,
}

impl Space {
    fn new(position: &Position) -> Result<Self, Stop> {
        Ok(Self {
            start: State::of(position),
            neighbours: Neighbours::on(position.floor()),
            walks: Walks::new(position)?,
            sweeps: Sweeps::on(position.floor()),
        })
    }

    /// Visits each state that `side` reaches from `state` in one move, with its walks and its sweep.
    ///
    /// The sweep looks ahead, so the backward side has none.
    #[inline(always)]
    fn for_each_move(
        &self,
        state: State,
        side: Side,
        mut visit: impl FnMut(State, WalkBounds, u16),
    ) {
        let state = state.before_roll(side);
        let walks = self.walks.around(state);
        let sweeps = if side == Side::Forwards { self.sweeps.around(state) } else { [0; 4] };
        self.neighbours.rolls_from(state, side).for_each(
            #[inline(always)]
            |(way, next)| visit(next, walks[way as usize], sweeps[way as usize]),
        );
    }
}

impl exact::Space for Space {
    type State = State;

    /// Only the forward side has the sweep.
    const BACKWARD_WEIGHT: usize = 12;

    fn cells(&self) -> usize {
        self.neighbours.tiles()
    }

    fn colour(&self, tile: u8) -> usize {
        self.neighbours.colour(tile) ^ self.neighbours.colour(self.start.die())
    }

    fn ends(&self, side: Side) -> impl Iterator<Item = State> {
        let won = (0..self.cells()).map(|tile| State::won(tile as u8));
        let start = Some(self.start).filter(|_| side == Side::Forwards);
        won.filter(move |_| side == Side::Backwards).chain(start)
    }

    fn is_won(&self, state: State) -> bool {
        state.is_won()
    }

    fn moves(&self, state: State, side: Side) -> impl Iterator<Item = (Direction, State)> {
        self.neighbours.of(state, side)
    }

    fn estimate(&self, state: State, side: Side) -> Estimate {
        let sweep = if side == Side::Forwards { self.sweeps.bound(state) } else { 0 };
        estimate(side, self.walks.of(state), sweep)
    }

    #[inline(always)]
    fn expand(&self, state: State, side: Side, mut visit: impl FnMut(State, Estimate)) {
        self.for_each_move(state, side, |next, walks, sweep| {
            visit(next, estimate(side, walks, sweep));
        });
    }
}

#[inline(always)]
fn estimate(side: Side, walks: WalkBounds, sweep: u16) -> Estimate {
    let estimate = Estimate::new(side, walks.ahead, walks.behind);
    Estimate { rest: estimate.rest.max(sweep), ..estimate }
}

pub(crate) fn solve(
    position: &Position,
    budget: &Budget,
    listener: &mut dyn FnMut(&Progress),
) -> Report {
    let mut known = Reporter::new(listener);
    let ending = Space::new(position).and_then(|space| {
        let ending = run(&space, budget, &mut known);
        if ending.is_err() && known.best().is_none() {
            offer(narrow_beam(&space), &mut known);
        }
        ending
    });
    known.finish(ending, budget)
}

/// Runs the rounds to their end, with a beam in each of two pauses.
fn run(space: &Space, budget: &Budget, known: &mut Reporter) -> Result<(), Stop> {
    let mut rounds = Rounds::new(space, budget, known)?;
    if !rounds.run(LONG_SEARCH, known)? {
        offer(narrow_beam(space), known);
    }
    if !rounds.run(VERY_LONG_SEARCH, known)? {
        offer(beam::solve(space, WIDE_BEAM, budget)?, known);
    }
    rounds.run(usize::MAX, known).map(drop)
}

fn offer(moves: Option<Vec<Direction>>, known: &mut Reporter) {
    if let Some(moves) = moves {
        known.offer(moves.len() as u32, || moves);
    }
}

/// This takes some milliseconds and a megabyte or two. It ignores the limits, so that a search which
/// they end at once still has a solution.
fn narrow_beam(space: &Space) -> Option<Vec<Direction>> {
    beam::solve(space, NARROW_BEAM, &Budget::unlimited()).unwrap_or(None)
}
