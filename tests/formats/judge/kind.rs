//! Telling what a text is, and reading it as that.

use io_format::{Boards, Gardens, Kind};
use oracle::check_property;
use oracle::generate::{BoardFamily, Generator};
use rstest::rstest;
use rules::fleas::Floor;
use rules::roses::Garden;

use super::claims::Judged;

#[test]
fn boards_tell_their_size_in_any_layout_and_with_or_without_their_number() {
    fn property(seed: u64, width: u8, height: u8, count: u8) {
        let width = usize::from(width) % 19 + 2;
        let height = (usize::from(height) % 12 + 1).max(7_usize.div_ceil(width));
        let (floor, mut generator) = (Floor::new(width, height).unwrap(), Generator::new(seed));
        let count = [1, 2, 3, 200][usize::from(count % 4)];
        let boards = Vec::from_iter(
            (0..count).map(|_| generator.board(BoardFamily::Random, floor).unwrap()),
        );
        let whole = String::from_utf8(Boards::write(&boards)).unwrap();
        for (text, is_bare) in [(&*whole, false), (whole.split_once('\n').unwrap().1, true)] {
            for text in [text.to_owned(), text.replace("\n\n", "\n"), text.replace('\n', " ")] {
                let format = Boards { floor, is_bare };
                assert_eq!(Kind::of(text.as_bytes()), Ok(Some(Kind::Boards(format))), "{text}");
                let reading = format.read(text.as_bytes());
                assert!(reading.cases == boards && reading.error.is_none(), "{text}");
            }
        }
    }
    check_property(60, property as fn(_, _, _, _));
}

#[rstest]
fn bare_gardens_may_differ_in_size(#[values("", "\n")] gap: &str, #[values(".", ". ")] lawn: &str) {
    let gardens = [3, 5, 3].map(|side| Garden::from_fn(side, |_| false).unwrap());
    let text = String::from_utf8(Gardens::write(&gardens)).unwrap();
    let text = text.replace("3\n", gap).replace("5\n", gap).replace("0\n", "");
    let text = text.replace('.', lawn).replace('P', &lawn.replace('.', "P"));
    let format = Gardens { is_bare: true };
    assert_eq!(Kind::of(text.as_bytes()), Ok(Some(Kind::Gardens(format))), "{text}");
    assert_eq!(format.read(text.as_bytes()).cases, gardens, "{text}");
}

#[test]
fn a_garden_is_told_even_if_its_head_is_all_lawn() {
    let text = Gardens::write(&[Garden::from_fn(501, |_| false).unwrap()]);
    assert_eq!(Kind::of(&text), Ok(Some(Kind::Gardens(Gardens::JUDGE))));
}

#[rstest]
#[case("c4x4:08DA,0", Some(Kind::Games))]
#[case("4:08DA,0", Some(Kind::Games))]
#[case("Game ID: c4x4:08DA, 0", Some(Kind::Games))]
#[case("c4x4:08D,0", Some(Kind::Games))]
#[case("https://example.org/cube.html#o2x2%23fleas", Some(Kind::Games))]
#[case("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n", Some(Kind::Games))]
#[case(r#"{"version":1,"case":1,"answer":0,"moves":"U","proof":[]}"#, Some(Kind::Proof))]
#[case("[\n  {\n    \"version\": 1,\n    \"case\": 1,", Some(Kind::Proof))]
#[case("0\n", Some(Kind::Gardens(Gardens::JUDGE)))]
#[case(
    "2\n\n...X\nX?XX\nD..X\n....\n\n...X\nXXXX\nD..X\n....\n",
    Some(Kind::Boards(Boards::JUDGE))
)]
#[case("1 . . . X X X X X D . . X . . . .", Some(Kind::Boards(Boards::JUDGE)))]
#[case("1\nD\nX\nX\nX\nX\nX\nX\n", Some(Kind::Boards(Boards::on(Floor::new(1, 7).unwrap()))))]
#[case("", None)]
#[case("“0\n", Some(Kind::Gardens(Gardens::JUDGE)))]
#[case("\u{a0}7\n\n", None)]
#[case("8\n14\n", None)]
#[case("At most 2 rose(s) trampled.\n", None)]
#[case(r#"{"case":1,"status":"optimal","answer":8}"#, None)]
fn each_kind_is_told(#[case] text: &str, #[case] kind: Option<Kind>) {
    assert_eq!(Kind::of(text.as_bytes()), Ok(kind), "{text}");
}

#[rstest]
fn a_grid_of_both_puzzles_or_of_neither_is_ambiguous(
    #[values("3 D.. .P. ...", "... ... ...")] text: &str,
) {
    assert!(Kind::of(text.as_bytes()).is_err(), "{text}");
}

#[rstest]
fn a_remark_as_long_as_a_row_is_no_row(
    #[values("Good luck", "done", "Dear Bob", "P.S.")] remark: &str,
) {
    let text = format!("1\n...X\nXXXX\nD..X\n....\n{remark}\n");
    assert_eq!(Kind::of(text.as_bytes()), Ok(Some(Kind::Boards(Boards::JUDGE))));
}
