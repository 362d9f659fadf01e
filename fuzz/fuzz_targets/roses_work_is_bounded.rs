//! No garden costs the roses solver more than a small multiple of the reference's work.
//!
//! The fuzzer keeps an input that runs a loop more often than any before, so it climbs towards slow
//! gardens.

#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;

const MAX_SIDE: usize = 35;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(garden) = gridsolve_fuzz::edited_garden(&mut Unstructured::new(bytes), MAX_SIDE) {
        let mut solver = roses::Solver::new();
        oracle::assert_work_bounded([garden], |garden| {
            solver.solve(garden);
            solver.last_work()
        });
    }
});
