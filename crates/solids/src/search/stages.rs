//! Each stage of the search by itself, for the unit tests and the fuzz targets.
//!
//! An `assert_` function holds a bit-twiddling stage to its plain twin, which is far quicker than
//! checking a whole search. [`alone`] forces a position through a stage that it would seldom reach,
//! and leaves it to the caller to judge the result.
//!
//! `WORDS` is the size of a state: 1, for a board of up to 64 cells, or 4, for any.

mod twins;

use grid_core::{Budget, Outcome, Progress, Reporter, Side, Stop};

use super::packed::LONGEST_LIST;
use super::{ByBlankFaces, ByWalk, Game, Rounds, Space, Walks, greedy, improve};
use crate::Position;
pub use twins::{assert_moves_match_plain, assert_walks_match_plain};

/// A way to narrow the bounds. Those from both ends need a position without spare paint.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// The exact search from both ends, for so many states.
    ExactFromBothEnds(usize),
    /// The exact search from the start, for so many states.
    ExactForwards(usize),
    /// Two beams of this width that meet.
    BeamsFromBothEnds(u32),
    /// One beam of this width.
    BeamForwards(u32),
}

/// What is known after the greedy solution and then `stages`. No class may be short of paint.
pub fn alone<const WORDS: usize>(position: &Position, stages: &[Stage]) -> Outcome {
    let (game, budget) = (&Game::<WORDS>::new(position), &Budget::unlimited());
    let mut listener = |_: &Progress| {};
    let mut known = Reporter::new(&mut listener);
    game.offer(&greedy::solve(game), &mut known);
    for &stage in stages {
        run(stage, game, budget, &mut known).expect("there are no limits");
    }
    known.finish(Err(Stop::Effort), budget).outcome
}

fn run<const WORDS: usize>(
    stage: Stage,
    game: &Game<WORDS>,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    match stage {
        Stage::ExactFromBothEnds(states) => {
            let walks = Some(&Walks::ahead_and_behind(game, budget)?);
            if game.paint <= LONGEST_LIST {
                exact(&Space::<WORDS, 1> { game, walks }, states, budget, known)
            } else {
                exact(&Space::<WORDS, WORDS> { game, walks }, states, budget, known)
            }
        }
        Stage::ExactForwards(states) => {
            exact(&Space::<WORDS, WORDS> { game, walks: None }, states, budget, known)
        }
        Stage::BeamsFromBothEnds(width) => {
            let walks = Walks::ahead_and_behind(game, budget)?;
            let rankings = Side::BOTH.map(|side| ByWalk::new(game, &walks[side as usize], side));
            improve::from_both_ends(game, &rankings, width, budget, known)
        }
        Stage::BeamForwards(width) => {
            improve::forwards(game, &ByBlankFaces::new(game), width, budget, known)
        }
    }
}

fn exact<const WORDS: usize, const SIZE: usize>(
    space: &Space<WORDS, SIZE>,
    states: usize,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    Rounds::new(space, budget, known)?.run(states, known).map(drop)
}
