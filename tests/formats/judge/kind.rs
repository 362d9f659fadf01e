//! Telling what a text is, and reading it as that.

use io_format::{Ambiguous, Boards, Gardens, Kind, Puzzle};
use oracle::check_property;
use oracle::generate::{BoardFamily, GardenFamily, Generator};
use rstest::rstest;
use rules::fleas::Floor;
use rules::roses::Garden;

use super::claims::Judged;
use super::decorated::{decorated, is_read_truly_or_refused};

#[test]
fn boards_tell_their_size_in_any_layout_and_with_or_without_their_number() {
    fn property(seed: u64, width: u8, height: u8, count: u8) {
        let width = usize::from(width) % 19 + 2;
        let height = (usize::from(height) % 11 + 2).max(7_usize.div_ceil(width));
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
#[case("1\nP 0", Some(Kind::Gardens(Gardens::JUDGE)))]
#[case("R,R,R,\nR,P,R,\nR,R,R,\n\t\n", Some(Kind::Gardens(Gardens { is_bare: true })))]
#[case("Game ID: c4x4 : 08DA , 0", Some(Kind::Games))]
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

#[test]
fn a_decorated_puzzle_is_read_as_itself_or_refused() {
    fn is_taken(seed: u64) -> bool {
        let mut generator = Generator::new(seed);
        let count = generator.pick(&[1, 1, 2, 5]);
        let (width, height) = generator.pick(&[
            (4, 4),
            (4, 4),
            (4, 3),
            (4, 5),
            (2, 8),
            (3, 5),
            (7, 2),
            (8, 32),
            (0, 0),
        ]);
        let (input, puzzles) = if let Ok(floor) = Floor::new(width, height) {
            let families = [BoardFamily::Random, BoardFamily::Cluster];
            let boards =
                (0..count).flat_map(|_| generator.board(families[seed as usize % 2], floor));
            let boards = Vec::from_iter(boards);
            (Boards::write(&boards), Vec::from_iter(boards.into_iter().map(Puzzle::from)))
        } else {
            let gardens =
                Vec::from_iter((0..count).flat_map(|_| generator.garden(GardenFamily::Random, 5)));
            (Gardens::write(&gardens), Vec::from_iter(gardens.into_iter().map(Puzzle::from)))
        };
        let choose = &mut |count| generator.pick(&Vec::from_iter(0..count));
        is_read_truly_or_refused(&decorated(&String::from_utf8(input).unwrap(), choose), &puzzles)
    }
    let taken = (0..600).filter(|&seed| is_taken(seed)).count();
    assert!((100..500).contains(&taken), "{taken} of the decorated inputs are taken");
}

#[rstest]
#[case("DXXXXXX.", Ambiguous::OneRow(floor(8, 1), floor(4, 2)))]
#[case("D\nX\nX\nX\nX\nX\nX\n.\n.\n", Ambiguous::OneRow(floor(1, 9), floor(3, 3)))]
#[case("\t\t\tX\nX\tX\tX\tX\nD\t\t\tX\n\t\t\t\n", Ambiguous::EmptyCells(1))]
#[case(".,X,D,X\nX,X,X,.\n.,.,.,X\n,,,\n", Ambiguous::EmptyCells(4))]
#[case("D;X;X;X;X;X;X\n;;;;;;\n", Ambiguous::EmptyCells(2))]
#[case("D,X,X,X\n,,,\n.,.,.,.\n.,.,.,.\nX,X,X,.\n", Ambiguous::EmptyCells(2))]
#[case("1\nD,X,X,X,X\n,,,,\nX,X,.,.,.\n", Ambiguous::EmptyCells(3))]
#[case("Input: ...\nDXXX\nXXX.\n....\n", Ambiguous::PartOfARow(1, floor(4, 3)))]
#[case("DXXX\nXXX.\n....\n..,. last\n", Ambiguous::PartOfARow(4, floor(4, 3)))]
fn where_two_floors_fit_only_a_stated_one_is_taken(#[case] text: &str, #[case] both: Ambiguous) {
    assert_eq!(Kind::of(text.as_bytes()), Err(both));
    let stated = Boards { floor: floor(8, 1), is_bare: !text.starts_with('1') };
    assert_eq!(Kind::on_floor(text.as_bytes(), Some(stated.floor)), Ok(Some(Kind::Boards(stated))));
}

#[rstest]
#[case("1,,,,\n,,,,\nD,X,X,X,.\nX,X,X,.,.\n", 5, 2)]
#[case(",1,,,\n,,,,\n,.,.,.,X\n,X,X,X,X\n,D,.,.,X\n,.,.,.,.\n,,,,\n", 4, 4)]
#[case("My board,,,,\n,,,,\nD,X,X,X,.\nX,X,X,.,.\n", 5, 2)]
#[case("DXXXXXX\n", 7, 1)]
fn the_margins_of_a_spreadsheet_are_no_cells(
    #[case] text: &str,
    #[case] width: usize,
    #[case] height: usize,
) {
    let Ok(Some(Kind::Boards(format))) = Kind::of(text.as_bytes()) else { panic!("{text}") };
    assert_eq!((format.floor, format.read(text.as_bytes()).cases.len()), (floor(width, height), 1));
}

fn floor(width: usize, height: usize) -> Floor {
    Floor::new(width, height).unwrap()
}
