//! Cube's IDs, links and saves, with the cube itself.

mod claims;
mod seeds;
mod triangles;

use std::io::{self, Read};

use grid_core::{Cell, Outcome};
use io_format::fleas::SizeError;
use io_format::game::CubeError::{self, *};
use io_format::game::{self, Game, Reader, parse_id, write_answer, write_save};
use io_format::{AnswerFormat, Cases, Cause, ReadError, moves};
use oracle::check_property;
use rstest::rstest;
use rules::fleas::{Face, Floor, Position};
use rules::game::DealError;

const ID: &str = "c4x4:1F10,8";
const WIN: &str = "URRRUDDU";

fn played(letters: &str) -> Game {
    let mut game = parse_id(ID).unwrap();
    game.play(&moves::parse(letters).unwrap()).unwrap();
    game
}

fn save(history: &str, redo: &str) -> String {
    let mut text = Vec::new();
    write_save(&mut text, &played(history), &moves::parse(redo).unwrap()).unwrap();
    String::from_utf8(text).unwrap()
}

fn read(text: impl Read) -> Result<Vec<Game>, (u64, CubeError)> {
    let results: Vec<_> = Reader::new(text).collect();
    assert!(results.iter().rev().skip(1).all(Result::is_ok), "an error ends the reading");
    results.into_iter().collect::<Result<_, _>>().map_err(|error| {
        let ReadError::Invalid(diagnostic) = error else { panic!("{error}") };
        let Cause::Cube(cause) = diagnostic.cause else { panic!("{diagnostic}") };
        (diagnostic.location.line, cause)
    })
}

#[test]
fn the_squares_run_across_the_rows_from_the_top_bit() {
    // . X X . X
    // . X . . .
    // X X . D .
    let blue = [(0, 1), (0, 2), (0, 4), (1, 1), (2, 0), (2, 1)].map(|(r, c)| Cell::new(r, c));
    let expected = Position::new(Floor::new(5, 3).unwrap(), Cell::new(2, 3), blue, []);
    assert_eq!(
        parse_id("c5x3:6A30,13").unwrap().position(),
        expected.ok().map(game::Position::Cube)
    );
}

#[rstest]
#[case::as_written(" c4x4:1F10,8\n", ID)]
#[case::no_letter_or_height("4:1f10,008", ID)]
#[case::capital_x("c3X4:FC0,11", "c3x4:FC0,11")]
#[case::times_sign("\u{a0}c3×4:FC0,11", "c3x4:FC0,11")]
#[case::spare_bits("c3x3:FC7,8", "c3x3:FC0,8")]
#[case::capital_letter("C4x4:1F10,8", ID)]
#[case::spaces("c4x4: 1F10, 8", ID)]
#[case::labelled("Game ID: c4x4:1F10,8", ID)]
#[case::quoted("“c4x4:1F10,8”", ID)]
#[case::site("https://example.org/puzzles/js/cube.html#c4x4:1F10,8", ID)]
#[case::encoded("example.org/Cube.html?from=list#c4x4%3A1F10%2C8", ID)]
#[case::query("https://example.org/cube/?type=c4x4&id=c4x4%3A1F10%2C8#top", ID)]
#[case::android("sgtpuzzles:cube:c4x4:1F10,8", ID)]
fn each_form_of_id_is_read(#[case] text: &str, #[case] id: &str) {
    assert_eq!(parse_id(text).unwrap().id(), id);
    claims::id_round_trips(text);
}

#[rstest]
#[case("", NotAnId)]
#[case("tomorrow", NotAnId)]
#[case("c4x4", NoBoard)]
#[case("https://example.org/cube?type=c4x4", NoBoard)]
#[case("sgtpuzzles:cube", NoBoard)]
#[case("c4x4:1F10,16", DealError::StartPastLastCell(16).into())]
#[case("c4x4:1F10,99999999999999999999999", DealError::StartPastLastCell(16).into())]
#[case("https://example.org/net.html#4x4:1F10,8", OtherGame)]
#[case("sgtpuzzles:net:4x4:1F10,8", OtherGame)]
#[case("c4x:1F10,8", Size(SizeError::Malformed))]
#[case("c99999999999999999999999:0,0", Size(SizeError::Overflow))]
#[case("c4x4:1F1,8", Squares(4))]
#[case("c4x4:1F100,8", Squares(4))]
#[case("c4x4:1F1O,8", NotHexadecimal('O'))]
#[case("c4x4:1F10", Start)]
#[case("c4x4:1F10,+8", Start)]
#[case("c4x4junk:1F10,8", AfterSize('j'))]
#[case("c3*4:FC0,11", AfterSize('*'))]
#[case("c4x4x4:1F10,8", AfterSize('x'))]
#[case("205E,4", NoSize)]
#[case("F10C,4", NoSize)]
#[case("hello,4", NotAnId)]
#[case("c4x4:1F10,8.", AfterStart('.'))]
#[case("c4x4:1F11,8", DealError::TooManyBlue(7).into())]
fn a_bad_id_is_refused_with_its_cause(#[case] text: &str, #[case] error: CubeError) {
    assert_eq!(parse_id(text), Err(error));
}

