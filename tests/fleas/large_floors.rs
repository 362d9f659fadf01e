//! Floors too large to search whole, against the second reference.

use fleas::{Floor, Position, Solver};
use oracle::assert_exact;
use oracle::generate::{BoardFamily, Generator};
use rstest::rstest;

/// Checks `count` each of dealt, scattered, clustered, rim and mid-game positions.
fn assert_matches_the_reference((width, height): (usize, usize), count: usize) {
    let floor = Floor::new(width, height).unwrap();
    let mut generator = Generator::new(7);
    let mut positions: Vec<Position> = Vec::new();
    for _ in 0..count {
        positions.extend(BoardFamily::ALL.iter().flat_map(|&it| generator.board(it, floor)));
        positions.push(generator.position(floor));
    }
    let mut solver = Solver::new();
    assert_exact(positions, |position| solver.solve(position));
}

#[rstest]
#[case((5, 5), 20)]
#[ignore = "slow"]
#[case((7, 6), 6)]
#[ignore = "slow"]
#[case((3, 12), 6)]
#[ignore = "slow"]
#[case((20, 2), 10)]
#[case((1, 40), 200)]
fn every_kind_of_position_matches_the_reference(
    #[case] size: (usize, usize),
    #[case] count: usize,
) {
    assert_matches_the_reference(size, count);
}

#[rstest]
#[ignore = "the reference takes seconds on some of these boards"]
fn exhaustive_samples_on_the_references_largest_floors_match_it(
    #[values((8, 8), (10, 10), (20, 5), (3, 30), (40, 2), (100, 1))] size: (usize, usize),
) {
    assert_matches_the_reference(size, 10);
}
