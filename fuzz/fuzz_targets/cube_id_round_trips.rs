//! No text makes the ID reader panic, and an accepted game survives being written as an ID.

#![no_main]

use gridsolve_fuzz::cube_claims;

libfuzzer_sys::fuzz_target!(|text: &str| cube_claims::id_round_trips(text));
