//! Each entry of the 4x4 table is one more than the best after a move.
//!
//! Aims at: fleas/src/table.rs fleas/src/table rules/src/fleas/position.rs

#![no_main]

use fleas::{Direction, Position, Solve, Solver};
use gridsolve_fuzz::agreement::{Agreement, one_thread};
use gridsolve_fuzz::inputs::positions::{JUDGE_FLOOR, wander};
use gridsolve_fuzz::{Choices, OnPuzzles, target};

target!(OnPuzzles(JUDGE_FLOOR, table_is_exact));

/// A table that is 0 just at the wins, and elsewhere one more than the best after a move, is exact.
fn table_is_exact(start: &Position, choices: &mut Choices) {
    let distance = |position: &Position| Solver::new().instant_optimum(position).unwrap();
    let mut agreement = Agreement::on(start);
    let optimum = agreement.add_search::<Solver>(one_thread()).optimum();
    assert_eq!(optimum, Some(distance(start)), "the optimum with moves and without");

    let moves = if choices.one_in(2) {
        agreement.moves()
    } else {
        wander(start, 30, Position::roll, choices).0
    };
    for played in (0..=moves.len()).map(|count| &moves[..count]) {
        let position = start.replay(played).unwrap();
        oracle::assert_same_moves(&position);
        let after = Direction::ALL.into_iter().filter_map(|way| position.roll(way));
        let expected =
            if position.is_won() { Some(0) } else { after.map(|it| 1 + distance(&it)).min() };
        assert_eq!(Some(distance(&position)), expected, "the distance after {played:?}");
    }
}
