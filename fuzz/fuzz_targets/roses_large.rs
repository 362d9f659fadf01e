//! The checker accepts the answer, and a search cut short agrees with it.
//!
//! Aims at: roses/src/search.rs roses/src/search

#![no_main]

use std::time::Duration;

use gridsolve_fuzz::agreement::{Agreement, one_thread, proven};
use gridsolve_fuzz::inputs::gardens::Gardens;
use gridsolve_fuzz::{Choices, OnPuzzles, forgery, target};
use roses::{Garden, Outcome, Solve, Solver, stages};

target!(OnPuzzles(Gardens(23..=601), large_answer_is_proven));

/// A search that takes longer is cut short, so that the fuzzer gets on to other gardens.
const SOLVING_TIME: Duration = Duration::from_millis(500);

fn large_answer_is_proven(garden: &Garden, choices: &mut Choices) {
    let (limits, variant) = (one_thread().with_time(SOLVING_TIME), choices.below(6));
    let (mut solver, mut agreement) = (Solver::with_limits(limits), Agreement::on(garden));
    let (outcome, proof) = match variant {
        0 | 1 => stages::search(garden, 1 + choices.mostly_small(20_000) as u64, limits),
        _ => (solver.solve(garden), solver.last_proof()),
    };
    agreement.add_outcome("the solver", &outcome);
    let Outcome::Optimal(best) = &outcome else { return };
    proven("the solver", garden, (outcome.clone(), proof.clone()));

    match variant {
        2 | 3 => {
            let memory = 400 * garden.size().area();
            agreement.add_search_cut_short::<Solver>(limits.with_memory(memory), choices);
        }
        4 => {
            let worse = forgery::one_worse(garden, best);
            let verdict = worse.map(|worse| oracle::check_proof(garden, &worse, &proof.unwrap()));
            assert_ne!(verdict, Some(Ok(())), "the proof of {} also proves one more", best.cost);
        }
        _ => {}
    }
}
