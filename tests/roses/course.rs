//! The optima of some large gardens, and the work that it takes to prove them.

use oracle::Puzzle;
use oracle::generate::GardenFamily::{
    self, Moats, Pierced, Quadrants, Ragged, Random, Skewed, Wedges,
};
use oracle::generate::Generator;
use roses::{Limits, Outcome, Solve, Solver};
use rstest::rstest;

/// Pruning and ordering change no answer, so only a count of the work notices when one is lost. This is
/// about half as much again as the search needs, which leaves room for tuning.
const MOST_WORK: u64 = 4_000_000;

/// The outcome within `kib` of memory, once its moves have replayed, and the work.
fn search(family: GardenFamily, side: usize, seed: u64, kib: usize) -> (Outcome, u64) {
    let garden = Generator::new(seed).garden(family, side).unwrap();
    let mut solver = Solver::with_limits(Limits::default().with_memory(kib << 10));
    let outcome = solver.solve(&garden);
    let solution = outcome.solution().unwrap();
    assert_eq!(
        garden.reference_cost(&solution.moves),
        Some(solution.cost),
        "{}",
        garden.to_input()
    );
    (outcome, solver.last_work())
}

/// A change to this snapshot is a bug.
#[test]
fn with_ample_memory() {
    let small = [(Random, 21), (Wedges, 21), (Moats, 91), (Pierced, 91)];
    let large = [(Random, 201), (Quadrants, 121), (Wedges, 121), (Skewed, 121), (Ragged, 121)];
    let (mut optima, mut total_work) = (String::new(), 0);
    for (family, side) in small.into_iter().chain(large) {
        for seed in 1..4 {
            let (outcome, work) = search(family, side, seed, 100_000);
            optima += &format!("{family:?} {side}, seed {seed}: {}\n", outcome.optimum().unwrap());
            total_work += work;
        }
    }
    insta::assert_snapshot!(optima);
    assert!(total_work <= MOST_WORK, "the searches take {total_work} units of work");
}

/// Each garden is named for a part of the search, and takes over twice the work without that part.
#[rstest]
#[case("outward-flood", 18, 1_000_000)]
#[case("overdue-splitting", 44, 2_000_000)]
#[case("gates-in-a-wall", 26, 4_000_000)]
#[ignore = "slow"]
fn a_drawn_garden_is_no_cliff(#[case] name: &str, #[case] optimum: u32, #[case] most_work: u64) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/roses/cliffs");
    let input = std::fs::read(format!("{folder}/{name}.in")).unwrap();
    let garden = io_format::roses::Reader::new(&input[..]).next().unwrap().unwrap();
    let mut solver = Solver::new();
    let outcome = solver.solve(&garden);
    assert_eq!(outcome.optimum(), Some(optimum));
    oracle::check_proof(&garden, outcome.solution().unwrap(), &solver.last_proof().unwrap())
        .unwrap();
    assert!(solver.last_work() <= most_work, "it takes {} units of work", solver.last_work());
}

/// The snapshot shows the bounds that are proven in each budget.
#[test]
fn as_memory_runs_out() {
    let mut bounds = String::new();
    for family in [Wedges, Moats] {
        for kib in [1000, 400, 200, 120, 90, 70, 50, 30, 10] {
            let (outcome, _) = search(family, 81, 1, kib);
            let upper = outcome.solution().unwrap().cost;
            let lower = if let Outcome::Bounded { lower, .. } = outcome { lower } else { upper };
            bounds += &format!("{family:?} 81 in {kib} KiB: {lower} to {upper}\n");
        }
    }
    insta::assert_snapshot!(bounds);
}
