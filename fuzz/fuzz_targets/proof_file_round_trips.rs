//! No text makes the proof reader panic, and an accepted record survives being written.

#![no_main]

use gridsolve_fuzz::proof_claims;

libfuzzer_sys::fuzz_target!(|text: &[u8]| proof_claims::records_round_trip(text));
