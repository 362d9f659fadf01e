//! The solver gives the reference's answer.
//!
//! Aims at: fleas/src

#![no_main]

use fleas::{Position, Solve, Solver};
use gridsolve_fuzz::agreement::one_thread;
use gridsolve_fuzz::inputs::positions::{Positions, any_floor};
use gridsolve_fuzz::{Choices, OnPuzzles, target};

target!(OnPuzzles(SMALL, solver_matches_reference));

/// The reference first searches each floor whole, which takes too long on larger ones.
const REFERENCE_TILES: usize = 10;

const SMALL: Positions<Position> = Positions {
    boards: |choices| any_floor(REFERENCE_TILES, choices),
    admits: |position| position.floor().size().area() <= REFERENCE_TILES,
};

fn solver_matches_reference(position: &Position, _: &mut Choices) {
    oracle::assert_exact([*position], |position| Solver::with_limits(one_thread()).solve(position));
}
