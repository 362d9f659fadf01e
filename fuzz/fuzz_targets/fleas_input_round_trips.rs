//! The fleas reader never panics, and the boards that it accepts are the ones in the text.

#![no_main]

use fleas::Floor;
use gridsolve_fuzz::claims::{Fleas, accepted_cases_round_trip};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for (width, height) in [(4, 4), (4, 2), (7, 1), (1, 7), (16, 16)] {
        accepted_cases_round_trip(Fleas(Floor::new(width, height).unwrap()), text);
    }
});
