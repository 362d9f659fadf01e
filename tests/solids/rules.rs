//! Boards, classes and single moves.

use itertools::{Itertools, iproduct};
use oracle::generate::Generator;
use oracle::{Puzzle, assert_same_triangular_moves};
use rstest::rstest;
use solids::{Board, BoardError, Direction, Position, PositionError, Solid};

use crate::{all_boards, board, some_boards};

fn keys(text: &str) -> Vec<Direction> {
    let key = |letter| match letter {
        'U' => Direction::Up,
        'D' => Direction::Down,
        'L' => Direction::Left,
        _ => Direction::Right,
    };
    text.chars().map(key).collect()
}

#[rstest]
#[case(Solid::Tetrahedron, &[(0, 0), (0, 1), (0, 2), (1, 1)])]
#[case(Solid::Octahedron, &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 1)])]
#[case(Solid::Icosahedron, &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 1), (1, 2)])]
fn the_sizes_that_the_game_refuses_are_too_small(
    #[case] solid: Solid,
    #[case] refused: &[(usize, usize)],
) {
    for (top, bottom) in iproduct!(0..=6, 0..=6) {
        let is_refused = refused.contains(&(top.min(bottom), top.max(bottom)));
        let error = Board::new(solid, top, bottom).err();
        assert_eq!(error, is_refused.then_some(BoardError::TooSmall), "{top}x{bottom}");
    }
}

#[test]
fn a_board_has_up_to_256_cells() {
    assert_eq!(board("i0x16").cells(), 256);
    for (top, bottom) in [(0, 17), (7, 7), (255, 255), (usize::MAX, 1)] {
        assert_eq!(Board::new(Solid::Octahedron, top, bottom), Err(BoardError::TooLarge));
    }
}

#[test]
fn a_position_stays_on_its_board_and_its_solid() {
    let board = board("t1x2");
    assert_eq!(Position::new(board, 13, [], []), Err(PositionError::NoSuchCell(13)));
    assert_eq!(Position::new(board, 0, [300], []), Err(PositionError::NoSuchCell(300)));
    assert_eq!(Position::new(board, 0, [], [4]), Err(PositionError::NoSuchFace(4)));
}

#[rstest]
#[case("t1x2", &[0, 3, 1, 1, 3, 2, 0, 2, 0, 2, 0, 1, 3])]
#[case("t0x3", &[1, 3, 0, 2, 2, 0, 1, 3, 1])]
fn classes_have_the_numbers_that_the_game_gives_them(
    #[case] name: &str,
    #[case] classes: &[usize],
) {
    let board = board(name);
    assert_eq!((0..board.cells()).map(|cell| board.class(cell)).collect_vec(), classes);
}

#[rstest]
#[case(some_boards())]
#[ignore = "takes seconds"]
#[case::exhaustive_sizes(all_boards())]
fn moves_are_those_of_the_reference_and_keep_paint_in_its_class(
    #[case] boards: impl Iterator<Item = Board>,
) {
    let mut generator = Generator::new(1);
    for board in boards {
        let deal = generator.triangular_deal(board);
        for moves in [0, 20, 500] {
            let position = generator.after_random_moves(deal, moves);
            assert_same_triangular_moves(&position);
            assert_eq!(position.shortages().next(), None, "{}", position.to_input());
        }
    }
}

/// The game itself showed COMPLETED after these keys.
#[rstest]
#[case("t1x2", 0x9108, 8, "URRRULRDRDLR")]
#[case("o1x2", 0xC1F8, 2, "LRDRDLLLLRRLRULRLU")]
#[case("i5x0", 0xFEFCFB0, 21, "RRULULULLDRDURRLRRRDURURLLRLLRLLLLRLLLRDRLRRRLRDLLUDRRL")]
fn keys_that_win_the_game_win_here(
    #[case] name: &str,
    #[case] blue: u32,
    #[case] start: usize,
    #[case] text: &str,
) {
    let (board, moves) = (board(name), keys(text));
    let bits = board.cells().next_multiple_of(4);
    let cells = (0..bits).filter(|cell| blue >> (bits - 1 - cell) & 1 == 1);
    let position = Position::new(board, start, cells, []).unwrap();
    assert_eq!(position.to_input(), format!("{name}:{blue:X},{start}\n"));

    assert!(position.replay(&moves).unwrap().is_won());
    assert_eq!(position.reference_cost(&moves), Some(moves.len() as u32));
    assert!(!position.replay(&moves[..moves.len() - 1]).unwrap().is_won());
    assert_eq!(position.reference_cost(&moves[..moves.len() - 1]), None);
}

#[test]
fn a_replay_names_the_first_illegal_move() {
    let position = Position::new(board("t1x2"), 8, [], []).unwrap();
    assert_eq!(position.replay(&keys("UUU")).unwrap_err().index, 1);
}
