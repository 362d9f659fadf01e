//! Any seed, on any board, deals a game that has a clear start and can be won.

#![no_main]

use gridsolve_fuzz::cube_claims;

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, &str)| {
    let (solid, first, second, seed) = input;
    cube_claims::seed_deals_a_fair_board(solid, first, second, seed);
});
