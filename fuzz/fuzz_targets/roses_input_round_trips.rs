//! The roses reader never panics, and the gardens that it accepts are the ones in the text.

#![no_main]

use gridsolve_fuzz::claims::{Roses, accepted_cases_round_trip};

libfuzzer_sys::fuzz_target!(|text: &[u8]| accepted_cases_round_trip(Roses, text));
