//! The [contract](crate::contract), and how much a search that is cut short still gives.

use std::time::Duration;

use fleas::{Floor, Limits, Outcome, Position, Solve, Solver};
use oracle::generate::{BoardFamily, Generator};
use oracle::{Puzzle, assert_sound};
use rstest::rstest;

use crate::contract::{self, Cases};

contract::holds_for!(Solver, cases());

/// The table of walks and the narrow beam are not charged.
fn cases() -> Cases<Position> {
    let mut generator = Generator::new(1);
    let board =
        |(width, height)| generator.board(BoardFamily::Random, floor(width, height)).unwrap();
    Cases {
        small: [(3, 3), (3, 4), (5, 5)].map(board).into(),
        long: scattered_board(),
        uncharged: 2 << 20,
    }
}

fn floor(width: usize, height: usize) -> Floor {
    Floor::new(width, height).unwrap()
}

fn no_time() -> Limits {
    Limits::default().with_time(Duration::ZERO)
}

/// The beam misses this board's optimum, so its moves are those of the search on two threads.
fn scattered_board() -> Position {
    let fleas = [2, 66, 137, 180, 196, 235].into_iter().collect();
    Position::from_tiles(floor(16, 16), 176, fleas).unwrap()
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
    let positions = (0..200).map(|_| generator.position(floor(size.0, size.1)));
    assert_sound(positions, |position| Solver::with_limits(no_time()).solve(position));
}

#[rstest]
fn a_search_cut_short_has_a_good_solution(
    #[values((16, 16), (64, 4), (2, 128))] size: (usize, usize),
    #[values(no_time(), Limits::default().with_memory(0))] limits: Limits,
) {
    let floor = floor(size.0, size.1);
    let board = Generator::new(2).board(BoardFamily::Hard, floor).unwrap();
    let (lower, upper) = bounds_at(limits, &board);
    assert!(lower < upper && 2 * upper < 3 * lower, "{lower} to {upper} for\n{}", board.to_input());
}

#[test]
fn more_memory_proves_more() {
    let board = scattered_board();
    let lowers =
        [0, 1 << 19, 1 << 22].map(|it| bounds_at(Limits::default().with_memory(it), &board).0);
    assert!(lowers.is_sorted_by(|less, more| less < more), "{lowers:?} for\n{}", board.to_input());
}

#[test]
#[ignore = "slow"]
fn the_table_needs_no_time() {
    let board = Generator::new(4).board(BoardFamily::Hard, Floor::JUDGE).unwrap();
    let optimum = Solver::with_limits(no_time()).solve(&board).optimum();
    assert_eq!(optimum, board.reference().unwrap().optimum(), "{}", board.to_input());
}
