//! What a search says while it runs, and when a limit ends it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fleas::{Bounds, Floor, Limits, Outcome, Position, Report, Solve, Solver, Stop};
use oracle::generate::{BoardFamily, Generator};
use oracle::{Puzzle, assert_sound};
use rstest::rstest;

fn no_time() -> Limits {
    Limits::default().with_time(Duration::ZERO)
}

fn threads(count: usize) -> Limits {
    Limits::default().with_threads(count.try_into().unwrap())
}

fn report_at(limits: Limits, position: &Position) -> Report {
    Solver::with_limits(limits).search(position, &AtomicBool::new(false), &mut |_| {})
}

/// The corners, and the middles of two sides: a search long enough to report.
fn scattered_board() -> Position {
    let fleas = [0, 5, 9, 90, 95, 99].into_iter().collect();
    Position::from_tiles(Floor::new(10, 10).unwrap(), 44, fleas).unwrap()
}

fn bounds_at(limits: Limits, position: &Position) -> (u32, u32) {
    let Outcome::Bounded { lower, best: Some(best) } = Solver::with_limits(limits).solve(position)
    else {
        panic!("expected bounds and a solution for\n{}", position.to_input());
    };
    assert_eq!(position.reference_cost(&best.moves), Some(best.cost), "{}", position.to_input());
    (lower, best.cost)
}

/// With no time, the answer is the bare lower bound and the beam's solution.
#[rstest]
fn what_is_known_at_once_is_true(#[values((2, 2), (7, 1), (2, 5), (3, 4))] size: (usize, usize)) {
    let mut generator = Generator::new(1);
    let positions = (0..200).map(|_| generator.position(Floor::new(size.0, size.1).unwrap()));
    assert_sound(positions, |position| Solver::with_limits(no_time()).solve(position));
}

#[rstest]
fn a_search_cut_short_has_a_good_solution(
    #[values((16, 16), (64, 4), (2, 128))] size: (usize, usize),
    #[values(no_time(), Limits::default().with_memory(0))] limits: Limits,
) {
    let floor = Floor::new(size.0, size.1).unwrap();
    let board = Generator::new(2).board(BoardFamily::Hard, floor).unwrap();
    let (lower, upper) = bounds_at(limits, &board);
    assert!(lower < upper && 2 * upper < 3 * lower, "{lower} to {upper} for\n{}", board.to_input());
}

#[test]
fn more_memory_proves_more() {
    let board = scattered_board();
    let optimum = Solver::new().solve(&board).optimum().unwrap();
    let bounds =
        [0, 200_000, 3_000_000].map(|it| bounds_at(Limits::default().with_memory(it), &board));
    let input = board.to_input();
    assert!(bounds.is_sorted_by(|less, more| less.0 < more.0), "{bounds:?} for\n{input}");
    let are_true = bounds.iter().all(|&(lower, upper)| (lower..=upper).contains(&optimum));
    assert!(are_true, "{bounds:?}, but the optimum is {optimum} for\n{input}");
}

#[test]
fn a_long_search_reports_bounds_that_close_on_the_optimum() {
    let mut reports = Vec::new();
    let outcome = Solver::new().solve_with_progress(&scattered_board(), |it| reports.push(it));
    let optimum = outcome.optimum().unwrap();
    let narrows = |a: &Bounds, b: &Bounds| a != b && a.lower <= b.lower && a.upper >= b.upper;
    let story = format!("{reports:?} and {optimum} for\n{}", scattered_board().to_input());
    assert!(reports.len() > 1 && reports.is_sorted_by(narrows), "{story}");
    assert!(reports.iter().all(|it| it.lower <= optimum && it.upper >= Some(optimum)), "{story}");
}

#[test]
fn a_short_search_reports_nothing() {
    let board = Generator::new(3).board(BoardFamily::Random, Floor::new(6, 6).unwrap()).unwrap();
    let outcome = Solver::new().solve_with_progress(&board, |bounds| panic!("{bounds:?}"));
    assert!(outcome.optimum().is_some());
}

#[test]
fn the_table_needs_no_time() {
    let board = Generator::new(4).board(BoardFamily::Hard, Floor::JUDGE).unwrap();
    let optimum = Solver::with_limits(no_time()).solve(&board).optimum();
    assert_eq!(optimum, board.reference().unwrap().optimum(), "{}", board.to_input());
}

/// The counter sees one thread only. The walk table and the narrow beam come on top of the budget.
#[rstest]
fn the_search_uses_about_its_memory_budget(#[values(2_000_000, 5_000_000)] budget: u64) {
    let limits = threads(1).with_memory(budget as usize);
    let peak = allocation_counter::measure(|| _ = bounds_at(limits, &scattered_board())).bytes_max;
    assert!((budget..budget + 2_000_000).contains(&peak), "{peak} bytes of {budget}");
}

#[test]
fn only_a_search_cut_short_has_a_reason_to_stop() {
    let board = Generator::new(3).board(BoardFamily::Hard, Floor::new(6, 6).unwrap()).unwrap();
    assert_eq!(report_at(no_time(), &board).stop, Some(Stop::Time));
    assert_eq!(report_at(Limits::default(), &board).stop, None);
}

#[test]
fn the_memory_that_a_search_asks_for_lets_it_prove_more() {
    let (board, limit) = (scattered_board(), 1_000_000);
    let within = |bytes| Limits::default().with_memory(bytes);
    let Some(Stop::Memory { needed }) = report_at(within(limit), &board).stop else {
        panic!("the search should run out of memory");
    };
    assert!((limit + 1..3 * limit).contains(&needed), "{needed}");
    assert!(bounds_at(within(needed), &board).0 > bounds_at(within(limit), &board).0);
}

#[test]
fn a_cancelled_search_ends_with_the_bounds_that_it_had() {
    let (cancel, mut reports) = (AtomicBool::new(false), Vec::new());
    let report = Solver::new().search(&scattered_board(), &cancel, &mut |bounds| {
        reports.push(bounds);
        cancel.store(true, Ordering::Relaxed);
    });
    let Outcome::Bounded { lower, best } = report.outcome else { panic!("{report:?}") };
    assert_eq!(report.stop, Some(Stop::Cancelled));
    assert_eq!(reports, [Bounds { lower, upper: best.map(|best| best.cost) }]);
}

#[test]
fn the_number_of_threads_changes_no_move() {
    let fleas = [2, 66, 137, 180, 196, 235].into_iter().collect();
    let board = Position::from_tiles(Floor::new(16, 16).unwrap(), 176, fleas).unwrap();
    let search_on = |count| {
        let (mut outcome, mut reports) = (None, Vec::new());
        let mut solver = Solver::with_limits(threads(count));
        let on_this_thread = allocation_counter::measure(|| {
            outcome = Some(solver.solve_with_progress(&board, |bounds| reports.push(bounds)));
        });
        (outcome.unwrap(), reports, on_this_thread.bytes_total)
    };
    let (outcome, reports, bytes) = search_on(1);
    assert!(outcome.optimum() < reports[0].upper, "the moves should not be the beam's");
    let (shared_outcome, shared_reports, shared_bytes) = search_on(3);
    assert_eq!((shared_outcome, shared_reports), (outcome, reports));
    assert!(shared_bytes + 2_000_000 < bytes, "a second thread should do some of the work");
}
