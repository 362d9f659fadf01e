//! What a search says while it runs, and when something ends it.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use oracle::generate::Generator;
use oracle::{Puzzle, assert_sound};
use rstest::rstest;
use solids::{Board, Bounds, Limits, Outcome, Position, Report, Solution, Solve, Solver, Stop};

use crate::{all_boards, board, some_boards};

fn no_time() -> Limits {
    Limits::default().with_time(Duration::ZERO)
}

fn deal(name: &str) -> Position {
    Generator::new(1).triangular_deal(board(name))
}

/// Searches, and checks under the reference's rules that the moves win.
fn search(position: &Position, limits: Limits) -> Report {
    let report = Solver::with_limits(limits).search(position, &AtomicBool::new(false), &mut |_| {});
    let wins = |best: &Solution| position.reference_cost(&best.moves) == Some(best.cost);
    assert!(report.outcome.solution().is_some_and(wins), "{report:?} for {}", position.to_input());
    report
}

fn bounds(outcome: &Outcome) -> (u32, u32) {
    let Outcome::Bounded { lower, best: Some(best) } = outcome else { panic!("{outcome:?}") };
    (*lower, best.cost)
}

#[rstest]
#[case(some_boards())]
#[ignore = "takes seconds"]
#[case::exhaustive_sizes(all_boards())]
fn a_board_is_won_in_no_time(#[case] boards: impl Iterator<Item = Board>) {
    let mut generator = Generator::new(1);
    for board in boards {
        let deal = generator.triangular_deal(board);
        search(&generator.after_random_moves(deal, board.cells() % 2 * 200), no_time());
    }
}

#[rstest]
fn what_is_known_when_memory_runs_out_is_true(#[values(0, 20_000, 150_000)] memory: usize) {
    let (mut generator, limits) = (Generator::new(1), Limits::default().with_memory(memory));
    let deals = (0..10).map(|_| generator.triangular_deal(board("o1x2")));
    assert_sound(deals, |position| search(position, limits).outcome);
}

#[test]
fn a_shortage_needs_no_time_or_memory() {
    let position = Position::new(board("i6x6"), 0, 1..20, []).unwrap();
    assert_eq!(Solver::with_limits(no_time().with_memory(0)).solve(&position), Outcome::Impossible);
}

#[test]
fn the_report_names_the_time_limit() {
    assert_eq!(search(&deal("i3x3"), no_time()).stop, Some(Stop::Time));
}

#[rstest]
#[case::no_room_for_the_tables(1 << 20)]
#[case::room_for_nothing_else(64 << 20)]
fn an_icosahedron_in_little_memory_still_narrows_both_bounds(#[case] memory: usize) {
    let report = search(&deal("i3x3"), Limits::default().with_memory(memory));
    assert!(matches!(report.stop, Some(Stop::Memory { needed }) if needed > memory));
    let (narrowed, first) =
        (bounds(&report.outcome), bounds(&search(&deal("i3x3"), no_time()).outcome));
    let id = deal("i3x3").to_input();
    assert!(narrowed.0 > first.0 && narrowed.1 < first.1, "{narrowed:?} from {first:?} for {id}");
}

/// With 2 MiB, the exact search first takes the room that the beam needs.
#[test]
fn a_beam_is_tried_again_in_the_memory_that_the_exact_search_frees() {
    let game = io_format::game::parse_id("i3x3:33384044B687F0,49").unwrap();
    let Some(io_format::game::Position::Triangular(position)) = game.position() else { panic!() };
    let moves_in =
        |bytes| bounds(&search(&position, Limits::default().with_memory(bytes)).outcome).1;
    assert!(moves_in(2 << 20) <= moves_in(1 << 20));
}

/// The rules' tables and the first solution come on top of the budget.
#[rstest]
fn the_search_keeps_to_its_memory_budget(#[values(1_000_000, 1_500_000)] budget: u64) {
    let (position, limits) = (far_corners(), Limits::default().with_memory(budget as usize));
    let run = || assert!(matches!(search(&position, limits).stop, Some(Stop::Memory { .. })));
    let peak = allocation_counter::measure(run).bytes_max;
    assert!((budget * 3 / 4..budget + 1_300_000).contains(&peak), "{peak} bytes of {budget}");
}

/// An octahedron with paint in all three corners of a triangle: a search long enough to report.
fn far_corners() -> Position {
    Position::new(board("o0x8"), 30, [0, 1, 2, 4, 49, 55, 56, 63], []).unwrap()
}

#[test]
fn a_long_search_reports_bounds_that_close_on_the_optimum() {
    let mut reports = Vec::new();
    let report =
        Solver::new().search(&far_corners(), &AtomicBool::new(false), &mut |it| reports.push(it));
    let optimum = report.outcome.optimum().unwrap();
    let narrows = |a: &Bounds, b: &Bounds| a != b && a.lower <= b.lower && a.upper >= b.upper;
    let id = far_corners().to_input();
    assert!(reports.len() > 1 && reports.is_sorted_by(narrows), "{reports:?} for {id}");
    assert_eq!(reports.last(), Some(&Bounds { lower: optimum, upper: Some(optimum) }), "{id}");
}

#[test]
fn a_short_search_reports_nothing() {
    let report =
        Solver::new().search(&deal("t1x2"), &AtomicBool::new(false), &mut |it| panic!("{it:?}"));
    assert_eq!(report.stop, None);
}

#[test]
fn a_cancelled_search_keeps_what_it_has() {
    let (cancel, mut last) = (AtomicBool::new(false), None);
    let report = Solver::new().search(&deal("i3x3"), &cancel, &mut |bounds| {
        cancel.fetch_or(bounds.upper < Some(70), Ordering::Relaxed);
        last = bounds.upper.map(|upper| (bounds.lower, upper));
    });
    assert_eq!((report.stop, Some(bounds(&report.outcome))), (Some(Stop::Cancelled), last));
}

#[test]
fn the_moves_do_not_depend_on_the_threads() {
    let with = |threads| Limits::default().with_threads(NonZeroUsize::new(threads).unwrap());
    assert_eq!(search(&far_corners(), with(1)), search(&far_corners(), with(7)));
}

#[rstest]
#[ignore = "takes half a minute"]
fn exhaustive_search_without_limits_ends_with_the_same_moves(
    #[values("i3x3", "i0x16")] name: &str,
) {
    let report = search(&deal(name), Limits::default());
    assert_eq!(report.stop, Some(Stop::Effort));
    assert_eq!(report, search(&deal(name), Limits::default()));
}
