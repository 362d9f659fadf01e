//! Inputs that a judge's own reader would misread or cut short, and what surrounds a pasted one.

use grid_core::Size;
use io_format::{Boards, Cause, Gardens};
use rstest::rstest;

use super::claims::{self, Judged};

const BOARD: &str = "...X\nXXXX\nD..X\n....\n";
const GARDEN: &str = "3\n.R.\n.P.\n...\n";

/// How many cases are read, and the cause of the error after them.
fn outcome(format: impl Judged, text: &str) -> (usize, Option<Cause>) {
    claims::chunking_changes_nothing(format, text.as_bytes(), 1);
    let reading = format.read(text.as_bytes());
    (reading.cases.len(), reading.error.map(|error| error.cause))
}

#[rstest]
fn no_answer_comes_before_the_rows_that_show_a_taller_floor(
    #[values(1, 2, 3, 4)] boards: usize,
    #[values((0, 1), (1, 0), (0, 2), (0, 4), (3, 2))] padding: (usize, usize),
) {
    let board = ["....\n".repeat(padding.0), BOARD.into(), "....\n".repeat(padding.1)].concat();
    let found = Size::new(4, 4 + padding.0 + padding.1);
    for (gap, line_end) in [("\n", "\n"), ("\n", "\r\n"), ("", "\n"), ("", " ")] {
        let text =
            format!("{boards}\n{}", format!("{gap}{board}").repeat(boards)).replace('\n', line_end);
        let (read, cause) = outcome(Boards::JUDGE, &text);
        let is_named = cause == Some(Cause::TooManyRows { expected: 4, found });
        // Without blank lines, the first rows of the next board may pass for a whole one.
        assert!(
            (read == 0 && is_named) || (gap.is_empty() && boards > 1 && cause.is_some()),
            "{cause:?}:\n{text}"
        );
    }
}

#[rstest]
#[case(format!("1\n\n{BOARD}\n{BOARD}"), 1, Cause::BoardsLeft { declared: 1, cases: 1 })]
#[case(format!("1\n{BOARD}{BOARD}{BOARD}"), 1, Cause::BoardsLeft { declared: 1, cases: 2 })]
#[case(format!("0\n\n{BOARD}"), 0, Cause::BoardsLeft { declared: 0, cases: 1 })]
#[case(format!("1\n\n{BOARD}Part two\n1\n\n{BOARD}"), 1, Cause::BoardsLeft { declared: 1, cases: 1 })]
#[case(format!("1\n\n{BOARD}{GARDEN}0"), 1, Cause::BoardsLeft { declared: 1, cases: 1 })]
#[case(format!("1\n\n{BOARD}\n. . X .\n"), 0, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}..?."), 1, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}.."), 1, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}\n....\n"), 0, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}..o.\n"), 0, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}….\n"), 0, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}RRRR\n"), 0, Cause::TooManyRows { expected: 4, found: Size::new(4, 5) })]
#[case(format!("1\n\n{BOARD}and last:....\n"), 1, Cause::ExtraRow)]
#[case(format!("1\n\n{BOARD}····"), 1, Cause::ExtraRow)]
#[case(format!("2\n{BOARD}...X\n\nXXXX\nD..X\n....\n"), 0, Cause::TooManyRows { expected: 4, found: Size::new(4, 5) })]
fn boards_that_a_judge_would_drop_are_an_error(
    #[case] text: String,
    #[case] read: usize,
    #[case] cause: Cause,
) {
    assert_eq!(outcome(Boards::JUDGE, &text), (read, Some(cause)), "{text}");
}

#[rstest]
#[case(format!("{GARDEN}0\n{GARDEN}{GARDEN}0\n"), 1, Cause::GardensLeft(2))]
#[case(format!("{GARDEN}0\n\u{1a}\u{feff}{GARDEN}0\n"), 1, Cause::GardensLeft(1))]
#[case(format!("{GARDEN}0\nAnd a small one:\n1\nP\n"), 1, Cause::GardensLeft(1))]
#[case(format!("{GARDEN}0\n3\n. R .\n. P .\n"), 1, Cause::GardensLeft(1))]
#[case(format!("{GARDEN}0\n5\n.....\n.....\n.?P..\n"), 1, Cause::GardensLeft(1))]
#[case(format!("{GARDEN}...\n0\n"), 0, Cause::ExtraRow)]
fn gardens_that_a_judge_would_drop_are_an_error(
    #[case] text: String,
    #[case] read: usize,
    #[case] cause: Cause,
) {
    assert_eq!(outcome(Gardens::JUDGE, &text), (read, Some(cause)), "{text}");
}

#[rstest]
fn a_remark_after_the_end_is_only_a_warning(
    #[values("Problem D", "P.S. see p. 4", "Sample Output\n8", "0", "size 4 x 4", "answer 12 ...")]
    remark: &str,
) {
    let boards = Boards::JUDGE.read(format!("1\n\n{BOARD}{remark}\n").as_bytes());
    assert!(boards.error.is_none() && boards.warning.is_some(), "{remark}: {boards:?}");
    let gardens = Gardens::JUDGE.read(format!("{GARDEN}0\n{remark}\n").as_bytes());
    assert!(gardens.error.is_none() && gardens.warning.is_some(), "{remark}: {gardens:?}");
}

#[rstest]
#[case("Sample Input\n", "")]
#[case("## D. Curious Fleas (UVa 11329)\r\n\r\nInput:\r\n", "")]
#[case("11329 - Curious Fleas\n", "")]
#[case("Fleas (.XD)\nLegend: . X D\nLoading....\n", "")]
#[case("```\n", "```\n")]
#[case("```text\n", "```")]
#[case("", "\u{1a}")]
#[case("\"", "\"")]
fn what_surrounds_a_pasted_input_changes_nothing(#[case] before: &str, #[case] after: &str) {
    fn check(format: impl Judged, clean: &str, pasted: &str) {
        assert_eq!(format.read(pasted.as_bytes()), format.read(clean.as_bytes()), "{pasted}");
    }
    let (boards, gardens) = (format!("1\n\n{BOARD}"), format!("{GARDEN}0\n"));
    check(Boards::JUDGE, &boards, &format!("{before}{boards}{after}"));
    check(Gardens::JUDGE, &gardens, &format!("{before}{gardens}{after}"));
}

#[rstest]
fn a_line_that_may_hold_a_case_is_no_title(
    #[values("Input: 1 P", "-1 P", "+3", "...", "\u{ff13}", "3x")] line: &str,
) {
    assert_eq!(
        outcome(Gardens::JUDGE, &format!("{line}\n{GARDEN}0\n")),
        (0, Some(Cause::NotASide)),
        "{line}"
    );
}

#[rstest]
fn a_mistyped_first_row_is_no_title_for_the_rows_below_it(
    #[values("..o.", "oooo", "·...", ". . o .", "….", "Board\n----")] row: &str,
) {
    let format = Boards { floor: rules::fleas::Floor::new(4, 3).unwrap(), is_bare: true };
    let read = |first: &str| outcome(format, &format!("{first}\nXXXX\nD..X\nX...\n"));
    assert!(matches!(read(row), (0, Some(Cause::NotACount | Cause::NotATile(_)))), "{row}");
    assert_eq!(read("```text"), (1, None));
}
