//! The strict reading never panics, and accepts exactly what the writers write.

#![no_main]

use fleas::Floor;
use gridsolve_fuzz::claims::{Fleas, Roses, valid_means_canonical};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    valid_means_canonical(Fleas(Floor::JUDGE), text);
    valid_means_canonical(Roses, text);
});
