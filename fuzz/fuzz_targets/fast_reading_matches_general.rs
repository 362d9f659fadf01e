//! A text gives the same cases and messages whether or not the readers' fast paths see it.

#![no_main]

use fleas::Floor;
use gridsolve_fuzz::claims::{Fleas, Roses, chunking_changes_nothing};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    chunking_changes_nothing(Fleas(Floor::JUDGE), text);
    chunking_changes_nothing(Roses, text);
});
