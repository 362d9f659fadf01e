//! The solids solver gives the reference's answer, with moves that replay, from any position.

#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use solids::Solid::{Octahedron, Tetrahedron};
use solids::{Board, Position, Solid, Solver};

/// The reference takes too long on larger boards when instrumented.
const BOARDS: [(Solid, usize, usize); 5] = [
    (Tetrahedron, 0, 3),
    (Tetrahedron, 1, 2),
    (Tetrahedron, 4, 0),
    (Tetrahedron, 2, 2),
    (Octahedron, 2, 1),
];

fn position(bytes: &mut Unstructured<'_>) -> Result<Position> {
    let &(solid, top, bottom) = bytes.choose(&BOARDS)?;
    let spare = bytes.int_in_range(0..=1)?;
    gridsolve_fuzz::triangular_position(bytes, Board::new(solid, top, bottom).unwrap(), spare)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(position) = position(&mut Unstructured::new(bytes)) {
        oracle::assert_exact([position], |position| Solver::new().solve(position));
    }
});
