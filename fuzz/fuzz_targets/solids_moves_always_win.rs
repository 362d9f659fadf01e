//! With enough paint in each class, the solids solver gives winning moves on any board, however
//! little memory it has.

#![no_main]

use libfuzzer_sys::arbitrary::{Error, Result, Unstructured};
use oracle::Puzzle;
use solids::{Board, Limits, Position, Solid, Solver};

fn case(bytes: &mut Unstructured<'_>) -> Result<(Position, Limits)> {
    let (top, bottom) = (bytes.int_in_range(0..=16)?, bytes.int_in_range(0..=16)?);
    let board =
        Board::new(*bytes.choose(&Solid::ALL)?, top, bottom).or(Err(Error::IncorrectFormat))?;
    let limits = Limits::default().with_memory(bytes.int_in_range(0..=1 << 18)?);
    let spare = bytes.int_in_range(0..=3_usize)?.pow(5);
    Ok((gridsolve_fuzz::triangular_position(bytes, board, spare)?, limits))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((position, limits)) = case(&mut Unstructured::new(bytes)) {
        let outcome = Solver::with_limits(limits).solve(&position);
        let solution = outcome.solution().expect("no class is short of paint");
        assert_eq!(position.reference_cost(&solution.moves), Some(solution.cost), "{position:?}");
    }
});
