use grid_core::{Bounds, Outcome};
use oracle::assert_sound;
use oracle::generate::{GardenFamily, Generator};

use super::quadrant::Quadrant;
use super::{JudgeSized, stages};
use crate::testing::{check_on, generated, small_gardens};

#[test]
fn the_judge_sized_solver_alone_matches_the_reference() {
    let mut solver = JudgeSized::default();
    assert_sound(small_gardens(), |garden| {
        Outcome::Optimal(solver.solve(garden).expect("it is small enough"))
    });
}

#[test]
fn the_best_first_search_alone_matches_the_reference() {
    assert_sound(small_gardens(), |garden| Outcome::Optimal(stages::best_first(garden)));
}

#[test]
fn the_quadrant_matches_its_plain_twin() {
    let mut generator = Generator::new(1);
    let largest =
        GardenFamily::ALL.repeat(20).into_iter().map(|it| generator.garden(it, 21).unwrap());
    check_on(small_gardens().chain(largest), |garden| {
        for limit in 0..=10 {
            let turns = Vec::from_iter((limit..40).map(|step: u32| (step.pow(3) % 251) as u8));
            stages::assert_quadrant_matches_plain(garden, limit, &turns);
        }
    });
}

#[test]
fn a_quarter_of_the_least_sum_is_admissible() {
    let mut quadrant = Quadrant::default();
    assert_sound(small_gardens(), |garden| Bounds {
        lower: quadrant.load(garden).div_ceil(4),
        upper: None,
    });
}

/// The pruning rules change no answer, so this is what notices if one is lost.
#[test]
#[ignore = "slow"]
fn random_gardens_seldom_spend_the_depth_first_budget() {
    let mut solver = JudgeSized::default();
    let spends_it = |&seed: &u64| {
        solver.optimum(&generated(GardenFamily::Random, 21, seed));
        solver.best_first.work > 0
    };
    assert!((0..2000).filter(spends_it).count() <= 2);
}
