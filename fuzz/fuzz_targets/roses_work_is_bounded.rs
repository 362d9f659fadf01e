//! No garden costs the roses solver more than a small multiple of the reference's work.
//!
//! The fuzzer keeps an input that runs a loop more often than any before, so it climbs towards slow
//! gardens.

#![no_main]

use libfuzzer_sys::arbitrary::Unstructured;
use oracle::generate::{GardenFamily, Generator};
use roses::Garden;

const MAX_SIDE: usize = 35;

/// A garden of some family, with a plot flipped for each further pair of bytes.
fn edited(bytes: &mut Unstructured<'_>) -> libfuzzer_sys::arbitrary::Result<Garden> {
    let (family, side) =
        (*bytes.choose(GardenFamily::ALL)?, 2 * bytes.int_in_range(0..=MAX_SIDE / 2)? + 1);
    let garden = Generator::new(bytes.arbitrary::<u8>()?.into()).garden(family, side).unwrap();
    let mut flipped = vec![false; side * side];
    while !bytes.is_empty() {
        flipped[usize::from(bytes.arbitrary::<u16>()?) % (side * side)] ^= true;
    }
    let has_rose = |plot: roses::Cell| garden.has_rose(plot) != flipped[plot.row * side + plot.col];
    Ok(Garden::from_fn(side, has_rose).unwrap())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(garden) = edited(&mut Unstructured::new(bytes)) {
        let mut solver = roses::Solver::new();
        oracle::assert_work_bounded([garden], |garden| {
            solver.solve(garden);
            solver.last_work()
        });
    }
});
