//! Every state of the smallest boards, and the counts that a separate search found for them.

use itertools::Itertools;
use oracle::generate::all_triangular_positions;
use oracle::{assert_exact, assert_same_triangular_moves};
use rstest::rstest;
use solids::{Position, Solver};

use crate::board;

/// The states that can be won, the deals, and the least, greatest and mean optimum of a deal.
fn census(name: &str) -> String {
    let board = board(name);
    let (mut states, mut optima) = (0, Vec::new());
    assert_exact(all_triangular_positions(board, board.solid().faces()), |position: &Position| {
        let outcome = Solver::new().solve(position);
        states += usize::from(outcome.optimum().is_some());
        if position.blue_faces().next().is_none() && !position.is_blue(position.cell()) {
            optima.extend(outcome.optimum());
        }
        outcome
    });
    let (least, most) = optima.iter().minmax().into_option().unwrap();
    let mean = f64::from(optima.iter().sum::<u32>()) / optima.len() as f64;
    format!("{states} states, {} deals, {least} to {most}, mean {mean:.2}", optima.len())
}

#[rstest]
#[case("t0x3", "972 states, 120 deals, 4 to 9, mean 6.70")]
#[ignore = "slow"]
#[case("t1x2", "4160 states, 972 deals, 4 to 12, mean 8.28")]
fn every_state_has_the_answer_of_the_reference(#[case] name: &str, #[case] expected: &str) {
    assert_eq!(census(name), expected);
}

#[rstest]
#[case("t3x0", "972 states, 120 deals, 4 to 9, mean 6.70")]
#[case("t2x1", "4160 states, 972 deals, 4 to 12, mean 8.28")]
#[case("t0x4", "10000 states, 3072 deals, 4 to 20, mean 10.11")]
#[case("t2x2", "57624 states, 25920 deals, 4 to 19, mean 11.82")]
#[case("o1x2", "900900 states, 2625 deals, 12 to 21, mean 17.77")]
#[ignore = "takes minutes"]
fn exhaustive_states(#[case] name: &str, #[case] expected: &str) {
    assert_eq!(census(name), expected);
}

#[test]
#[ignore = "takes seconds"]
fn exhaustive_amounts_of_paint() {
    let board = board("t0x3");
    let positions = (0..=13).flat_map(|paint| all_triangular_positions(board, paint));
    let positions = positions.inspect(assert_same_triangular_moves);
    assert_exact(positions, |position| Solver::new().solve(position));
}
