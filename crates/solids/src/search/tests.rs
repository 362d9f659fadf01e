//! The [stages](super::stages) of the search. `tests/solids` holds the whole against the reference.

use std::panic::{self, RefUnwindSafe};

use grid_core::{Budget, Direction, Progress, Reporter, Stop};
use oracle::Puzzle;
use oracle::generate::Generator;
use rstest::rstest;

use super::stages::{self, Stage};
use super::{search_each_choice, spare};
use crate::{Board, Position, Solid};

/// Runs `check` on `count` deals on a board such as `t1x2`, and shows the ID of one that fails it.
fn check_on(name: &str, count: usize, check: impl Fn(&Position) + RefUnwindSafe) {
    let (solid, (top, bottom)) =
        ("toi".find(&name[..1]).unwrap(), name[1..].split_once('x').unwrap());
    let (top, bottom) = (top.parse().unwrap(), bottom.parse().unwrap());
    let (board, mut generator) =
        (Board::new(Solid::ALL[solid], top, bottom).unwrap(), Generator::new(1));
    for deal in (0..count).map(|_| generator.triangular_deal(board)) {
        let passes = panic::catch_unwind(|| check(&deal)).is_ok();
        assert!(passes, "the check above fails on this game:\n{}", deal.to_input());
    }
}

/// The greedy way to win, and then some legal moves with no pattern.
fn game(start: &Position) -> Vec<Direction> {
    let mut moves = stages::alone::<4>(start, &[]).solution().unwrap().moves.clone();
    let mut position = start.replay(&moves).unwrap();
    for way in (0..200_usize).map(|step| Direction::ALL[step.pow(3) % 8191 % 4]) {
        if let Some(next) = position.roll(way) {
            position = next;
            moves.push(way);
        }
    }
    moves
}

#[rstest]
fn packed_moves_match_the_rule(#[values("t16x0", "o16x0", "i16x0", "i2x3")] name: &str) {
    check_on(name, 2, |start| stages::assert_moves_match_plain::<4>(start, &game(start)));
}

#[rstest]
#[case("t4x4", 20)]
#[ignore = "slow"]
#[case("o3x3", 20)]
#[ignore = "slow"]
#[case("o0x16", 10)]
#[ignore = "slow"]
#[case("i2x3", 1)]
fn walks_are_the_shortest_of_all_orders(#[case] name: &str, #[case] parts: usize) {
    check_on(name, 2, |start| {
        let moves = game(start);
        for played in (1..=parts).map(|part| &moves[..moves.len() * part / parts]) {
            stages::assert_walks_match_plain::<4>(start, played);
        }
    });
}

#[rstest]
fn each_search_alone_reaches_the_optimum(#[values("t3x2", "o1x2")] name: &str) {
    check_on(name, 1, |position| {
        let optimum = position.reference().unwrap().optimum().unwrap();
        let length_after = |stages: &[Stage]| {
            let best = stages::alone::<1>(position, stages).solution().unwrap().clone();
            assert!(position.replay(&best.moves).unwrap().is_won(), "{stages:?} gives {best:?}");
            best.cost
        };
        assert!(length_after(&[]) > optimum, "the greedy solution leaves nothing to do");
        for stage in [
            Stage::ExactFromBothEnds(usize::MAX),
            Stage::ExactForwards(usize::MAX),
            Stage::BeamsFromBothEnds(2_000),
            Stage::BeamForwards(20_000),
        ] {
            assert_eq!(length_after(&[stage]), optimum, "the moves after {stage:?}");
        }
    });
}

/// A search that knows a solution stores fewer states, and fewest when that is almost the best.
#[rstest]
fn the_exact_search_proves_what_any_beam_leaves(
    #[values("t2x2", "o1x2")] name: &str,
    #[values(1, 30, 300)] width: u32,
) {
    check_on(name, 4, |position| {
        let stages = [Stage::BeamsFromBothEnds(width), Stage::ExactFromBothEnds(usize::MAX)];
        let outcome = stages::alone::<4>(position, &stages);
        let replayed = position.reference_cost(&outcome.solution().unwrap().moves);
        assert_eq!([outcome.optimum(), replayed], [position.reference().unwrap().optimum(); 2]);
    });
}

/// Each deal gets extra paint on a cell, on a face, or on both.
#[rstest]
fn the_choices_of_paint_alone_reach_the_optimum(#[values("t2x2", "o1x2")] name: &str) {
    check_on(name, 2, |deal| {
        for (cell, face) in [(Some(deal.cell()), None), (None, Some(0)), (Some(0), Some(1))] {
            let cells = || deal.blue_cells().chain(cell);
            let position = Position::new(deal.board(), deal.cell(), cells(), face).unwrap();
            let mut listener = |_: &Progress| {};
            let (mut known, budget) = (Reporter::new(&mut listener), Budget::unlimited());
            let choices = spare::every_choice_of_paint(&position).unwrap();
            search_each_choice::<1>(&position, &choices, &budget, &mut known).unwrap();
            let outcome = known.finish(Ok(()), &budget).outcome;
            let (best, optimum) =
                (outcome.solution().unwrap(), position.reference().unwrap().optimum());
            assert_eq!(
                [Some(best.cost), position.reference_cost(&best.moves)],
                [optimum; 2],
                "with {cell:?} and {face:?}"
            );
        }
    });
}

#[test]
fn a_search_ends_by_itself_when_its_turns_are_over() {
    check_on("o6x6", 1, |position| {
        let report = super::solve(position, 2, &Budget::unlimited(), &mut |_| {});
        assert_eq!(report.stop, Some(Stop::Effort));
        assert!(position.replay(&report.outcome.solution().unwrap().moves).unwrap().is_won());
    });
}
