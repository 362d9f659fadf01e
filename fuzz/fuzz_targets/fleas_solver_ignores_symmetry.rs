//! Past the reference's reach, a turned or mirrored position has the same answer, and moves replay.

#![no_main]

use grid_core::Symmetry;
use libfuzzer_sys::arbitrary::Unstructured;
use oracle::Puzzle;

const MAX_TILES: usize = 36;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = Unstructured::new(bytes);
    let Ok(position) = gridsolve_fuzz::position(&mut bytes, MAX_TILES) else { return };
    let Ok(&symmetry) = bytes.choose(&Symmetry::ALL[1..]) else { return };

    let mut solver = fleas::Solver::new();
    let [optimum, of_image] = [position, position.transformed(symmetry)].map(|position| {
        let outcome = solver.solve(&position);
        let replayed = outcome.solution().and_then(|best| position.reference_cost(&best.moves));
        assert_eq!(replayed, outcome.optimum(), "{position:?}: {outcome:?}");
        replayed
    });
    assert_eq!(optimum, of_image, "{position:?} under {symmetry:?}");
});
