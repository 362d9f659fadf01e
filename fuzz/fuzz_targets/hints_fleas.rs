//! A hint and a review of any moves on a board agree with a look at every position.
//!
//! Aims at: explain/src/coach.rs explain/src/hint.rs

#![no_main]

use explain::Puzzle;
use fleas::Position;
use gridsolve_fuzz::coaching::assert_advice_is_true;
use gridsolve_fuzz::inputs::positions::{JUDGE_FLOOR, Positions};
use gridsolve_fuzz::{Choices, OnPuzzles, target};

target!(OnPuzzles(OPENINGS, advice_is_true));

const OPENINGS: Positions<Position> = Positions {
    admits: |board| (JUDGE_FLOOR.admits)(board) && board.fleas().count() == Position::FLEAS,
    ..JUDGE_FLOOR
};

fn advice_is_true(board: &Position, choices: &mut Choices) {
    assert_advice_is_true(&Puzzle::from(*board), choices);
}
