//! What can and cannot be built, and what the refusals say.

use fleas::{
    Cell, CellSet, Direction, Face, Floor, FloorError, Position, PositionError, Size, Symmetry,
};
use insta::assert_snapshot;
use rstest::rstest;

fn wide_floor() -> Floor {
    Floor::new(4, 2).unwrap()
}

fn cells<const N: usize>(places: [(usize, usize); N]) -> [Cell; N] {
    places.map(|(row, col)| Cell::new(row, col))
}

#[test]
fn a_floor_is_refused_with_the_cause() {
    let why = |(width, height)| Floor::new(width, height).unwrap_err().to_string();
    assert_snapshot!([(0, 5), (5, 0), (257, 1), (16, 17)].map(why).join("\n"));
}

#[test]
fn an_area_that_overflows_is_too_large() {
    let side = 1 << (usize::BITS / 2);
    assert_eq!(Floor::new(side, side), Err(FloorError::TooLarge(Size::square(side))));
}

#[rstest]
#[case::die_below((2, 0), (0, 1), PositionError::OffFloor)]
#[case::die_beside((0, 4), (0, 1), PositionError::OffFloor)]
#[case::flea_beside((0, 0), (0, 4), PositionError::OffFloor)]
#[case::flea_twice((0, 0), (1, 1), PositionError::FleaCount(5))]
fn a_position_is_refused_with_the_cause(
    #[case] die: (usize, usize),
    #[case] flea: (usize, usize),
    #[case] why: PositionError,
) {
    let carried = [Face::Top, Face::North, Face::East, Face::West];
    let position = Position::new(wide_floor(), cells([die])[0], cells([flea, (1, 1)]), carried);
    assert_eq!(position, Err(why));
}

#[test]
fn tile_numbers_are_checked() {
    let make =
        |(die, fleas)| Position::from_tiles(wide_floor(), die, CellSet::from_low_bits(fleas));
    assert!(make((7, 0b1111_1100)).is_ok());
    let wrong = [(8, 0b1111_1100), (0, 0b1_1111_1000), (0, 0b1111_1110), (0, 0)];
    assert_snapshot!(wrong.map(|tiles| make(tiles).unwrap_err().to_string()).join("\n"));
}

fn mid_game() -> Position {
    let carried = [Face::Bottom, Face::North, Face::East];
    Position::new(wide_floor(), Cell::new(0, 1), cells([(0, 1), (1, 0), (1, 3)]), carried).unwrap()
}

#[test]
fn a_cell_off_the_floor_has_no_flea() {
    assert!(mid_game().has_flea(Cell::new(1, 0)));
    assert!(!mid_game().has_flea(Cell::new(0, 4)) && !mid_game().has_flea(Cell::new(999, 0)));
}

#[test]
fn a_replay_names_the_move_that_leaves_the_floor() {
    let error = mid_game().replay(&[Direction::Down, Direction::Down, Direction::Up]).unwrap_err();
    assert_eq!(error.index, 1);
    assert_snapshot!(error, @"move 2 rolls the die off the floor");
}

#[test]
fn a_quarter_turn_takes_the_floor_the_fleas_and_the_faces() {
    let turned = Position::new(
        Floor::new(2, 4).unwrap(),
        Cell::new(1, 1),
        cells([(1, 1), (0, 0), (3, 0)]),
        [Face::Bottom, Face::East, Face::South],
    );
    assert_eq!(Ok(mid_game().transformed(Symmetry::ROTATIONS[1])), turned);
}

#[test]
fn a_symmetry_and_a_roll_can_be_done_in_either_order() {
    for symmetry in Symmetry::ALL {
        for direction in Direction::ALL {
            assert_eq!(
                mid_game().transformed(symmetry).roll(symmetry.direction(direction)),
                mid_game().roll(direction).map(|next| next.transformed(symmetry)),
            );
        }
    }
}
