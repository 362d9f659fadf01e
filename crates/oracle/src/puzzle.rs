//! The interface to the reference searches, and the conversions to and from their types.

pub(crate) mod fleas;
pub(crate) mod roses;
pub(crate) mod solids;

use std::fmt::Debug;

use grid_core::{Direction, Outcome, Solution};
use thiserror::Error;

use crate::reference::Step;

/// A position of [`fleas`](rules::fleas::Position) or of [`solids`](rules::solids::Position), or a
/// [`Garden`](rules::roses::Garden), with its reference search.
///
/// ```
/// use oracle::Puzzle;
/// use grid_core::Direction::Up;
/// use rules::roses::Garden;
///
/// let full = Garden::from_fn(5, |_| true)?;
/// assert_eq!(full.reference()?.optimum(), Some(2));
/// assert_eq!(full.reference_cost(&[Up, Up, Up]), Some(2));
/// assert_eq!(full.reference_cost(&[Up, Up]), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Puzzle: Clone + Debug + Eq + 'static {
    /// The naive search's answer and moves, which are never [`Outcome::Bounded`].
    ///
    /// The first position on a floor computes a table, which is kept until the program ends. Up to
    /// 20 tiles it holds every state (a second or two and 200 MB for 4x4), so later positions take
    /// microseconds. Past that it holds only a bound, and each position is a search of its own.
    fn reference(&self) -> Result<Outcome, TooLarge>;

    /// What `moves` cost under the reference's rules, if they are legal and finish the puzzle.
    ///
    /// This works at every size.
    fn reference_cost(&self, moves: &[Direction]) -> Option<u32>;

    /// Simpler variants of this puzzle, largest change first. Simplifying cannot go on for ever.
    fn simpler(&self) -> impl Iterator<Item = Self> + use<Self>;

    /// A judge input that holds this puzzle alone, or a game ID for a board of triangles.
    ///
    /// Neither can show a flea on or under the die or a blue face, so an extra line lists those.
    fn to_input(&self) -> String;
}

/// A puzzle too large for the naive search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// A floor of this many tiles.
    #[error("the reference search takes floors of up to {max} tiles, not {0}", max = fleas::MAX_TILES)]
    Floor(usize),
    /// A garden of this side.
    #[error("the reference search takes gardens of up to {max} a side, not {0}", max = roses::MAX_SIDE)]
    Garden(usize),
    /// A game on triangles, in which the searches from the two ends did not meet.
    #[error("the reference search gives up after {} states from each end", solids::MAX_STATES)]
    Game,
}

pub(crate) fn step(direction: Direction) -> Step {
    match direction {
        Direction::Up => Step::North,
        Direction::Down => Step::South,
        Direction::Left => Step::West,
        Direction::Right => Step::East,
    }
}

fn steps(moves: &[Direction]) -> Vec<Step> {
    moves.iter().copied().map(step).collect()
}

fn optimal(cost: u32, steps: &[Step]) -> Outcome {
    let direction = |step: &Step| match step {
        Step::North => Direction::Up,
        Step::South => Direction::Down,
        Step::West => Direction::Left,
        Step::East => Direction::Right,
    };
    Outcome::Optimal(Solution { cost, moves: steps.iter().map(direction).collect() })
}
