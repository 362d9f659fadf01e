//! The roses solver gives the reference's answer, with a path that replays, by either entry point.

#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;

/// Far enough past the judge's limit to reach the stages for large gardens.
const MAX_SIDE: usize = 37;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(garden) = gridsolve_fuzz::garden(&mut Unstructured::new(bytes), MAX_SIDE) {
        let mut solver = roses::Solver::new();
        oracle::assert_exact([garden], |garden| {
            let outcome = solver.solve(garden);
            let instant = solver.instant_optimum(garden);
            assert!(instant.is_none() || instant == outcome.optimum(), "{instant:?}, {outcome:?}");
            outcome
        });
    }
});
