//! People keep links. Never change one here: a new format gets a new version.

use rstest::rstest;
use web::export::{Export, export};
use web::input::{ReadAs, read};
use web::link;

#[rstest]
#[case("v1/fleas/c4x4:1F10,8", "1\n\n...X\nXXXX\nD..X\n....\n")]
#[case("v1/cube/c4x4:08DA,0", "c4x4:08DA,0\n")]
#[case("v1/cube/t1x2:9108,8", "t1x2:9108,8\n")]
#[case("v1/roses/1:AA", "1\nP\n0\n")]
#[case("v1/roses/3:wIA", "3\nRR.\n.P.\n..R\n0\n")]
#[case("v1/roses/5:_-f_gA", "5\nRRRRR\nRRRRR\nR.PRR\nRRRRR\nRRRRR\n0\n")]
fn version_1_keeps_its_meaning(#[case] address: &str, #[case] input: &str) {
    assert_eq!(export(&link::read(address).unwrap(), Export::Input, 0).unwrap(), input);
    assert_eq!(read(input.as_bytes(), ReadAs::Found).links, [address]);
    assert_eq!(read(address.as_bytes(), ReadAs::Found).links, [address]);
}

#[rstest]
#[case("v1/fleas/c4x4:1F10,8/URR")]
#[case("v1/fleas/c4x4:1F10,8/URR%22).")]
#[case("v1%2Ffleas%2Fc4x4%3A1F10%2C8%2FURR")]
fn version_1_holds_moves(#[case] address: &str) {
    assert_eq!(io_format::moves::to_string(link::read(address).unwrap().moves()), "URR");
}

#[rstest]
#[case("", "cut short")]
#[case("v1/roses", "cut short")]
#[case("v2/roses/1:AA", "does not know")]
#[case("v1/roses/5:_-f", "cut short or damaged")]
#[case(&link::write(&roses::Garden::from_fn(2003, |_| false).unwrap().into()), "`gridsolve solve` takes it")]
#[case("v1/fleas/t1x2:9108,8", "played on squares")]
#[case("v1/fleas/c4x4:1F10,8/L", "off the floor")]
fn a_broken_link_is_refused_with_the_reason(#[case] address: &str, #[case] reason: &str) {
    let refusal = link::read(address).unwrap_err().to_string();
    assert!(refusal.contains(reason), "{refusal}");
}

#[test]
fn a_link_is_held_to_the_most_moves() {
    let at_the_limit = format!("v1/roses/3:AAA/{}", "UD".repeat(web::MAX_MOVES / 2));
    assert!(link::open(&at_the_limit).is_ok());
    assert!(matches!(link::open(&(at_the_limit + "U")), Err(link::LinkError::TooLong)));
}

#[test]
fn an_id_that_runs_into_a_link_is_not_dropped() {
    let reading = read(b"c4x4:048F,10file:///gridsolve.html#v1/fleas/c4x4:1F10,8", ReadAs::Found);
    assert!(reading.links.is_empty() && reading.error.is_some(), "{reading:?}");
}
