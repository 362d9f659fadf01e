//! Positions with more paint than faces. The game deals none, but it opens them.
//!
//! More paint never hurts: a move takes each cell's and each face's colour to the same place whatever
//! the others are. So moves that win with only some of the paint win with all of it, or sooner.

use grid_core::Direction;

use crate::Position;

/// The position with only the paint that the winning `moves` bring onto the solid.
pub(super) fn without_spare_paint(position: &Position, moves: &[Direction]) -> Position {
    let (board, end) = (position.board(), position.replay(moves).expect("the moves are legal"));
    let won = Position::new(board, end.cell(), [], end.blue_faces()).expect("it is on the board");
    // Rolling back, forth and back undoes a move: the cell that the move reached is swapped once
    // more, and the two swaps on the cell before it cancel.
    let undone = moves.iter().rev().flat_map(|&step| [step.opposite(), step, step.opposite()]);
    won.replay(&Vec::from_iter(undone)).expect("a legal move can be taken back")
}

/// How many of the winning `moves` it takes to win.
pub(super) fn moves_to_win(position: &Position, moves: &[Direction]) -> usize {
    let mut moves = moves.iter();
    let positions = std::iter::successors(Some(*position), |now| now.roll(*moves.next()?));
    positions.take_while(|now| !now.is_won()).count()
}
