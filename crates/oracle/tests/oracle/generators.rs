//! Each family has the shape that its name promises. The binary's snapshots pin the bytes.

use std::collections::HashSet;

use oracle::Puzzle;
use oracle::generate::{BoardFamily, GardenFamily, Generator, all_boards, all_gardens};
use rstest::rstest;
use rules::fleas::{Floor, Position};
use rules::roses::{Garden, GardenError};

use crate::roses_in;

fn gardens(family: GardenFamily, side: usize, count: usize) -> Vec<Garden> {
    let mut generator = Generator::new(1);
    (0..count).map(|_| generator.garden(family, side).unwrap()).collect()
}

fn boards(family: BoardFamily, floor: Floor) -> Vec<Position> {
    let mut generator = Generator::new(1);
    (0..50).map(|_| generator.board(family, floor).unwrap()).collect()
}

#[test]
fn every_garden_family_takes_every_legal_side_and_no_other() {
    for &family in GardenFamily::ALL {
        for side in [1, 3, 5, 23] {
            assert!(gardens(family, side, 20).iter().all(|garden| garden.side() == side));
        }
        let refusal = |side| Generator::new(1).garden(family, side).unwrap_err();
        assert_eq!(refusal(0), GardenError::EvenSide(0));
        assert_eq!(refusal(usize::MAX), GardenError::TooLarge(usize::MAX));
    }
}

#[test]
fn every_board_family_takes_every_floor_with_room() {
    for &family in BoardFamily::ALL {
        for (width, height) in [(7, 1), (1, 256), (3, 3), (2, 4), (16, 16)] {
            for board in boards(family, Floor::new(width, height).unwrap()) {
                assert!(board.fleas().count() == 6 && !board.has_flea(board.die()));
            }
        }
        assert!(Generator::new(1).board(family, Floor::new(3, 2).unwrap()).is_err());
    }
}

#[test]
fn random_gardens_span_the_densities() {
    let percents = gardens(GardenFamily::Random, 41, 200).into_iter();
    let percents: Vec<_> = percents.map(|garden| 100 * roses_in(&garden) / (41 * 41)).collect();
    assert!(matches!(percents.iter().min(), Some(7..=13)), "{percents:?}");
    assert!(matches!(percents.iter().max(), Some(92..=97)), "{percents:?}");
}

#[rstest]
fn each_orbit_holds_one_rose(
    #[values(GardenFamily::Orbits, GardenFamily::Skewed)] family: GardenFamily,
) {
    let garden = &gardens(family, 15, 1)[0];
    for plot in garden.size().cells().filter(|&plot| plot != garden.centre()) {
        assert_eq!(garden.orbit(plot).iter().filter(|&&it| garden.has_rose(it)).count(), 1);
    }
}

#[rstest]
#[case(GardenFamily::Bands, 0, 1)]
#[case(GardenFamily::Ragged, 0, 2)]
#[case(GardenFamily::Pierced, 1, 1)]
fn bands_lie_between_clear_rings(
    #[case] family: GardenFamily,
    #[case] strays: usize,
    #[case] widths: usize,
) {
    let garden = &gardens(family, 201, 1)[0];
    let mut roses_by_ring = [0; 101];
    for plot in garden.size().cells().filter(|&plot| garden.has_rose(plot)) {
        roses_by_ring[plot.row.abs_diff(100).max(plot.col.abs_diff(100))] += 1;
    }
    let clear: Vec<_> = (1..=100).filter(|&ring| roses_by_ring[ring] < 2 * ring).collect();
    assert!(clear.len() > 5 && clear.iter().all(|&ring| roses_by_ring[ring] == strays));
    let gaps: HashSet<_> = clear.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps.len(), widths);
}

#[test]
fn a_maze_is_a_tree_through_every_room() {
    let rooms = 11 * 11;
    assert_eq!(21 * 21 - roses_in(&gardens(GardenFamily::Maze, 21, 1)[0]), rooms + rooms - 1);
}

#[test]
fn a_clear_corridor_is_the_only_free_way_out_and_winds() {
    let solutions = gardens(GardenFamily::Corridors, 21, 60).into_iter().map(|it| it.reference());
    let solutions = solutions.map(|outcome| outcome.unwrap().solution().unwrap().clone());
    let free_ways: Vec<_> =
        solutions.filter(|best| best.cost == 0).map(|best| best.moves).collect();
    let turns = free_ways.iter().map(|moves| moves.windows(2).filter(|it| it[0] != it[1]).count());
    assert!(free_ways.len() >= 15, "only {} corridors are clear", free_ways.len());
    assert!(turns.sum::<usize>() > 10 * free_ways.len(), "{free_ways:?}");
}

#[test]
#[ignore = "slow"]
fn hard_boards_are_among_the_longest() {
    let answer = |board: &Position| board.reference().unwrap().optimum().unwrap();
    assert!(boards(BoardFamily::Hard, Floor::JUDGE).iter().all(|board| answer(board) >= 15));
}

#[test]
fn mid_game_positions_carry_any_number_of_fleas() {
    let mut generator = Generator::new(1);
    let on_floor = (0..100).map(|_| generator.position(Floor::JUDGE).fleas().count());
    assert_eq!(on_floor.collect::<HashSet<_>>(), (0..=6).collect());
}

#[test]
fn enumerations_repeat_nothing() {
    assert_eq!(all_boards(Floor::JUDGE).collect::<HashSet<_>>().len(), 80_080);
    assert_eq!(all_gardens(3).unwrap().collect::<HashSet<_>>().len(), 256);
}