#[rstest]
#[case("c2x4:00,0", true)]
#[case("c2x3:00,0", false)]
#[case("c9x1:000,0", false)]
fn the_game_has_only_some_boards(#[case] id: &str, #[case] is_playable: bool) {
    let game = parse_id(id).unwrap();
    assert_eq!((game.is_playable(), game.position()), (is_playable, None));
}

#[test]
fn a_cube_that_has_won_rolls_without_swapping() {
    let won = Position::new(Floor::JUDGE, Cell::new(1, 1), [], Face::ALL);
    assert_eq!(played(&format!("{WIN}LL")).position(), won.ok().map(game::Position::Cube));
    assert_eq!(played(WIN).play(&moves::parse("DR").unwrap()).unwrap_err().index, 1);
}

#[test]
fn a_save_has_the_games_own_layout() {
    insta::assert_snapshot!(save("UR", "RR"));
}

#[test]
fn a_save_is_read_at_its_present_state() {
    for present in 0..=WIN.len() {
        let (history, redo) = WIN.split_at(present);
        assert_eq!(read(save(history, redo).as_bytes()), Ok(vec![played(history)]));
    }
}

#[test]
fn a_restart_resets_the_board_and_is_kept_in_the_history() {
    let text = save("URU", "").replace("MOVE    :1:R", "RESTART :6:1F10,8");
    assert_eq!(read(text.as_bytes()).unwrap()[0].position(), played("U").position());
    claims::games_round_trip(text.as_bytes());
}

#[rstest]
#[case::crlf("\n", "\r\n")]
#[case::cr("\n", "\r")]
#[case::spaced_out("\n", "  \n\n\t")]
#[case::byte_order_mark("SAVEFILE", "\u{feff}SAVEFILE")]
#[case::unknown_key("DESC", "UI      :3:\nDESC")]
#[case::one_line("\n", "")]
#[case::no_break_spaces(" ", "\u{a0}")]
#[case::curly_apostrophe("'", "’")]
#[case::record_within_a_value("DESC", "SEED    :14:a\nMOVE    :1:D\nDESC")]
#[case::length_that_would_hide_a_move("STATEPOS:1:3\n", "STATEPOS:1:3\nUI      :14:a\n")]
#[case::length_that_would_hide_the_deal("DESC", "SEED    :19:a\nDESC")]
#[case::length_past_any_line("DESC", "AUXINFO :99999:ab\nDESC")]
#[case::value_of_two_lines("DESC", "SEED    :3:a\nb\nDESC")]
#[case::value_of_two_lines_in_crlf("DESC", "SEED    :4:a\r\nbc\r\nDESC")]
#[case::value_that_lost_its_spaces("DESC", "SEED    :4:a\nDESC")]
#[case::value_in_another_encoding("DESC", "SEED    :4:café\nDESC")]
#[case::next_games_type("PARAMS  :4:c4x4", "PARAMS  :4:o2x2")]
fn an_edited_save_reads_the_same(#[case] old: &str, #[case] new: &str) {
    assert_eq!(read(save("UR", "R").replace(old, new).as_bytes()), Ok(vec![played("UR")]));
}

#[test]
fn a_damaged_save_is_refused_at_its_line() {
    let edits = [
        ("Simon", "Simeo"),
        ("VERSION :1:1", "VERSION :1:2"),
        ("VERSION :1:1", "VERSION :1"),
        ("VERSION :1:1", "VERSION :x:1"),
        ("4:Cube", "3:Net"),
        ("GAME ", "NAME "),
        ("CPARAMS :4:c4x4", "CPARAMS :4:????"),
        ("CPARAMS :4:c4x4", "CPARAMS :4:i3x3"),
        ("CPARAMS", "XPARAMS"),
        (":6:1F10,8", ":6:1F10,"),
        ("DESC ", "DISC "),
        ("NSTATES :1:4", "STATEPOS:1:4"),
        ("NSTATES :1:4", "NSTATES :1:0"),
        ("NSTATES :1:4", "NSTATES :1:2"),
        ("NSTATES :1:4", "NSTATES :7:1000000"),
        ("NSTATES :1:4", "NSTATES :7:1000001"),
        (":6:1F10,8", ":6:1F10,12"),
        (":1:U", ":2:UU"),
        (":1:U", ":99999:U"),
        (":1:U", ":1:L"),
        ("MOVE    :1:U", "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection"),
    ];
    let refusal = |(old, new)| {
        let (line, error) = read(save("UR", "R").replace(old, new).as_bytes()).unwrap_err();
        format!("{old:?} to {new:?}\n    line {line}: {error}\n")
    };
    insta::assert_snapshot!(edits.map(refusal).concat());
}

