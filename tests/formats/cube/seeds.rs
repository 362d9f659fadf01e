//! Seeds, bare and in links.

use io_format::game::CubeError::{self, *};
use io_format::game::{Reader, parse_id};
use oracle::check_property;
use rstest::rstest;
use rules::solids::BoardError;

use super::claims;

/// Each ID is what the game itself deals, as printed by `sgt-cube --generate 1 SEED`.
#[rstest]
#[case("c4x4#fleas", "c4x4:2513,13")]
#[case("t1x2#fleas", "t1x2:0078,3")]
#[case("o2x2#fleas", "o2x2:4C700C,17")]
#[case("i3x3#fleas", "i3x3:B04026A305A34C,11")]
#[case::tip_up("t0x3#1", "t0x3:318,5")]
#[case::tip_down("t3x0#1", "t3x0:C60,7")]
#[case::missing_number("tx4#7", "t0x4:0A42,11")]
#[case::one_number("o2#7", "o2x2:0B02E8,1")]
#[case::no_letter("4#7", "c4x4:1938,2")]
#[case::letters_after_the_size("c4x4junk#7", "c4x4:1938,2")]
#[case::text_not_a_number("c4x4#007", "c4x4:4A29,11")]
#[case::empty("c5x3#", "c5x3:4634,14")]
#[case::space("o2x2#a b", "o2x2:535009,17")]
#[case::plus("o2x2#a+b", "o2x2:51CC80,5")]
#[case::percent("o2x2#50%", "o2x2:913184,6")]
#[case::percent_and_digits("o2x2#50%25", "o2x2:5A2206,15")]
#[case::colon_and_hash("o1x2#x:y#z", "o1x2:D4B8,7")]
#[case::not_ascii("o2x2#é€", "o2x2:359C00,14")]
#[case::two_bytes_a_draw(
    "i6x6#7",
    "i6x6:004428000880180000500020000000800000802010200020100204,152"
)]
#[case::most_squares(
    "c16x16#7",
    "c16x16:0000040000000040000008000400000000000000200000000000000000040000,10"
)]
#[case::most_triangles(
    "t16x0#7",
    "t16x0:0000000000002000000000000000000400000000000800100000000000000000,99"
)]
fn a_seed_deals_the_games_own_board(#[case] seed: &str, #[case] id: &str) {
    assert_eq!(parse_id(seed).unwrap().id(), id);
    assert_eq!(ids_in(&format!("{seed}\r\n")), [id]);
}

fn ids_in(text: &str) -> Vec<String> {
    Reader::new(text.as_bytes()).map(|game| game.unwrap().id()).collect()
}

#[rstest]
#[case::site("https://example.org/js/cube.html#o2x2%23fleas", "o2x2#fleas")]
#[case::older_site("https://example.org/js/cube.html#o2x2#fleas", "o2x2#fleas")]
#[case::decoded_once("https://example.org/cube.html#o2x2%2350%2525", "o2x2#50%25")]
#[case::decoded_after_a_hash("https://example.org/cube.html#o2x2#50%25", "o2x2#50%")]
#[case::utf8("https://example.org/cube.html#o2x2%23%C3%A9%E2%82%AC", "o2x2#é€")]
#[case::plus_in_a_fragment("https://example.org/cube.html#o2x2%23a+b", "o2x2#a+b")]
#[case::plus_in_a_query("https://example.org/cube?id=o2x2%23a+b", "o2x2#a b")]
#[case::end_of_a_link("o2x2%23fleas", "o2x2#fleas")]
#[case::number_copied_with_spaces("\u{a0}c4x4#7 \u{a0}\n", "c4x4#7")]
fn another_form_of_a_seed_deals_the_same(#[case] text: &str, #[case] seed: &str) {
    assert_eq!(parse_id(text).unwrap(), parse_id(seed).unwrap());
}

#[test]
fn in_a_list_a_seed_runs_to_the_next_id_or_the_end_of_its_line() {
    assert_eq!(
        ids_in("o2x2#a b  c4x4:1F10,8 c4x4#7\tc4x4#007\no2x2#a b \n"),
        ["o2x2:535009,17", "c4x4:1F10,8", "c4x4:1938,2", "c4x4:4A29,11", "o2x2:535009,17"],
    );
}

#[rstest]
#[case("#7", NotAnId)]
#[case("c2x3#7", Board(BoardError::TooSmall))]
#[case("c9x1#7", Board(BoardError::TooSmall))]
#[case("c4*7#7", AfterSize('*'))]
#[case("c4by7#7", AfterSize('b'))]
#[case("https://example.org/cube.html#c4x4%23%E9", NotAnId)]
#[case("https://example.org/net.html#5x5%237", OtherGame)]
fn a_bad_seed_is_refused_with_its_cause(#[case] text: &str, #[case] error: CubeError) {
    assert_eq!(parse_id(text), Err(error));
}

#[rstest]
fn what_may_have_been_copied_with_a_seed_is_refused(
    #[values("c4x4#", "https://example.org/cube.html#c4x4%23")] front: &str,
    #[values(
        "12345,",
        "12345.",
        "7)",
        "12345  # first",
        "123456789012345\u{200b}",
        " 7",
        "#7",
        "(7)",
        "fleas,",
        "a,c4x4#b",
        "fleas # first"
    )]
    seed: &str,
) {
    let text = format!("{front}{seed}");
    let error = parse_id(&text).unwrap_err();
    assert!(matches!(error, AmbiguousSeed(_)), "{text}: {error}");

    // The advice ends with a way to write the whole seed, which deals the second of the two boards.
    let on_purpose = parse_id(error.advice().unwrap().rsplit(' ').next().unwrap()).unwrap();
    assert!(error.to_string().ends_with(&on_purpose.id()), "{text}: {error}");
}

#[test]
fn a_seed_in_quotes_ends_with_them() {
    assert_eq!(
        ids_in("\"o2x2#a b\",\"c4x4#7\"\nc4x4#7\u{1a}"),
        ["o2x2:535009,17", "c4x4:1938,2", "c4x4:1938,2"]
    );
}

#[test]
fn a_seed_in_another_encoding_is_refused_and_not_cut_short() {
    assert!(Reader::new(&b"c4x4#a caf\xE9\n"[..]).next().unwrap().is_err());
}

#[test]
fn every_seed_deals_a_fair_board() {
    fn property(solid: u8, first: u8, second: u8, seed: String) {
        claims::seed_deals_a_fair_board(solid, first % 7, second % 7, &seed);
    }
    check_property(300, property as fn(_, _, _, _));
}
