//! Gardens beyond the reference's reach: symmetry, replay, limits and progress.

use std::time::Duration;

use grid_core::Symmetry;
use oracle::generate::{GardenFamily, Generator};
use oracle::{Puzzle, assert_sound};
use roses::{Bounds, Cell, Garden, Limits, Outcome, Solver};
use rstest::rstest;

fn generated(family: GardenFamily, side: usize) -> Garden {
    Generator::new(1).garden(family, side).unwrap()
}

/// The bounds that `outcome` claims, once its moves have replayed under the reference's rules.
fn replayed(garden: &Garden, outcome: &Outcome) -> (u32, u32) {
    let solution = outcome.solution().expect("there is always a way out");
    assert_eq!(garden.reference_cost(&solution.moves), Some(solution.cost));
    match *outcome {
        Outcome::Bounded { lower, .. } => (lower, solution.cost),
        _ => (solution.cost, solution.cost),
    }
}

fn assert_symmetry_keeps_the_optimum(side: usize, symmetries: &[Symmetry]) {
    for &family in GardenFamily::ALL {
        let garden = generated(family, side);
        let optimum = Solver::new().solve(&garden).optimum().unwrap();
        for &symmetry in symmetries {
            let image = garden.transformed(symmetry);
            let outcome = Solver::new().solve(&image);
            assert_eq!(replayed(&image, &outcome), (optimum, optimum), "{family:?} {symmetry:?}");
        }
    }
}

#[test]
fn turning_or_mirroring_a_large_garden_keeps_the_optimum() {
    assert_symmetry_keeps_the_optimum(101, &[Symmetry::ALL[1], Symmetry::ALL[4], Symmetry::ALL[7]]);
}

#[test]
#[ignore = "takes a minute"]
fn exhaustive_every_symmetry_of_a_very_large_garden_keeps_the_optimum() {
    assert_symmetry_keeps_the_optimum(301, &Symmetry::ALL);
}

#[rstest]
#[case::empty(false, 0)]
#[case::full(true, 500)]
fn the_extremes_have_their_plain_answers(#[case] rose: bool, #[case] optimum: u32) {
    let garden = Garden::from_fn(1001, |_| rose).unwrap();
    assert_eq!(replayed(&garden, &Solver::new().solve(&garden)), (optimum, optimum));
}

#[test]
fn only_a_judge_sized_garden_has_an_instant_answer() {
    let full = |side| Garden::from_fn(side, |_| true).unwrap();
    assert_eq!(Solver::new().instant_optimum(&full(21)), Some(10));
    assert_eq!(Solver::new().instant_optimum(&full(23)), None);
}

#[test]
fn a_search_on_two_threads_gives_the_same_moves_every_time() {
    let garden = generated(GardenFamily::Wedges, 201);
    assert_eq!(Solver::new().solve(&garden), Solver::new().solve(&garden));
}

#[test]
fn progress_closes_the_bounds_on_the_optimum() {
    let mut reports: Vec<Bounds> = Vec::new();
    let garden = generated(GardenFamily::Wedges, 101);
    let outcome = Solver::new().solve_with_progress(&garden, |bounds| reports.push(bounds));
    let optimum = outcome.optimum().unwrap();

    assert!(reports.len() > 2);
    assert!(reports.is_sorted_by(|a, b| a != b && a.lower <= b.lower && a.upper >= b.upper));
    assert_eq!(reports.last(), Some(&Bounds { lower: optimum, upper: Some(optimum) }));
}

#[rstest]
#[case::no_time(Limits::default().with_time(Duration::ZERO))]
#[case::no_memory(Limits::default().with_memory(0))]
#[case::room_for_a_corridor_only(Limits::default().with_memory(400_000))]
fn a_limit_gives_true_bounds_and_a_real_path(#[case] limits: Limits) {
    let garden = generated(GardenFamily::Wedges, 101);
    let optimum = Solver::new().solve(&garden).optimum().unwrap();
    let outcome = Solver::with_limits(limits).solve(&garden);
    let (lower, upper) = replayed(&garden, &outcome);
    assert!(matches!(outcome, Outcome::Bounded { .. }));
    assert!(lower < upper && (lower..=upper).contains(&optimum), "{lower} {optimum} {upper}");
}

#[test]
fn running_out_of_memory_at_any_point_claims_nothing_false() {
    let families = [GardenFamily::Wedges, GardenFamily::Skewed, GardenFamily::Random];
    assert_sound(families.map(|family| generated(family, 23)), |garden| {
        let solve = |kib: usize| {
            Solver::with_limits(Limits::default().with_memory(kib << 10)).solve(garden)
        };
        let bounds: Vec<_> = (0..200).map(|kib| replayed(garden, &solve(kib))).collect();
        let lower = bounds.iter().map(|&(lower, _)| lower).max().unwrap();
        Bounds { lower, upper: bounds.iter().map(|&(_, upper)| upper).min() }
    });
}

/// Only the allocations of the calling thread are counted.
#[rstest]
fn the_search_stays_within_its_memory_budget(
    #[values(GardenFamily::Wedges, GardenFamily::Skewed, GardenFamily::Moats)] family: GardenFamily,
) {
    let garden = generated(family, 121);
    for budget in (1..=20).map(|step| step * 120_000) {
        let mut solver = Solver::with_limits(Limits::default().with_memory(budget));
        let peak = allocation_counter::measure(|| drop(solver.solve(&garden))).bytes_max;
        assert!(peak <= budget as u64, "{peak} bytes of {budget}");
    }
}

#[test]
fn open_ground_takes_little_memory() {
    let ring = |plot: Cell| plot.row.abs_diff(150).max(plot.col.abs_diff(150));
    let garden =
        Garden::from_fn(301, |plot| ring(plot) == 99 || plot == Cell::new(0, 150)).unwrap();
    let outcome = Solver::with_limits(Limits::default().with_memory(1 << 20)).solve(&garden);
    assert_eq!(outcome.optimum(), Some(1));
}
