//! What the tolerant readers accept, and that they accept it by whichever path.

use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use grid_core::Cell;
use io_format::fleas::{SizeError, parse_size};
use io_format::{Boards, Cases, Cause, Gardens, Kind, Location, ReadError};
use oracle::generate::{BoardFamily, Generator, all_boards};
use oracle::{Sample, check_property};
use rstest::rstest;
use rules::fleas::{Floor, Position};
use rules::roses::Garden;

use super::claims::{self, Chunks, Judged, Reading};
use crate::Failing;

const FLEAS: Boards = Boards::JUDGE;
const ROSES: Gardens = Gardens::JUDGE;

fn reads_back<F: Judged>(format: F, cases: Vec<F::Case>) -> bool {
    format.read(&*F::write(&cases)) == Reading { cases, error: None, warning: None }
}

#[test]
fn rows_run_down_and_columns_across() {
    let fleas = [(0, 0), (0, 1), (0, 3), (1, 1), (1, 2), (1, 3)].map(|(r, c)| Cell::new(r, c));
    let board = Position::new(Floor::new(4, 2).unwrap(), Cell::new(0, 2), fleas, []).unwrap();
    assert_eq!(Boards::on(board.floor()).read(&b"1 XXDX .XXX"[..]).cases, [board]);

    let garden = Garden::from_fn(3, |plot| plot == Cell::new(0, 2)).unwrap();
    assert_eq!(ROSES.read(&b"3 ..R .P. ..."[..]).cases, [garden]);
}

#[test]
fn every_judge_board_reads_back() {
    assert!(reads_back(FLEAS, all_boards(Floor::JUDGE).collect()));
}

#[test]
fn boards_on_any_floor_read_back() {
    fn property(seed: u64, width: u8, height: u8) -> bool {
        let width = usize::from(width) % 32 + 1;
        let height =
            (usize::from(height) % (Floor::MAX_TILES / width) + 1).max(7_usize.div_ceil(width));
        let (floor, mut generator) = (Floor::new(width, height).unwrap(), Generator::new(seed));
        let boards = (0..3).map(|_| generator.board(BoardFamily::Random, floor).unwrap());
        reads_back(Boards::on(floor), boards.collect())
    }
    check_property(300, property as fn(_, _, _) -> _);
}

#[test]
fn gardens_read_back() {
    fn property(gardens: Vec<Sample<Garden>>) -> bool {
        reads_back(ROSES, gardens.into_iter().map(|Sample(garden)| garden).collect())
    }
    check_property(30, property as fn(_) -> _);
}

#[rstest]
#[ignore = "slow"]
fn gardens_past_the_judges_limit_read_back(#[values(29, 31, 33, 63, 65, 129, 4001)] side: usize) {
    let garden = |side| Garden::from_fn(side, |plot| plot.row * 7 % 5 < plot.col % 4).unwrap();
    assert!(reads_back(ROSES, vec![garden(3), garden(side), garden(21)]));
}

#[rstest]
fn cells_may_be_set_apart(
    #[values(" ", "\t", ",", ";", " , ", "\u{a0}", "\u{3000}")] separator: &str,
    #[values(3, 21)] side: usize,
) {
    let cases = vec![Garden::from_fn(side, |plot| plot.row * 7 % 5 < plot.col % 4).unwrap()];
    let spaced = |cell| format!("{cell}{separator}");
    let text = String::from_utf8(Gardens::write(&cases)).unwrap();
    let text = ['.', 'R', 'P'].iter().fold(text, |text, &cell| text.replace(cell, &spaced(cell)));
    assert_eq!(ROSES.read(text.as_bytes()), Reading { cases, error: None, warning: None });
    claims::chunking_changes_nothing(ROSES, text.as_bytes(), 1);
}

