//! The claims about the roses solver.
//!
//! The reference takes milliseconds on a garden of the judge's size. The checker is as independent
//! and far quicker, so most targets use that.

use std::fmt::Display;
use std::time::Duration;

use grid_core::{Outcome, Solve, Symmetry};
use oracle::generate::GardenFamily;
use roses::proof::Step;
use roses::{Garden, Solver, stages};

use super::agreement::{Agreement, one_thread};
use crate::choices::Choices;
use crate::forgery;

/// A search that takes longer is cut short, so that the fuzzer gets on to other gardens.
const SOLVING_TIME: Duration = Duration::from_millis(500);

/// The optimum, once the checker has accepted it.
fn proven(
    source: impl Display,
    garden: &Garden,
    (outcome, proof): (Outcome, Option<Vec<Step>>),
) -> u32 {
    let (Outcome::Optimal(best), Some(proof)) = (&outcome, proof) else {
        panic!("{source} gives {outcome:?}, without a proof");
    };
    if let Err(rejection) = oracle::check_proof(garden, best, &proof) {
        panic!("{source} says {}, but the checker rejects that: {rejection}", best.cost);
    }
    best.cost
}

pub fn judge_sized_answer_is_proven(garden: &Garden, choices: &mut Choices) {
    // What another garden leaves in the solver must not matter.
    let mut solver = Solver::new();
    let other = match choices.below(2) {
        0 => garden.transformed(choices.pick(&Symmetry::ALL)),
        _ => choices.generator().garden(GardenFamily::Hard, choices.below(22) | 1).unwrap(),
    };
    solver.instant_optimum(&other);

    let instant = solver.instant_optimum(garden);
    let optimum = proven("the solver", garden, (solver.solve(garden), solver.last_proof()));
    assert_eq!(instant, Some(optimum), "the optimum without moves");
    let mut agreement = Agreement::on(garden);
    agreement.add_outcome("the best-first search", &Outcome::Optimal(stages::best_first(garden)));
    assert_eq!(agreement.bounds().lower, optimum, "the best-first search's optimum");

    let limit = if choices.one_in(2) { optimum } else { choices.within(0..=10) as u32 };
    let turns = Vec::from_iter((0..choices.below(60)).map(|_| choices.below(3) as u8));
    stages::assert_quadrant_matches_plain(garden, limit, &turns);
}

/// The fuzzer keeps an input that runs a loop more often than any before, so it climbs towards slow
/// gardens.
pub fn solver_matches_reference(garden: &Garden, choices: &mut Choices) {
    let mut solver = Solver::with_limits(one_thread());
    if choices.one_in(2) {
        oracle::assert_exact([garden.clone()], |garden| solver.solve(garden));
    } else {
        oracle::assert_work_bounded([garden.clone()], |garden| {
            solver.solve(garden);
            solver.last_work()
        });
    }
}

pub fn each_stage_is_right(garden: &Garden, choices: &mut Choices) {
    let radius = garden.side() / 2;
    let (stage, slack) = (choices.below(8), choices.mostly_small(3) as u32);
    let optimum = || Solver::with_limits(one_thread()).solve(garden).optimum().unwrap();
    match stage {
        0 | 1 => {
            let effort = 1 + choices.mostly_small(20_000) as u64;
            let found = stages::search(garden, effort, one_thread());
            proven(format_args!("the search with an effort of {effort}"), garden, found);
        }
        2 | 3 => {
            let memory =
                || choices.pick(&[5, 20, 45, 80, 150, 1000, 1 << 16]) * garden.size().area();
            proven("splitting alone", garden, stages::splits(garden, memory));
        }
        4 => {
            let (optimum, width) = (optimum(), 1 + choices.mostly_small(64));
            let bounds = stages::beam(garden, optimum + slack, width);
            let is_true = (bounds.lower..=bounds.upper.unwrap_or(u32::MAX)).contains(&optimum);
            assert!(is_true, "a beam of {width} gives {bounds:?}, but the optimum is {optimum}");
        }
        5 => {
            let optimum = optimum();
            // There are no legs if the plinth's own patch is an exit.
            if optimum == 0 {
                return;
            }
            assert_eq!(
                stages::legs(garden, optimum + slack),
                Some(optimum),
                "the best of the legs"
            );
            if optimum + slack < radius as u32 {
                let best = stages::dense(garden, optimum + slack).expect("a dense search's path");
                let cost = garden.replay(&best.moves).unwrap().worst();
                assert_eq!(cost, optimum, "the dense search's path");
                assert_eq!(stages::dense(garden, optimum - 1), None, "under the optimum");
            }
        }
        6 => {
            let pairs = Vec::from_iter((0..choices.below(4)).map(|_| {
                let mut coordinate = || choices.within(0..=2 * radius) as i16 - radius as i16;
                let places = [[coordinate(), coordinate()], [coordinate(), coordinate()]];
                (choices.within(1..=radius) as u16, places)
            }));
            let optimum = optimum();
            assert_eq!(stages::gates(garden, optimum, &pairs), Some(optimum), "behind {pairs:?}");
        }
        _ => {
            let mut shares = [(); 4].map(|()| choices.mostly_small(100) as f64);
            shares[choices.below(4)] += 1.0;
            let shares = shares.map(|share| share / shares.iter().sum::<f64>());
            let [one, other] =
                [(); 2].map(|()| [(); 4].map(|()| choices.mostly_small(2000) as u32));
            stages::assert_counts_match_plain(one, other);
            stages::assert_distances_match_plain(
                garden,
                shares,
                choices.within(0..=radius) as u32,
                one,
            );
        }
    }
}

pub fn large_answer_is_proven(garden: &Garden, choices: &mut Choices) {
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