#[test]
fn a_save_whose_start_is_past_the_last_cell_opens_as_in_the_game() {
    let text = save("", "").replace(":6:1F10,8", ":7:1F10,88");
    assert_eq!(read(text.as_bytes()), Ok(vec![parse_id("c4x4:1F10,0").unwrap()]));
}

#[rstest]
fn text_after_the_last_record_is_a_remark(
    #[values("MOVE    :1:L\n", "Sent at 10:30 from https://example.org/mail")] text: &str,
    #[values("", "\n")] gap: &str,
) {
    let text = format!("{}{gap}{text}", save("UR", "").trim_end());
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(Vec::from_iter(reader.by_ref().map(Result::unwrap)), [played("UR")]);
    assert!(reader.remark().is_some(), "{text}");
}

#[rstest]
#[case("c4x4:5429,0", 1)]
#[case("Try these: c4x4:542,0 and o2x2#7", 2)]
#[case("sgtpuzzles:cube:c4x4:1F10,8", 1)]
fn games_after_a_save_are_an_error(#[case] text: &str, #[case] left: u64) {
    assert_eq!(read((save("", "") + text).as_bytes()), Err((9, GamesLeft(left))));
}

#[rstest]
#[case("```text\nc4x4:1F10,8\nc4x4:1F10,8\n```\n")]
#[case("\"c4x4:1F10,8\",\"c4x4:1F10,8\"\r\n\u{1a}")]
#[case("Game ID: c4x4:1F10, 8\nID:\nc4x4:1F10,8")]
fn a_pasted_list_reads_the_same(#[case] text: &str) {
    assert_eq!(read(text.as_bytes()), Ok(vec![played(""); 2]), "{text}");
}

#[test]
fn saves_that_were_joined_are_all_read() {
    let text = save("UR", "R") + &save("", "");
    assert_eq!(read(text.as_bytes()), Ok(vec![played("UR"), played("")]));
}

#[test]
fn a_save_cut_anywhere_is_refused() {
    let text = save("UR", "R");
    for length in 0..text.trim_end().len() {
        assert!(read(&text.as_bytes()[..length]).is_err(), "{}", &text[..length]);
    }
}

#[rstest]
fn an_endless_token_is_refused(
    #[values("c4x4:1F10,", "SAVEFILE:41:", "SAVEFILE:1:x\n")] start: &str,
) {
    assert!(read(start.as_bytes().chain(io::repeat(b'0'))).is_err());
}

#[test]
fn a_list_holds_ids_and_links_and_then_saves() {
    let list = format!("{ID} sgtpuzzles:cube:{ID}\r\n\n");
    assert_eq!(read(list.as_bytes()), Ok(vec![played(""); 2]));
    assert_eq!(read((list + &save("", "")).as_bytes()), Ok(vec![played(""); 3]));
}

#[test]
fn json_names_the_game() {
    let mut out = Vec::new();
    for format in [AnswerFormat::Moves, AnswerFormat::Json] {
        write_answer(&mut out, format, 2, &played(""), &Outcome::Impossible).unwrap();
    }
    let json = r#"{"case":2,"status":"impossible","answer":null,"moves":null,"id":"c4x4:1F10,8"}"#;
    assert_eq!(String::from_utf8(out).unwrap(), format!("impossible\n{json}\n"));
}

#[test]
fn whatever_is_left_of_an_edited_text_round_trips() {
    fn property(edits: Vec<(u8, u8)>) {
        for original in [ID.to_owned(), "o1x2:C1F8,2".to_owned(), save("UR", "R")] {
            let mut text = original.into_bytes();
            for &(place, byte) in edits.iter().take(2) {
                let place = usize::from(place) % text.len();
                text[place] = b"0123456789ABUDLRtix#:, \n"[usize::from(byte) % 24];
            }
            claims::id_round_trips(&String::from_utf8_lossy(&text));
            claims::games_round_trip(&text);
        }
    }
    check_property(1000, property as fn(_));
}
