//! The search for floors that have no table, and what it reports when a limit ends it.
//!
//! | Module | Idea |
//! |---|---|
//! | [`state`] | A position fits one word, and a move can be played or taken back. |
//! | [`walk`] | The die must visit every tile whose content has to change. |
//! | [`sweep`] | Carrying three fleas or more is slow. |
//! | [`rounds`] | Searching from both ends, rule out one length after another. |
//! | [`shard`] | The colours of a chequerboard split that search between two threads. |
//! | [`beam`] | Some solution is cheap to find, for when the best is not. |

mod beam;
mod depths;
mod retrace;
mod rounds;
mod shard;
#[cfg(any(test, feature = "stages"))]
pub mod stages;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use grid_core::{Budget, Direction, Progress, Report, Reporter, Side, Stop};

use crate::Position;
use rounds::Rounds;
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
            neighbours: Neighbours::on(position.floor),
            walks: Walks::new(position)?,
            sweeps: Sweeps::on(position.floor),
        })
    }

    /// A lower bound on the moves that win from `state`.
    fn bound(&self, state: State) -> u16 {
        self.walks.of(state).ahead.max(self.sweeps.bound(state))
    }

    /// Visits each state that `side` reaches from `state` in one move, with its walk bounds.
    #[inline]
    fn for_each_move(&self, state: State, side: Side, mut visit: impl FnMut(State, WalkBounds)) {
        let walks = self.walks.around(state.before_roll(side));
        self.neighbours.of(state, side).for_each(|(way, next)| visit(next, walks[way as usize]));
    }
}

pub(crate) fn solve(
    position: &Position,
    budget: &Budget,
    listener: &mut dyn FnMut(&Progress),
) -> Report {
    let mut known = Reporter::new(listener);
    let ending = Space::new(position).and_then(|space| {
        let ending = run(&space, budget, &mut known);
        if ending.is_err()
            && known.best().is_none()
            && let Some(moves) = narrow_beam(&space)
        {
            known.offer(moves.len() as u32, || moves);
        }
        ending
    });
    known.finish(ending, budget)
}

/// Advances the rounds until they are settled, or there is a reason to stop.
fn run(space: &Space, budget: &Budget, known: &mut Reporter) -> Result<(), Stop> {
    let mut rounds = Rounds::new(space, budget);
    rounds.report(known);
    rounds.begin()?;
    loop {
        rounds.report(known);
        if rounds.is_settled() {
            return Ok(());
        }
        budget.check()?;
        let before = rounds.expanded();
        rounds.advance()?;
        let has_just_become = |long| (before..rounds.expanded()).contains(&long);
        if has_just_become(LONG_SEARCH) {
            rounds.offer(narrow_beam(space));
        } else if has_just_become(VERY_LONG_SEARCH) {
            rounds.offer(beam::solve(space, WIDE_BEAM, budget)?);
        }
    }
}

/// This takes some milliseconds and a megabyte or two. It ignores the limits, so that a search which
/// they end at once still has a solution.
fn narrow_beam(space: &Space) -> Option<Vec<Direction>> {
    beam::solve(space, NARROW_BEAM, &Budget::unlimited()).unwrap_or(None)
}