#[test]
fn the_longest_row_may_be_set_apart_but_not_an_endless_one() {
    let cause = |cells| {
        let text = format!("4001\n{}\n", ".,\u{2003}".repeat(cells));
        ROSES.read(text.as_bytes()).error.unwrap().cause
    };
    assert_eq!(cause(4001), Cause::MissingRows { expected: 4001, found: 1 });
    assert_eq!(cause(4002), Cause::GardenWidth { expected: 4001, found: 4002 });
    assert_eq!(cause(100_000), Cause::EndlessRow { expected: 4001 });
}

fn check_claims((format, kind): (impl Judged, Kind), text: &[u8]) {
    claims::kind_is_told(format, kind, text);
    claims::accepted_cases_round_trip(format, text);
    claims::chunking_changes_nothing(format, text, 1);
    claims::valid_means_canonical(format, text);
}

#[rstest]
fn the_claims_hold_on_the_corpus(#[files("../../corpus/[fr]*/**/*.in")] path: PathBuf) {
    let text = fs::read(path).unwrap();
    check_claims((FLEAS, Kind::Boards(FLEAS)), &text);
    check_claims((ROSES, Kind::Gardens(ROSES)), &text);
}

/// `text` cut short, and with one byte dropped, added or changed, at every place.
fn typos(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..text.len()).flat_map(move |at| {
        let splice = move |new: &[u8], old: usize| [&text[..at], new, &text[at + old..]].concat();
        let typed = b".XDRPxdrp013 ,\n\r\0\xff".iter();
        let typed = typed.flat_map(move |&byte| [splice(&[byte], 0), splice(&[byte], 1)]);
        typed.chain([splice(&[], 1), text[..at].to_vec()])
    })
}

#[rstest]
#[ignore = "slow"]
fn the_claims_hold_after_any_one_typo(#[values("\n", "\r\n")] line_end: &str) {
    let boards = "2\n\n...X\nXXXX\nD..X\n....\n\n.X.X\n.X..\n..X.\nX.XD\n".replace('\n', line_end);
    typos(boards.as_bytes()).for_each(|text| check_claims((FLEAS, Kind::Boards(FLEAS)), &text));

    let spaced = "1\n\n. . . X\nX,X,X,X\nD\u{a0}. . X\n....\n".replace('\n', line_end);
    typos(spaced.as_bytes()).for_each(|text| check_claims((FLEAS, Kind::Boards(FLEAS)), &text));

    let garden = "5\n.RRR.\nR.R..\nR.P.R\n..R.R\n.RR.R\n";
    let gardens = format!("1\nP\n3\nR..\n.PR\n.R.\n{garden}{garden}0\n").replace('\n', line_end);
    typos(gardens.as_bytes()).for_each(|text| check_claims((ROSES, Kind::Gardens(ROSES)), &text));
}

