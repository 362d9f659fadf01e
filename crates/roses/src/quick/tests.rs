use grid_core::{Bounds, Limits, Outcome};
use oracle::generate::GardenFamily;

use super::Quick;
use super::dive::Diver;
use crate::Solver;
use crate::testing::{assert_sound, generated, least_sums};

#[test]
fn the_quick_solver_alone_matches_the_reference() {
    let mut quick = Quick::default();
    assert_sound(|garden| Outcome::Optimal(quick.solve(garden).expect("within the budget")));
}

#[test]
fn the_sweeps_find_the_least_sum_and_it_is_admissible() {
    let mut diver = Diver::default();
    assert_sound(|garden| {
        let sum = diver.prepare(garden);
        assert_eq!(sum, least_sums(garden)[garden.centre()], "{garden:?}");
        Bounds { lower: sum.div_ceil(4), upper: None }
    });
}

/// The pruning rules change no answer, so this is what notices if one is lost.
#[test]
fn random_gardens_of_the_judges_largest_size_stay_within_the_budget() {
    let mut quick = Quick::default();
    for seed in 0..2000 {
        assert!(quick.optimum(&generated(GardenFamily::Random, 21, seed)).is_some(), "seed {seed}");
    }
}

#[test]
fn a_garden_that_spends_the_budget_is_still_solved_whatever_the_limits() {
    let mut lopsided = (0..200).map(|seed| generated(GardenFamily::Quadrants, 21, seed));
    let garden = lopsided.find(|garden| Quick::default().optimum(garden).is_none()).unwrap();
    let outcome = Solver::with_limits(Limits::default().with_memory(0)).solve(&garden);
    let replayed = garden.replay(&outcome.solution().unwrap().moves).unwrap();
    assert_eq!(outcome.optimum(), Some(replayed.worst()));
}
