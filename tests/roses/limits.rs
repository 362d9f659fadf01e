//! Limits, cancelling, threads and progress.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use oracle::generate::{GardenFamily, Generator};
use oracle::{Puzzle, assert_sound};
use roses::{Bounds, Direction, Garden, Limits, Outcome, Report, Solve, Solver, Stop};
use rstest::rstest;

fn generated(family: GardenFamily, side: usize) -> Garden {
    Generator::new(1).garden(family, side).unwrap()
}

fn search(garden: &Garden, limits: Limits) -> Report {
    Solver::with_limits(limits).search(garden, &AtomicBool::new(false), &mut |_| {})
}

fn memory(bytes: usize) -> Limits {
    Limits::default().with_memory(bytes)
}

/// The bounds that `outcome` claims, once its moves have replayed under the reference's rules.
fn replayed(garden: &Garden, outcome: &Outcome) -> (u32, u32) {
    let solution = outcome.solution().expect("there is always a way out");
    assert_eq!(
        garden.reference_cost(&solution.moves),
        Some(solution.cost),
        "{}",
        garden.to_input()
    );
    match *outcome {
        Outcome::Bounded { lower, .. } => (lower, solution.cost),
        _ => (solution.cost, solution.cost),
    }
}

#[rstest]
fn the_moves_proof_and_work_do_not_depend_on_the_threads(
    #[values(GardenFamily::Wedges, GardenFamily::Moats)] family: GardenFamily,
) {
    let garden = generated(family, 301);
    let [one, two] = [1, 2].map(|threads| {
        let threads = NonZeroUsize::new(threads).unwrap();
        let mut solver = Solver::with_limits(Limits::default().with_threads(threads));
        (solver.solve(&garden), solver.last_proof(), solver.last_work())
    });
    assert_eq!(one, two);
}

#[test]
fn progress_closes_the_bounds_on_the_optimum() {
    let mut reports: Vec<Bounds> = Vec::new();
    let garden = generated(GardenFamily::Wedges, 201);
    let outcome = Solver::new().solve_with_progress(&garden, |bounds| reports.push(bounds));
    let optimum = outcome.optimum().unwrap();

    assert!(reports.len() > 2);
    assert!(reports.is_sorted_by(|a, b| a != b && a.lower <= b.lower && a.upper >= b.upper));
    assert_eq!(reports.last(), Some(&Bounds { lower: optimum, upper: Some(optimum) }));
}

#[rstest]
#[case::no_time(Limits::default().with_time(Duration::ZERO), true)]
#[case::too_little_memory_for_the_garden(memory(400 << 10), false)]
fn a_search_cut_short_says_why_and_gives_a_good_path(
    #[case] limits: Limits,
    #[case] is_time: bool,
) {
    let garden = generated(GardenFamily::Wedges, 401);
    let optimum = Solver::new().solve(&garden).optimum().unwrap();
    let mut solver = Solver::with_limits(limits);
    let report = solver.search(&garden, &AtomicBool::new(false), &mut |_| {});
    let (lower, upper) = replayed(&garden, &report.outcome);
    assert_eq!(report.stop.map(|stop| stop == Stop::Time), Some(is_time));
    assert!(
        lower <= optimum && upper * 100 <= optimum * 115,
        "{lower} to {upper} where {optimum} is best, for\n{}",
        garden.to_input()
    );
    assert_eq!(solver.last_proof(), None);
}

#[rstest]
fn with_no_time_a_garden_of_bands_gets_an_even_path(
    #[values(GardenFamily::Bands, GardenFamily::Ragged, GardenFamily::Pierced)]
    family: GardenFamily,
) {
    let garden = generated(family, 1201);
    let outcome = search(&garden, Limits::default().with_time(Duration::ZERO)).outcome;
    let (lower, upper) = replayed(&garden, &outcome);
    assert!(
        upper * 100 <= lower * 115,
        "{lower} to {upper} for gen roses --seed 1 --count 1 --size 1201, family {family:?}"
    );
}

#[test]
fn with_no_memory_at_all_the_path_is_straight() {
    let garden = generated(GardenFamily::Wedges, 101);
    let outcome = search(&garden, memory(0)).outcome;
    assert_eq!(replayed(&garden, &outcome).0, 0);
    assert_eq!(outcome.solution().unwrap().moves, [Direction::Up; 51]);
}

#[test]
fn a_search_can_be_cancelled() {
    let (garden, cancel) = (generated(GardenFamily::Wedges, 301), AtomicBool::new(false));
    let report =
        Solver::new().search(&garden, &cancel, &mut |_| cancel.store(true, Ordering::Relaxed));
    let (lower, upper) = replayed(&garden, &report.outcome);
    assert_eq!(report.stop, Some(Stop::Cancelled));
    assert!(0 < lower && lower < upper);
}

#[rstest]
fn the_memory_that_a_search_asks_for_soon_suffices(
    #[values(GardenFamily::Wedges, GardenFamily::Random, GardenFamily::Moats)] family: GardenFamily,
) {
    let (garden, mut limit, mut requests) = (generated(family, 301), 1 << 16, 0);
    while let Some(Stop::Memory { needed }) = search(&garden, memory(limit)).stop {
        assert!(needed > limit);
        (limit, requests) = (needed, requests + 1);
    }
    assert!((1..=2).contains(&requests), "it took {requests} requests to reach {limit} bytes");
}

#[rstest]
fn all_or_nothing_gives_the_moves_of_ample_memory_or_none(
    #[values(GardenFamily::Wedges, GardenFamily::Random, GardenFamily::Moats)] family: GardenFamily,
) {
    let garden = generated(family, 141);
    let ample = search(&garden, Limits::default());
    let reports = (0..32)
        .map(|step| search(&garden, memory(step * step * step * step * 30).all_or_nothing()));
    let (stopped, ended): (Vec<_>, Vec<_>) = reports.partition(|report| report.stop.is_some());
    assert!(
        !stopped.is_empty() && stopped.iter().all(|report| report.outcome.solution().is_none())
    );
    assert!(!ended.is_empty());
    ended.iter().for_each(|report| assert_eq!(*report, ample));
}

#[test]
fn running_out_of_memory_at_any_point_claims_nothing_false() {
    let families = [GardenFamily::Wedges, GardenFamily::Skewed, GardenFamily::Random];
    assert_sound(families.map(|family| generated(family, 23)), |garden| {
        let bounds =
            (0..300).map(|step| replayed(garden, &search(garden, memory(step << 8)).outcome));
        let (lowers, uppers): (Vec<_>, Vec<_>) = bounds.unzip();
        Bounds { lower: lowers.into_iter().max().unwrap(), upper: uppers.into_iter().min() }
    });
}

#[rstest]
fn the_search_stays_within_its_memory_limit(
    #[values(GardenFamily::Wedges, GardenFamily::Moats, GardenFamily::Pierced)]
    family: GardenFamily,
) {
    /// The routes, the proof and other small things, which are not charged as they are made.
    const UNCHARGED: usize = 32 << 10;
    let garden = generated(family, 121);
    for limit in (1..=12).map(|step| step * 60_000) {
        // Only the allocations of the calling thread are counted.
        let mut solver = Solver::with_limits(memory(limit).with_threads(NonZeroUsize::MIN));
        let peak = allocation_counter::measure(|| drop(solver.solve(&garden))).bytes_max;
        assert!(peak as usize <= limit + UNCHARGED, "{peak} bytes of {limit}");
    }
}
