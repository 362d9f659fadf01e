//! A hint and a review of any path in a garden agree with a look at every step.
//!
//! Aims at: explain/src/coach.rs explain/src/hint.rs explain/src/reach.rs

#![no_main]

use explain::Puzzle;
use gridsolve_fuzz::coaching::assert_advice_is_true;
use gridsolve_fuzz::inputs::gardens::Gardens;
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use roses::Garden;

target!(OnPuzzles(Gardens(1..=9), advice_is_true));

fn advice_is_true(garden: &Garden, choices: &mut Choices) {
    assert_advice_is_true(&Puzzle::from(garden.clone()), choices);
}
