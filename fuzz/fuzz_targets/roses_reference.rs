//! The solver gives the reference's answer, in a small multiple of its work.
//!
//! Aims at: roses/src

#![no_main]

use gridsolve_fuzz::agreement::one_thread;
use gridsolve_fuzz::inputs::gardens::Gardens;
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use roses::{Garden, Solve, Solver};

target!(OnPuzzles(Gardens(1..=31), solver_matches_reference));

/// The fuzzer keeps an input that runs a loop more often than any before, so it climbs towards slow
/// gardens.
fn solver_matches_reference(garden: &Garden, choices: &mut Choices) {
    let mut solver = Solver::with_limits(one_thread());
    if choices.one_in(2) {
        oracle::assert_exact([garden.clone()], |garden| solver.solve(garden));
    } else {
        oracle::assert_work_bounded([garden.clone()], |garden| {
            solver.solve(garden);
            solver.last_work()
        });
    }
}
