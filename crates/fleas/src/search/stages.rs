//! Each stage of the search by itself, for the unit tests and the fuzz targets.
//!
//! An `assert_` function holds a bit-twiddling stage to its plain twin, which is far quicker than
//! checking a whole search. The others force a position through a stage that it would seldom reach,
//! and leave it to the caller to judge the result.

mod twins;

use grid_core::exact::Space as _;
use grid_core::{Budget, Direction, Progress, Reporter, Side};

use super::{Rounds, Space, State};
use crate::Position;
pub use twins::{assert_bounds_match_plain, assert_moves_match_plain};

/// The shortest solution, by the rounds alone. Even a 4x4 position is searched.
///
/// A long search prunes by the beam's solution. This one acts as if it knew one of `to_beat` moves,
/// and gives only a shorter one.
pub fn rounds(position: &Position, to_beat: Option<usize>) -> Option<Vec<Direction>> {
    let (space, budget) = (Space::new(position).unwrap(), Budget::unlimited());
    let mut listener = |_: &Progress| {};
    let mut known = Reporter::new(&mut listener);
    super::offer(to_beat.map(|length| vec![Direction::Up; length]), &mut known);
    Rounds::new(&space, &budget, &mut known).unwrap().run(usize::MAX, &mut known).unwrap();
    known.best().map(|best| best.moves.clone()).filter(|moves| Some(moves.len()) != to_beat)
}

/// A solution, if a beam of `width` comes upon one.
pub fn beam(position: &Position, width: usize) -> Option<Vec<Direction>> {
    let space = Space::new(position).unwrap();
    super::beam::solve(&space, width, &Budget::unlimited()).unwrap()
}

/// The lower bound on the moves left, at `start` and after each of the legal `moves`.
pub fn bounds(start: &Position, moves: &[Direction]) -> Vec<u32> {
    let space = Space::new(start).unwrap();
    let bound = |position| space.estimate(State::of(&position), Side::Forwards).rest.into();
    played(start, moves).map(bound).collect()
}

/// `start`, and the position after each of the legal `moves`.
fn played(start: &Position, moves: &[Direction]) -> impl Iterator<Item = Position> {
    let mut moves = moves.iter();
    std::iter::successors(Some(*start), move |position| {
        Some(position.roll(*moves.next()?).expect("the moves are legal"))
    })
}
