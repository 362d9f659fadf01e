//! No bytes make the save reader panic, and an accepted game survives being written as a save.

#![no_main]

use gridsolve_fuzz::cube_claims;

libfuzzer_sys::fuzz_target!(|text: &[u8]| cube_claims::games_round_trip(text));
