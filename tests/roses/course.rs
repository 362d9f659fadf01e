//! The course that a search takes, which is the same on every run and every machine.
//!
//! Pruning, ordering and budgets change no answer, so no comparison with the reference notices when
//! one of them is lost. This snapshot does: its diff shows whether the bounds now close sooner or
//! later. A changed optimum here is a bug.

use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use oracle::Puzzle;
use oracle::generate::GardenFamily::{
    self, Moats, Pierced, Quadrants, Ragged, Random, Skewed, Wedges,
};
use oracle::generate::Generator;
use roses::{Limits, Report, Solve, Solver};

fn course(family: GardenFamily, side: usize, seed: u64, kib: usize) -> String {
    let garden = Generator::new(seed).garden(family, side).unwrap();
    let mut text = format!("{family:?} {side}, seed {seed}, {kib} KiB\n  bounds");
    let mut solver = Solver::with_limits(Limits::default().with_memory(kib << 10));
    let Report { outcome, .. } = solver.search(&garden, &AtomicBool::new(false), &mut |bounds| {
        write!(text, " {}..{}", bounds.lower, bounds.upper.unwrap()).unwrap();
    });
    let solution = outcome.solution().unwrap();
    assert_eq!(
        garden.reference_cost(&solution.moves),
        Some(solution.cost),
        "{}",
        garden.to_input()
    );
    let moves = io_format::moves::to_string(&solution.moves);
    let work = solver.last_work();
    format!("{text}\n  optimum {:?}, work {work}\n  moves {moves}\n", outcome.optimum())
}

#[test]
fn with_ample_memory() {
    let gardens = [(Random, 21), (Wedges, 21), (Random, 201), (Quadrants, 121), (Wedges, 121)];
    let gardens =
        gardens.into_iter().chain([(Skewed, 121), (Moats, 91), (Ragged, 121), (Pierced, 91)]);
    let courses = gardens.flat_map(|(f, side)| (1..4).map(move |s| course(f, side, s, 100_000)));
    insta::assert_snapshot!(courses.collect::<String>());
}

#[test]
fn as_memory_runs_out() {
    let budgets = [1000, 400, 200, 120, 90, 70, 50, 30, 10];
    let courses = [Wedges, Moats].map(|family| budgets.map(|kib| course(family, 81, 1, kib)));
    insta::assert_snapshot!(courses.concat().concat());
}
