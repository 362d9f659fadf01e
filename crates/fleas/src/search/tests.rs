//! The [stages](super::stages) of the search, on seeded positions.
//!
//! The 4x4 table stands in for the reference here: `tests/fleas` checks every entry of it.

use std::panic::{self, RefUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use grid_core::{Budget, Direction, Limits, Progress, Reporter, Side, Stop};
use itertools::Itertools;
use oracle::Puzzle;
use oracle::generate::{BoardFamily, Generator};
use rstest::rstest;

use super::state::State;
use super::{NARROW_BEAM, Rounds, Space, beam, stages};
use crate::{Face, Floor, Position, table};

/// Runs `check` on `count` boards and as many mid-game positions, and shows one that fails it.
fn check_on(
    (width, height): (usize, usize),
    count: usize,
    check: impl Fn(&Position) + RefUnwindSafe,
) {
    let (floor, mut generator) = (Floor::new(width, height).unwrap(), Generator::new(1));
    for _ in 0..count {
        let board = generator.board(BoardFamily::Random, floor).unwrap();
        for position in [board, generator.position(floor)] {
            let passes = panic::catch_unwind(|| check(&position)).is_ok();
            assert!(passes, "the check above fails on this input:\n{}", position.to_input());
        }
    }
}

/// A good way to win, and then some legal moves with no pattern.
fn game(start: &Position) -> Vec<Direction> {
    let mut moves = stages::beam(start, NARROW_BEAM).unwrap();
    let mut position = start.replay(&moves).unwrap();
    for way in (0..60_usize).map(|step| Direction::ALL[step.pow(3) % 8191 % 4]) {
        if let Some(next) = position.roll(way) {
            position = next;
            moves.push(way);
        }
    }
    moves
}

#[rstest]
fn packed_moves_and_bounds_match_their_plain_twins(
    #[values((4, 4), (9, 5), (16, 16), (85, 3), (128, 2), (2, 128), (4, 64))] floor: (usize, usize),
) {
    check_on(floor, 2, |start| {
        let moves = game(start);
        for played in (0..=8).map(|eighths| &moves[..moves.len() * eighths / 8]) {
            stages::assert_moves_match_plain(start, played);
            stages::assert_bounds_match_plain(start, played);
        }
    });
}

/// A breadth-first search back from the wins knows the true distance of all that it reaches.
#[rstest]
#[case::all_that_can_win_on_one_row(24, 1, usize::MAX)]
#[case::the_last_moves_on_a_strip(12, 2, 12)]
#[case::the_last_moves_on_a_square(7, 7, 7)]
fn sweeps_never_overshoot(#[case] width: usize, #[case] height: usize, #[case] depth: usize) {
    let floor = Floor::new(width, height).unwrap();
    let Space { neighbours, sweeps, .. } = Space::new(&Generator::new(1).position(floor)).unwrap();
    let input = |state: State| {
        let cell = |tile: u8| floor.size().cell(tile.into());
        let carried = Face::ALL.into_iter().filter(|&face| state.load().contains(face));
        let fleas = state.fleas().map(cell);
        Position::new(floor, cell(state.die()), fleas, carried).unwrap().to_input()
    };
    let mut layer = (0..neighbours.tiles()).map(|tile| State::won(tile as u8)).collect_vec();
    let mut seen: rustc_hash::FxHashSet<_> = layer.iter().copied().collect();
    for distance in 0..=depth {
        let Some(&worst) = layer.iter().max_by_key(|&&state| sweeps.bound(state)) else { break };
        let sweep = usize::from(sweeps.bound(worst));
        assert!(sweep <= distance, "the sweep is {sweep}, but {distance} win:\n{}", input(worst));
        let earlier = layer.iter().flat_map(|&state| neighbours.of(state, Side::Backwards));
        layer = earlier.map(|(_, state)| state).filter(|&state| seen.insert(state)).collect();
    }
}

/// The beam's solutions are real and nearly the best, so they test the bounds at full size.
#[rstest]
fn bounds_never_exceed_a_solution(#[values((16, 16), (32, 8), (2, 128))] floor: (usize, usize)) {
    check_on(floor, 2, |start| {
        let moves = stages::beam(start, NARROW_BEAM).unwrap();
        for (played, bound) in stages::bounds(start, &moves).into_iter().enumerate() {
            let (before, rest) = moves.split_at(played);
            assert!(bound as usize <= rest.len(), "after {before:?}, {rest:?} beats {bound}");
        }
    });
}

/// A long search prunes by the beam's solution, and prunes most when that is almost the best.
#[rstest]
fn the_rounds_agree_with_the_table(#[values(None, Some(1), Some(2))] excess: Option<usize>) {
    check_on((4, 4), 250, |position| {
        let optimum = table::distance(position).unwrap() as usize;
        let moves = stages::rounds(position, excess.map(|excess| optimum + excess));
        assert_eq!(moves.as_ref().map(Vec::len), Some(optimum), "the rounds give {moves:?}");
        assert!(position.replay(&moves.unwrap()).unwrap().is_won(), "the moves do not win");
    });
}

/// A step that is stopped halfway loses states, and without those the rounds could prove too much.
#[test]
fn rounds_that_have_failed_do_not_go_on() {
    check_on((8, 8), 1, |position| {
        let (space, cancel) = (Space::new(position).unwrap(), AtomicBool::new(true));
        let (budget, mut listener) = (Budget::new(Limits::default(), &cancel), |_: &Progress| {});
        let mut known = Reporter::new(&mut listener);
        let mut rounds = Rounds::new(&space, &budget, &mut known).unwrap();
        assert_eq!(rounds.run(usize::MAX, &mut known), Err(Stop::Cancelled));
        cancel.store(false, Ordering::Relaxed);
        assert_eq!(rounds.run(usize::MAX, &mut known), Err(Stop::Cancelled));
    });
}

#[test]
fn a_beam_obeys_its_limits() {
    check_on((16, 16), 1, |position| {
        let space = Space::new(position).unwrap();
        let beam = |limits, is_cancelled| {
            beam::solve(&space, 64, &Budget::new(limits, &AtomicBool::new(is_cancelled)))
        };
        assert_eq!(beam(Limits::default(), true), Err(Stop::Cancelled));
        let too_large = beam(Limits::default().with_memory(10_000), false);
        assert!(matches!(too_large, Err(Stop::Memory { .. })), "{too_large:?}");
    });
}
