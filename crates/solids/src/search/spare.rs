//! Positions with more paint than faces. The game deals none, but it opens them.
//!
//! More paint never hurts: a move takes each cell's and each face's colour to the same place whatever
//! the others are. So moves that win with only some of the paint win with all of it, or sooner.

use grid_core::{Direction, Reporter};
use itertools::{Either, Itertools};

use super::walk::MAX_HOMES_WITH_STRAYS;
use crate::Position;

/// With more ways than this to choose the paint, it is not worth searching each.
const MOST_CHOICES: usize = 64;

/// Each position that has just enough of the paint to be won, if they are few and have small tables.
///
/// Any solution brings one such choice of paint onto the solid. So the least of their optima is the
/// position's own.
pub(super) fn every_choice_of_paint(position: &Position) -> Option<Vec<Position>> {
    let (board, faces) = (position.board(), position.board().solid().faces());
    let paint =
        position.blue_cells().map(Either::Left).chain(position.blue_faces().map(Either::Right));
    let choices = paint.combinations(faces).take(MOST_CHOICES + 1).collect_vec();
    let with_only = |choice: Vec<_>| {
        let (cells, faces): (Vec<_>, Vec<_>) = choice.into_iter().partition_map(|paint| paint);
        Position::new(board, position.cell(), cells, faces).expect("it is on the board")
    };
    let are_few = choices.len() <= MOST_CHOICES && faces <= MAX_HOMES_WITH_STRAYS;
    let positions = choices.into_iter().map(with_only);
    are_few.then(|| positions.filter(|choice| choice.shortages().next().is_none()).collect())
}

/// The position with only the paint that the winning `moves` bring onto the solid.
pub(super) fn without_spare_paint(position: &Position, moves: &[Direction]) -> Position {
    let (board, end) = (position.board(), position.replay(moves).expect("the moves are legal"));
    let won = Position::new(board, end.cell(), [], end.blue_faces()).expect("it is on the board");
    // Rolling back, forth and back undoes a move: the cell that the move reached is swapped once
    // more, and the two swaps on the cell before it cancel.
    let undone = moves.iter().rev().flat_map(|&step| [step.opposite(), step, step.opposite()]);
    won.replay(&Vec::from_iter(undone)).expect("a legal move can be taken back")
}

/// Offers as many of the winning `moves` as it takes to win.
pub(super) fn offer_until_won(position: &Position, moves: &[Direction], known: &mut Reporter) {
    let mut rest = moves.iter();
    let positions = std::iter::successors(Some(*position), |now| now.roll(*rest.next()?));
    let needed = positions.take_while(|now| !now.is_won()).count();
    known.offer(needed as u32, || moves[..needed].to_vec());
}