/// Checks the cases, and the place of a stray `?` after them, for many positions of the edges.
fn check_across_buffer_edges<F: Judged>(format: F, cases: &[F::Case]) {
    let clean = String::from_utf8(F::write(cases)).unwrap();
    let last_line = clean.lines().count() as u64 + 1;
    for line_end in ["\n", "\r\n", "\r", " ", "\u{2003}"] {
        let text = clean.replace('\n', line_end) + " ?";
        let place = match text.contains(['\n', '\r']) {
            true => (last_line, 2),
            false => (1, text.chars().count() as u64),
        };
        for chunk in [7, 23, 1009, usize::MAX] {
            let reading = format.read(Chunks(text.as_bytes(), chunk));
            assert!(reading.cases == cases, "line end {line_end:?}, chunks of {chunk}");
            let Location { line, column, .. } = reading.warning.unwrap().location;
            assert_eq!((line, column), place);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_edges_of_the_buffer_do_not_show() {
    check_across_buffer_edges(FLEAS, &all_boards(Floor::JUDGE).step_by(7).collect::<Vec<_>>());

    let mut generator = Generator::new(1);
    let gardens = (0..400).map(|k| generator.garden_of_density(0.5, k % 20 * 2 + 1).unwrap());
    check_across_buffer_edges(ROSES, &gardens.collect::<Vec<_>>());
}

#[test]
fn whitespace_may_be_longer_than_the_buffer() {
    let text = ["3", "...", ".P.", "...", "?"].join(&" \r\n".repeat(50_000));
    let reading = ROSES.read(text.as_bytes());
    assert_eq!((reading.cases.len(), reading.error.unwrap().location.line), (1, 200_001));
}

#[rstest]
#[case("", b'\0', Cause::NotASide)]
#[case("", b'0', Cause::SideTooLarge(4001))]
#[case("", b'9', Cause::SideTooLarge(4001))]
#[case("3 ", b'.', Cause::EndlessRow { expected: 3 })]
#[case("3 ..", b'?', Cause::NotAPlot('?'))]
fn an_endless_token_is_refused(#[case] start: &str, #[case] byte: u8, #[case] cause: Cause) {
    assert_eq!(ROSES.read(start.as_bytes().chain(io::repeat(byte))).error.unwrap().cause, cause);
}

#[test]
fn a_case_is_delivered_without_reading_further() {
    let then_failing = |text: &'static [u8]| text.chain(Failing(Some(io::ErrorKind::Other)));

    let mut boards =
        io_format::fleas::Reader::new(then_failing(b"2 ...X XXXX D..X ....\r"), FLEAS.floor);
    assert!(matches!([boards.next(), boards.next()], [Some(Ok(_)), Some(Err(ReadError::Io(_)))]));

    let mut gardens = io_format::roses::Reader::new(then_failing(b"1\nP\n"));
    assert!(matches!([gardens.next(), gardens.next()], [Some(Ok(_)), Some(Err(ReadError::Io(_)))]));
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let input = b"1 P 1".chain(Failing(Some(io::ErrorKind::Interrupted))).chain(&b" P"[..]);
    assert_eq!(ROSES.read(input).cases.len(), 2);
}

#[test]
fn someone_who_types_is_not_kept_waiting_after_the_last_case() {
    let mut gardens =
        io_format::roses::Reader::new(b"1\nP\n0\n".chain(Failing(Some(io::ErrorKind::Other))));
    gardens.set_typed(true);
    assert!(matches!([gardens.next(), gardens.next()], [Some(Ok(_)), None]));
}

#[rstest]
#[case("7x3", Ok((7, 3)))]
#[case("1X256", Ok((1, 256)))]
#[case("16 × 16", Ok((16, 16)))]
#[case("4", Err(SizeError::Malformed))]
#[case("4x", Err(SizeError::Malformed))]
#[case("4x4x4", Err(SizeError::Malformed))]
#[case("-4x4", Err(SizeError::Malformed))]
#[case("0x4", Err(rules::fleas::FloorError::Empty.into()))]
#[case("99999999999999999999x1", Err(SizeError::Overflow))]
fn sizes_are_width_by_height(
    #[case] text: &str,
    #[case] expected: Result<(usize, usize), SizeError>,
) {
    assert_eq!(
        parse_size(text),
        expected.map(|(width, height)| Floor::new(width, height).unwrap())
    );
}

#[test]
fn the_closing_zero_may_be_missing_but_not_everything() {
    let cases = vec![Garden::from_fn(1, |_| false).unwrap()];
    assert!(ROSES.read(&b"1 P"[..]) == Reading { cases, error: None, warning: None });
    assert!(ROSES.read(&b" \n"[..]).error.is_some());
}

#[test]
fn an_error_is_reported_without_waiting_for_the_next_line() {
    struct Blocked;
    impl Read for Blocked {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waits for more");
        }
    }
    let typed = b"1\nP\n3\n.?.\n".as_slice().chain(Blocked);
    assert!(io_format::roses::Reader::new(typed).nth(1).unwrap().is_err());
}

#[test]
fn a_missing_board_is_located_just_after_the_last_one() {
    let text = format!("501\n{}", "\n...X\nXXXX\nD..X\n....\n".repeat(500));
    let error = io_format::fleas::Reader::new(text.as_bytes(), Floor::JUDGE).last().unwrap();
    assert!(error.unwrap_err().to_string().starts_with("line 2501, column 5: case 501"));
}
