//! The fleas solver gives the reference's answer, with moves that replay, from any position.

#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;

/// The reference searches each floor whole, which takes too long on larger ones when instrumented.
const MAX_TILES: usize = 12;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(position) = gridsolve_fuzz::position(&mut Unstructured::new(bytes), MAX_TILES) {
        oracle::assert_exact([position], |position| fleas::Solver::new().solve(position));
    }
});
