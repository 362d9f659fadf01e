//! Far past the reference's reach, the checker accepts the proof of each answer that the solver gives.

#![no_main]

use std::time::Duration;

use grid_core::Limits;
use libfuzzer_sys::arbitrary::Unstructured;
use roses::Solver;

/// Large enough for a count to pass 255.
const MAX_SIDE: usize = 601;

/// A slower garden is left out, so that the fuzzer gets on to others.
const SOLVING_TIME: Duration = Duration::from_secs(1);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(garden) = gridsolve_fuzz::edited_garden(&mut Unstructured::new(bytes), MAX_SIDE) else {
        return;
    };
    let mut hurried = Solver::with_limits(Limits::default().with_time(SOLVING_TIME));
    if hurried.solve(&garden).optimum().is_some() {
        let mut solver = Solver::new();
        oracle::assert_proven([garden], |garden| (solver.solve(garden), solver.last_proof()));
    }
});
