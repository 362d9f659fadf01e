//! The [contract](crate::contract), and how much a search that is cut short still gives.

use std::iter::once;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use io_format::proof::Record;
use oracle::Puzzle;
use oracle::generate::GardenFamily::{Moats, Pierced, Random, Skewed, Wedges};
use oracle::generate::{GardenFamily, Generator};
use roses::proof::Step;
use roses::{Direction, Garden, Limits, Outcome, Report, Solve, Solver, Stop};
use rstest::rstest;

use crate::contract::{self, Cases};

contract::holds_for!(Solver, cases());

/// The best path and other small things, which are not charged.
const UNCHARGED: usize = 32 << 10;

fn cases() -> Cases<Garden> {
    let small = [Wedges, Skewed, Random, Moats].map(|family| generated(family, 23)).into();
    Cases { small, long: generated(Wedges, 301), uncharged: UNCHARGED }
}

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

#[test]
#[ignore = "slow"]
fn the_proof_and_the_work_do_not_depend_on_the_threads() {
    // Large enough for every kind of step to use both threads.
    let garden = generated(Moats, 321);
    let [one, two] = [1, 2].map(|threads| {
        let threads = NonZeroUsize::new(threads).unwrap();
        let mut solver = Solver::with_limits(Limits::default().with_threads(threads));
        (solver.solve(&garden), solver.last_proof(), solver.last_work())
    });
    assert_eq!(one, two);
}

#[rstest]
#[case::no_time(Limits::default().with_time(Duration::ZERO), true)]
#[case::too_little_memory_for_the_garden(memory(400 << 10), false)]
#[ignore = "slow"]
fn a_search_cut_short_says_why_and_gives_a_good_path(
    #[case] limits: Limits,
    #[case] is_time: bool,
) {
    let garden = generated(Wedges, 401);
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
#[ignore = "slow"]
fn with_no_time_a_garden_of_bands_gets_an_even_path(
    #[values(GardenFamily::Bands, GardenFamily::Ragged, Pierced)] family: GardenFamily,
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
fn little_work_is_done_once_the_time_is_up() {
    let garden = generated(GardenFamily::Bands, 501);
    let mut solver = Solver::with_limits(Limits::default().with_time(Duration::ZERO));
    solver.solve(&garden);
    let work = solver.last_work() as usize;
    assert!(
        work < 6 * garden.size().area(),
        "{work} for gen roses --seed 1 --size 501 --family bands"
    );
}

#[test]
fn with_no_memory_at_all_the_path_is_straight() {
    let garden = generated(Wedges, 101);
    let outcome = search(&garden, memory(0)).outcome;
    assert_eq!(replayed(&garden, &outcome).0, 0);
    assert_eq!(outcome.solution().unwrap().moves, [Direction::Up; 51]);
}

#[rstest]
#[ignore = "slow"]
fn the_memory_that_a_search_asks_for_soon_suffices(
    #[values(Wedges, Random, Moats)] family: GardenFamily,
) {
    let (garden, mut limit, mut requests) = (generated(family, 301), 1 << 16, 0);
    while let Some(Stop::Memory { needed }) = search(&garden, memory(limit)).stop {
        assert!(needed > limit);
        (limit, requests) = (needed, requests + 1);
    }
    assert!((1..=2).contains(&requests), "it took {requests} requests to reach {limit} bytes");
}

/// Gardens of this size also have steps that the search can do without.
#[rstest]
#[ignore = "slow"]
fn all_or_nothing_skips_no_step(#[values(Wedges, Random, Moats)] family: GardenFamily) {
    let garden = generated(family, 141);
    let mut limit = 1 << 16;
    let report = loop {
        let report = search(&garden, memory(limit).all_or_nothing());
        if report.outcome.solution().is_some() {
            break report;
        }
        limit += limit / 2;
    };
    assert!(limit > 1 << 16, "it never ran out of memory");
    assert_eq!(report, search(&garden, Limits::default()), "{}", garden.to_input());
}

#[rstest]
#[ignore = "slow"]
fn the_search_stays_within_its_memory_limit(
    #[values(Wedges, Moats, Pierced)] family: GardenFamily,
) {
    let garden = generated(family, 121);
    for limit in (1..=12).map(|step| step * 60_000) {
        // Only the allocations of the calling thread are counted.
        let mut solver = Solver::with_limits(memory(limit).with_threads(NonZeroUsize::MIN));
        let peak = allocation_counter::measure(|| drop(solver.solve(&garden))).bytes_max;
        assert!(peak as usize <= limit + UNCHARGED, "{peak} bytes of {limit}");
    }
}

/// The weights rule out no plot, so the flood holds a distance for each of 3,721 under every list.
#[rstest]
#[case(1, true)]
#[case(64, false)]
fn the_checker_charges_a_flood_for_each_list_of_weights(#[case] lists: usize, #[case] fits: bool) {
    let garden = Garden::from_fn(61, |plot| plot.row == 0).unwrap();
    let solution = Solver::new().solve(&garden).solution().cloned().unwrap();
    let steps = vec![Step::FloodInwards(vec![[0, 1, 0, 0]; lists])];
    let records = once(Ok::<_, ()>(Record::new(1, Some((solution, steps)))));
    let mut verdicts =
        oracle::verify(once(Ok(garden)), records, memory(2 << 20), |_, _| unreachable!());
    match verdicts.next().unwrap().unwrap().result {
        Ok(_) => assert!(fits),
        Err(why) => assert!(!fits && matches!(why.stop(), Some(Stop::Memory { .. })), "{why}"),
    }
}
