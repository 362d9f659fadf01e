//! The [contract](crate::contract), and how much a search that is cut short still gives.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use oracle::Puzzle;
use oracle::generate::Generator;
use rstest::rstest;
use solids::{Board, Limits, Outcome, Position, Report, Solution, Solve, Solver, Stop};

use crate::contract::{self, Cases};
use crate::{all_boards, board, some_boards};

contract::holds_for!(Solver, cases());

/// The rules' tables and the greedy search are not charged.
fn cases() -> Cases<Position> {
    let in_the_corners =
        Position::new(board("o0x8"), 30, [0, 1, 2, 4, 49, 55, 56, 63], []).unwrap();
    let spare_paint = Position::new(board("t1x2"), 4, [0, 1, 5, 10, 11], []).unwrap();
    let small = vec![deal("t2x2"), deal("o1x2"), spare_paint];
    Cases { small, long: in_the_corners, uncharged: 1 << 20 }
}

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

#[test]
fn a_shortage_needs_no_time_or_memory() {
    let position = Position::new(board("i6x6"), 0, 1..20, []).unwrap();
    assert_eq!(Solver::with_limits(no_time().with_memory(0)).solve(&position), Outcome::Impossible);
}

#[rstest]
#[case::no_room_for_the_tables(1 << 20)]
#[case::room_for_nothing_else(64 << 20)]
#[ignore = "slow"]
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
#[ignore = "slow"]
fn a_beam_is_tried_again_in_the_memory_that_the_exact_search_frees() {
    let game = io_format::game::parse_id("i3x3:33384044B687F0,49").unwrap();
    let Some(io_format::game::Position::Triangular(position)) = game.position() else { panic!() };
    let moves_in =
        |bytes| bounds(&search(&position, Limits::default().with_memory(bytes)).outcome).1;
    assert!(moves_in(2 << 20) <= moves_in(1 << 20));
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
