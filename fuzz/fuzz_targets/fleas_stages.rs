//! Packed moves, depths and bounds match their plain twins.
//!
//! Aims at: fleas/src/search

#![no_main]

use fleas::{Position, stages};
use gridsolve_fuzz::inputs::positions::{ANY_FLOOR, wander};
use gridsolve_fuzz::{Choices, OnPuzzles, target};

target!(OnPuzzles(ANY_FLOOR, stages_match_plain));

fn stages_match_plain(start: &Position, choices: &mut Choices) {
    let (moves, end) = wander(start, 40, Position::roll, choices);
    oracle::assert_same_moves(start);
    oracle::assert_same_moves(&end);
    stages::assert_moves_match_plain(start, &moves);
    stages::assert_bounds_match_plain(start, &moves);
}
