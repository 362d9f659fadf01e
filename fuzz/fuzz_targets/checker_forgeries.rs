//! The checker accepts a complete proof of the optimum, and no false claim.
//!
//! Aims at: oracle/src/proof.rs oracle/src/reference/checker.rs oracle/src/reference/checker

#![no_main]

use gridsolve_fuzz::forgery::{any_proof, mutate, one_worse};
use gridsolve_fuzz::inputs::gardens::Gardens;
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use oracle::check_proof;
use roses::proof::Step;
use roses::{Direction, Garden, Solution};

target!(OnPuzzles(Gardens(1..=21), accepts_only_the_truth));

/// A checker that loses a walk accepts a false claim only if it loses every best path. So this
/// leans on gardens that have just one, which the generator and the mutations both make.
fn accepts_only_the_truth(garden: &Garden, choices: &mut Choices) {
    let best = roses::Solver::new().solve(garden).solution().unwrap().clone();
    let depth = choices.pick(&[0, 0, 1, 1, 2, 3]);
    let mut proof = any_proof(garden.side() / 2, depth, &mut |count| choices.below(count));
    if choices.one_in(4) {
        assert_eq!(check_proof(garden, &best, &proof), Ok(()), "{best:?} with {proof:?}");
    }

    let forged = with_a_slip(&best, choices);
    if garden.replay(&forged.moves).map(|counts| counts.worst()) != Ok(forged.cost) {
        assert_rejected(garden, &forged, &proof);
    }
    // These moves replay at their cost, so only the proof stands in their way.
    let Some(worse) = one_worse(garden, &best) else { return };
    for _ in 0..3 {
        assert_rejected(garden, &worse, &proof);
        mutate(&mut proof, &mut |count| choices.below(count));
    }
}

fn assert_rejected(garden: &Garden, claim: &Solution, proof: &[Step]) {
    assert!(check_proof(garden, claim, proof).is_err(), "{proof:?} proves the false {claim:?}");
}

/// `best` with a move changed, cut off or added, or at a lower cost.
fn with_a_slip(best: &Solution, choices: &mut Choices) -> Solution {
    let (mut moves, way) = (best.moves.clone(), choices.pick(&Direction::ALL));
    let (index, last) = (choices.below(moves.len()), moves[moves.len() - 1]);
    match choices.below(6) {
        0 => moves[index] = way,
        1 => moves.truncate(index),
        2 => moves.push(way),
        3 => moves.extend([last.opposite(), last]),
        4 => moves.extend([way, last]),
        _ => {}
    }
    Solution { cost: best.cost.saturating_sub(choices.below(2) as u32), moves }
}
