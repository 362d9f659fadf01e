//! `gridsolve validate`.

use insta::assert_snapshot;
use rstest::rstest;

use crate::support::{gridsolve, gridsolve_with_input};

#[rstest]
#[case("fleas", "sample", 0, 42)]
#[case("roses", "sample", 0, 42)]
#[case("fleas", "saved-crlf", 1, 43)]
#[case("roses", "saved-no-closing-zero", 1, 43)]
#[case("roses", "past-the-judges-limit", 1, 43)]
#[case("roses", "invalid/empty", 1, 43)]
#[case("roses", "no-such-file", 2, 2)]
fn exit_status(#[case] puzzle: &str, #[case] name: &str, #[case] plain: i32, #[case] icpc: i32) {
    let file = format!("corpus/{puzzle}/{name}.in");
    assert_eq!(gridsolve(&["validate", puzzle, &file]).status, plain);
    assert_eq!(gridsolve(&["validate", puzzle, &file, "--icpc"]).status, icpc);
}

#[test]
fn a_valid_input_is_counted() {
    assert_eq!(
        gridsolve_with_input(&["validate", "roses"], "1\nP\n0\n").success(),
        "<stdin>: valid, 1 case\n"
    );
}

#[test]
fn every_departure_is_shown() {
    let input = "\u{feff}02\n...x\nXXXX \nD..X\r\n....\n\n\nDX.X\n.X..\n..X.\nX... 0";
    assert_snapshot!(gridsolve_with_input(&["validate", "fleas"], input));
}

#[test]
fn departures_after_the_tenth_take_one_line() {
    assert_snapshot!(gridsolve(&["validate", "roses", "corpus/roses/saved-indented.in"]));
}
