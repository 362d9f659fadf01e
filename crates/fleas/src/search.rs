//! The search for floors that have no table, and what it reports when a limit ends it.
//!
//! | Module | Idea |
//! |---|---|
//! | [`state`] | A position fits one word, and a move can be played or taken back. |
//! | [`walk`] | The die must visit every tile whose content has to change. |
//! | [`sweep`] | Carrying three fleas or more is slow. |
//! | [`rounds`] | Searching from both ends, rule out one length after another. |
//! | [`beam`] | Some solution is cheap to find, for when the best is not. |

mod beam;
mod buckets;
mod depths;
mod rounds;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::ControlFlow;

use grid_core::{Bounds, Interrupt, Outcome, Report, Solution, Stop};

use crate::Position;
use rounds::Rounds;
use state::{Moves, State};
use sweep::Sweeps;
use walk::Walks;

/// The states between two looks at the clock and at the memory in use: a fraction of a millisecond.
const STATES_PER_CHECK: usize = 1 << 10;

/// After this many states a search is long: it is worth a [`beam`], and reports its progress.
const LONG_SEARCH: usize = 1 << 16;

/// One position, with its rules and bounds in the form that a search wants.
struct Game {
    start: State,
    moves: Moves,
    walks: Walks,
    sweeps: Sweeps,
}

impl Game {
    fn new(position: &Position) -> Self {
        Self {
            start: State::of(position),
            moves: Moves::on(position.floor),
            walks: Walks::new(position),
            sweeps: Sweeps::on(position.floor),
        }
    }

    /// A lower bound on the moves that win from `state`.
    fn bound(&self, state: State) -> u16 {
        self.walks.through(state).ahead.max(self.sweeps.bound(state))
    }
}

pub(crate) fn solve(
    position: &Position,
    memory: usize,
    interrupt: Interrupt,
    progress: &mut dyn FnMut(Bounds),
) -> Report {
    let mut stop = None;
    let game = Game::new(position);
    let mut rounds = Rounds::new(&game);
    let (mut states, mut reported) = (0, None);
    let search = rounds.run(|rounds| {
        states += 1;
        if states == LONG_SEARCH {
            rounds.offer(beam::solve(&game));
        }
        if states % STATES_PER_CHECK != 1 {
            return ControlFlow::Continue(());
        }
        let now = bounds(rounds);
        if states >= LONG_SEARCH && reported.replace(now) != Some(now) {
            progress(now);
        }
        let too_large = (rounds.bytes() > memory).then(|| Stop::Memory { needed: rounds.bytes() });
        stop = interrupt.check().err().or(too_large);
        if stop.is_some() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    if search.is_break() && states < LONG_SEARCH {
        rounds.offer(beam::solve(&game));
    }
    let Bounds { lower, upper } = bounds(&rounds);
    let best = upper.zip(rounds.best()).map(|(cost, moves)| Solution { cost, moves: moves.into() });
    match stop {
        Some(stop) => Report::stopped(stop, lower, best),
        None => best.map_or(Outcome::Impossible, Outcome::Optimal).into(),
    }
}

fn bounds(rounds: &Rounds) -> Bounds {
    Bounds {
        lower: rounds.lower_bound() as u32,
        upper: rounds.best().map(|moves| moves.len() as u32),
    }
}
