//! However a proof is changed, it never proves an answer above the reference's.

#![no_main]

#[path = "../../crates/oracle/tests/oracle/checker/forgery.rs"]
mod forgery;

use libfuzzer_sys::arbitrary::Unstructured;
use oracle::{Puzzle, check_proof};

const MAX_SIDE: usize = 13;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = Unstructured::new(bytes);
    let Ok(garden) = gridsolve_fuzz::garden(&mut bytes, MAX_SIDE) else { return };
    let choose = &mut |count| bytes.choose_index(count).unwrap_or(0);
    let reference = garden.reference().unwrap();
    let best = reference.solution().unwrap();

    let mut proof = forgery::any_proof(garden.side() / 2, 3, choose);
    assert_eq!(check_proof(&garden, best, &proof), Ok(()), "{proof:?}\n{}", garden.to_input());

    let Some(worse) = forgery::one_worse(&garden, best) else { return };
    for _ in 0..=choose(8) {
        let verdict = check_proof(&garden, &worse, &proof);
        assert!(verdict.is_err(), "{proof:?} proves {} for\n{}", worse.cost, garden.to_input());
        forgery::mutate(&mut proof, choose);
    }
});
