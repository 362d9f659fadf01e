use grid_core::{Bounds, Outcome, Solution};
use oracle::generate::GardenFamily;

use super::best_first::BestFirst;
use super::quadrant::Quadrant;
use super::{JudgeSized, seam};
use crate::testing::{assert_sound, generated, least_sums};

#[test]
fn the_judge_sized_solver_alone_matches_the_reference() {
    let mut solver = JudgeSized::default();
    assert_sound(|garden| Outcome::Optimal(solver.solve(garden).expect("it is small enough")));
}

#[test]
fn the_best_first_search_alone_matches_the_reference() {
    let (mut quadrant, mut search) = (Quadrant::default(), BestFirst::default());
    assert_sound(|garden| {
        if garden.side() == 1 {
            return crate::Solver::new().solve(garden);
        }
        quadrant.load(garden);
        let within = |cost| Some((cost, search.search(&quadrant, cost)?.0));
        let (cost, steps) = (0..=10).find_map(within).expect("the straight path fits");
        Outcome::Optimal(Solution { cost, moves: seam::way_out(&steps) })
    });
}

#[test]
fn the_sweeps_find_the_least_sum_and_it_is_admissible() {
    let mut quadrant = Quadrant::default();
    assert_sound(|garden| {
        let sum = quadrant.load(garden);
        assert_eq!(sum, least_sums(garden)[garden.centre()], "{garden:?}");
        Bounds { lower: sum.div_ceil(4), upper: None }
    });
}

/// The pruning rules change no answer, so this is what notices if one is lost.
#[test]
fn random_gardens_seldom_spend_the_depth_first_budget() {
    let mut solver = JudgeSized::default();
    let spends_it = |&seed: &u64| {
        solver.optimum(&generated(GardenFamily::Random, 21, seed));
        solver.best_first.work > 0
    };
    assert!((0..2000).filter(spends_it).count() <= 2);
}
