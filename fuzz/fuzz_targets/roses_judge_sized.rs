//! Each stage matches its plain twin, and the checker accepts the answer.
//!
//! Aims at: roses/src/judge_sized.rs roses/src/judge_sized

#![no_main]

use grid_core::{Outcome, Solve, Symmetry};
use gridsolve_fuzz::agreement::{Agreement, proven};
use gridsolve_fuzz::inputs::gardens::Gardens;
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use oracle::generate::GardenFamily;
use roses::{Garden, Solver, stages};

target!(OnPuzzles(Gardens(1..=21), judge_sized_answer_is_proven));

fn judge_sized_answer_is_proven(garden: &Garden, choices: &mut Choices) {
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
