//! IDs and saves of the solids that roll on triangles.

use io_format::game::CubeError::{self, *};
use io_format::game::{Game, Position, Reader, parse_id, write_save};
use io_format::moves;
use rstest::rstest;
use rules::game::DealError;
use rules::solids::{BoardError, Solid};

use super::claims;

const ID: &str = "t1x2:9108,8";
const WIN: &str = "URRRULRDRDLR";

fn played(letters: &str) -> Game {
    let mut game = parse_id(ID).unwrap();
    game.play(&moves::parse(letters).unwrap()).unwrap();
    game
}

fn position(game: &Game) -> rules::solids::Position {
    let Some(Position::Triangular(position)) = game.position() else { panic!("{game:?}") };
    position
}

#[test]
fn an_id_gives_the_board_the_blue_cells_and_the_start() {
    let board = rules::solids::Board::new(Solid::Tetrahedron, 1, 2).unwrap();
    assert_eq!(
        position(&played("")),
        rules::solids::Position::new(board, 8, [0, 3, 7, 12], []).unwrap()
    );
}

#[rstest]
#[case::spare_bits("t1x2:910f,8", ID)]
#[case::link("sgtpuzzles:cube:t1x2%3A9108%2C8", ID)]
#[case::one_number("o2:C18183,6", "o2x2:C18183,6")]
#[case::missing_number("t3x:950,4", "t3x0:950,4")]
#[case::more_blue_than_faces("i0x5:FFFFFF8,3", "i0x5:FFFFFF8,3")]
fn each_form_of_id_is_read(#[case] text: &str, #[case] id: &str) {
    assert_eq!(parse_id(text).unwrap().id(), id);
    claims::id_round_trips(text);
}

#[rstest]
#[case("i3x3", NoBoard)]
#[case("t1x2:9108,13", DealError::StartPastLastCell(13).into())]
#[case("tx:0,0", NotAnId)]
#[case("t1x2:910,8", Squares(4))]
#[case("t1x1:00,0", Board(BoardError::TooSmall))]
#[case("o0x3:000,0", Board(BoardError::TooSmall))]
#[case("i2x1:0000,0", Board(BoardError::TooSmall))]
#[case("t0x17:0,0", Board(BoardError::TooLarge))]
#[case("o4000000000x1:0,0", Board(BoardError::TooLarge))]
#[case("o99999999999999999999999x1:0,0", Board(BoardError::TooLarge))]
fn a_bad_id_is_refused_with_its_cause(#[case] text: &str, #[case] error: CubeError) {
    assert_eq!(parse_id(text), Err(error));
}

#[test]
fn an_illegal_move_says_what_is_wrong() {
    let refusal =
        |letters| played("").play(&moves::parse(letters).unwrap()).unwrap_err().to_string();
    insta::assert_snapshot!(["UL", "D", "UU"].map(refusal).join("\n"));
}

#[test]
fn a_solid_that_has_won_rolls_without_swapping() {
    let (won, later) = (position(&played(WIN)), position(&played(&format!("{WIN}L"))));
    assert!(won.is_won() && later.is_won() && later.cell() != won.cell());
    assert_eq!(later.blue_cells().count(), 0);
}

#[test]
fn a_save_is_read_at_its_present_state() {
    for present in 0..=WIN.len() {
        let ((history, redo), mut save) = (WIN.split_at(present), Vec::new());
        write_save(&mut save, &played(history), &moves::parse(redo).unwrap()).unwrap();
        let read: Vec<_> = Reader::new(save.as_slice()).map(Result::unwrap).collect();
        assert_eq!(read, [played(history)]);
    }
}
