//! The 4x4 floor, which is small enough to check completely.

use std::collections::BTreeMap;

use fleas::{Direction, Floor, Position, Solve, Solver};
use grid_core::Symmetry;
use oracle::generate::{Generator, all_boards, all_positions};
use oracle::{Puzzle, Sample, assert_exact, assert_same_moves, check_property};

fn distance(position: &Position) -> u32 {
    Solver::new().instant_optimum(position).expect("every 4x4 position is in the table")
}

/// Compares each single move, both entry points' answers and the replay of the moves.
fn assert_matches_the_reference(positions: impl Iterator<Item = Position>) {
    let mut solver = Solver::new();
    assert_exact(positions.inspect(assert_same_moves), |position| {
        let outcome = solver.solve(position);
        assert_eq!(solver.instant_optimum(position), outcome.optimum(), "{}", position.to_input());
        outcome
    });
}

#[test]
fn every_board_matches_the_reference() {
    assert_matches_the_reference(all_boards(Floor::JUDGE));
}

#[test]
fn mid_game_positions_match_the_reference() {
    let mut generator = Generator::new(1);
    assert_matches_the_reference((0..20_000).map(|_| generator.position(Floor::JUDGE)));
}

#[test]
#[ignore = "too long for every run"]
fn exhaustive_every_state_matches_the_reference() {
    assert_eq!(all_positions(Floor::JUDGE).count(), 1_193_808);
    assert_matches_the_reference(all_positions(Floor::JUDGE));
}

#[test]
fn boards_by_answer_are_as_published() {
    let mut boards = BTreeMap::new();
    for board in all_boards(Floor::JUDGE) {
        *boards.entry(distance(&board)).or_insert(0) += 1;
    }
    let published = [96, 312, 976, 3056, 7312, 13596, 20376, 18408, 10620, 4212, 1032, 84];
    assert_eq!(boards, (6..).zip(published).collect());
}

/// Only the true distances satisfy this, so it proves the table with no search at all.
#[test]
fn every_state_is_one_move_further_than_its_best_successor() {
    let mut farthest = 0;
    for position in all_positions(Floor::JUDGE) {
        let successors = Direction::ALL.into_iter().filter_map(|way| position.roll(way));
        let best = successors.map(|next| distance(&next)).min().unwrap();
        let expected = if position.is_won() { 0 } else { best + 1 };
        assert_eq!(distance(&position), expected, "{}", position.to_input());
        farthest = farthest.max(expected);
    }
    assert_eq!(farthest, 18);
}

#[test]
fn turning_or_mirroring_keeps_the_answer() {
    fn property(Sample(position): Sample<Position>) -> bool {
        Symmetry::ALL.iter().all(|&it| distance(&position.transformed(it)) == distance(&position))
    }
    check_property(2000, property as fn(_) -> _);
}

#[test]
fn a_turned_solution_solves_the_turned_position() {
    fn property(Sample(position): Sample<Position>) -> bool {
        let solution = Solver::new().solve(&position).solution().unwrap().clone();
        Symmetry::ALL.into_iter().all(|symmetry| {
            let moves: Vec<_> = solution.moves.iter().map(|&way| symmetry.direction(way)).collect();
            position.transformed(symmetry).reference_cost(&moves) == Some(solution.cost)
        })
    }
    check_property(500, property as fn(_) -> _);
}

#[test]
fn each_optimal_move_lowers_the_distance_by_one() {
    fn property(Sample(start): Sample<Position>) -> bool {
        let moves = Solver::new().solve(&start).solution().unwrap().moves.clone();
        let after = |played| distance(&start.replay(&moves[..played]).unwrap()) as usize;
        (0..=moves.len()).all(|played| after(played) == moves.len() - played)
    }
    check_property(2000, property as fn(_) -> _);
}
