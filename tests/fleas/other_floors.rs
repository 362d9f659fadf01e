//! Floors without a table: small ones against the reference, large ones against themselves.

use fleas::{Cell, Face, Floor, Outcome, Position, Solve, Solver, Symmetry};
use oracle::generate::{BoardFamily, Generator, all_boards, all_positions};
use oracle::{Puzzle, assert_exact, assert_same_moves};
use rstest::rstest;

fn floor((width, height): (usize, usize)) -> Floor {
    Floor::new(width, height).unwrap()
}

fn assert_matches_the_reference(positions: impl Iterator<Item = Position>) {
    let mut solver = Solver::new();
    assert_exact(positions.inspect(assert_same_moves), |position| solver.solve(position));
}

/// The optimum, once its moves have been replayed under the reference's rules.
fn optimum(position: &Position) -> u32 {
    let Outcome::Optimal(solution) = Solver::new().solve(position) else {
        panic!("no optimum for\n{}", position.to_input());
    };
    assert_eq!(
        position.reference_cost(&solution.moves),
        Some(solution.cost),
        "{}",
        position.to_input()
    );
    solution.cost
}

#[rstest]
#[case(&[(1, 1), (2, 1), (1, 3), (4, 1), (1, 5), (7, 1), (1, 8), (2, 2)])]
#[ignore = "slow"]
#[case(&[(3, 2)])]
fn every_position_on_a_tiny_floor_matches_the_reference(#[case] sizes: &[(usize, usize)]) {
    assert_matches_the_reference(sizes.iter().flat_map(|&size| all_positions(floor(size))));
}

#[rstest]
#[case((2, 4), 13)]
#[case((3, 3), 14)]
#[ignore = "slow"]
#[case((2, 5), 16)]
#[ignore = "slow"]
#[case((3, 4), 15)]
fn every_board_on_a_small_floor_matches_the_reference(
    #[case] size: (usize, usize),
    #[case] longest: u32,
) {
    let mut answers = Vec::new();
    assert_exact(all_boards(floor(size)), |board| {
        let outcome = Solver::new().solve(board);
        answers.push(outcome.optimum());
        outcome
    });
    assert_eq!(answers.into_iter().max(), Some(Some(longest)));
}

#[rstest]
fn mid_game_positions_match_the_reference(
    #[values((2, 4), (3, 3), (2, 5), (3, 4))] size: (usize, usize),
) {
    let mut generator = Generator::new(1);
    assert_matches_the_reference((0..500).map(|_| generator.position(floor(size))));
}

#[rstest]
#[ignore = "takes a minute or two"]
fn exhaustive_every_position_on_a_small_floor_matches_the_reference(
    #[values((2, 4), (3, 3), (2, 5), (3, 4), (12, 1), (1, 13))] size: (usize, usize),
) {
    assert_matches_the_reference(all_positions(floor(size)));
}

#[rstest]
#[ignore = "the reference takes many seconds on each floor"]
fn exhaustive_samples_on_the_largest_floors_searched_whole_match_the_reference(
    #[values((10, 2), (3, 6), (5, 4))] size: (usize, usize),
) {
    let mut generator = Generator::new(2);
    assert_matches_the_reference((0..10_000).map(|_| generator.position(floor(size))));
}

#[rstest]
#[ignore = "slow"]
fn turning_or_mirroring_a_large_position_keeps_the_answer(
    #[values((8, 8), (11, 9), (30, 3))] size: (usize, usize),
) {
    let mut generator = Generator::new(3);
    let mut positions = vec![generator.position(floor(size)), generator.position(floor(size))];
    positions.extend(BoardFamily::ALL.iter().flat_map(|&it| generator.board(it, floor(size))));
    for position in positions {
        let answers = Symmetry::ALL.map(|symmetry| optimum(&position.transformed(symmetry)));
        assert_eq!(answers, [answers[0]; 8], "{}", position.to_input());
    }
}

/// The search is long enough for the wide beam, and takes another course for each image.
#[test]
#[ignore = "takes half a minute"]
fn exhaustive_turning_or_mirroring_a_rim_board_keeps_the_answer() {
    let fleas = [0, 13, 25, 156, 168, 181].into_iter().collect();
    let board = Position::from_tiles(floor((26, 7)), 91, fleas).unwrap();
    let answers = Symmetry::ALL.map(|symmetry| optimum(&board.transformed(symmetry)));
    assert_eq!(answers, [answers[0]; 8], "{}", board.to_input());
}

/// Each later position is a search of its own, with other tables, bounds and meeting points.
#[rstest]
#[ignore = "slow"]
fn the_rest_of_an_optimal_solution_is_optimal(
    #[values((16, 16), (32, 8), (4, 64), (85, 3), (128, 2))] size: (usize, usize),
) {
    let board = Generator::new(4).board(BoardFamily::Random, floor(size)).unwrap();
    let outcome = Solver::new().solve(&board);
    let moves = &outcome.solution().unwrap().moves;
    assert_eq!(board.reference_cost(moves), outcome.optimum(), "{}", board.to_input());
    for played in (1..=4).map(|quarters| moves.len() * quarters / 4) {
        let position = board.replay(&moves[..played]).unwrap();
        assert_eq!(optimum(&position) as usize, moves.len() - played, "{}", position.to_input());
    }
}

#[test]
fn the_same_position_gets_the_same_moves() {
    let mut generator = Generator::new(5);
    let mut used = Solver::new();
    for position in (0..10).map(|_| generator.position(floor((9, 9)))) {
        assert_eq!(
            used.solve(&position),
            Solver::new().solve(&position),
            "{}",
            position.to_input()
        );
        assert_eq!(used.instant_optimum(&position), None);
    }
}

#[rstest]
fn no_opening_on_a_floor_one_tile_wide_can_be_won(
    #[values((256, 1), (1, 256))] size: (usize, usize),
) {
    let board = Generator::new(6).board(BoardFamily::Random, floor(size)).unwrap();
    assert_eq!(Solver::new().solve(&board), Outcome::Impossible, "{}", board.to_input());
}

#[test]
fn one_row_can_be_won_if_each_face_has_its_flea() {
    let one_row = |cols: [usize; 4]| {
        let fleas = cols.map(|col| Cell::new(0, col));
        Position::new(floor((256, 1)), Cell::new(0, 0), fleas, [Face::North, Face::South]).unwrap()
    };
    assert_eq!(optimum(&one_row([252, 253, 254, 255])), 255);
    assert!(optimum(&one_row([1, 86, 171, 252])) > 252);
    assert_eq!(Solver::new().solve(&one_row([1, 86, 171, 253])), Outcome::Impossible);
}
