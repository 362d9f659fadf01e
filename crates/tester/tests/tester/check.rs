//! Checking a pasted output.

use std::sync::LazyLock;

use fleas::Position;
use oracle::Mistake;
use roses::Garden;
use rstest::rstest;
use tester::{
    Case, Cause, Checked, Problem, Shift, Symptom, Test, WrongCase, check_output, strong_test,
};

static BOARDS: LazyLock<Test<Position>> = LazyLock::new(strong_test);
static GARDENS: LazyLock<Test<Garden>> = LazyLock::new(strong_test);

fn wrong<P: Problem>(test: &Test<P>, output: &str) -> WrongCase<P> {
    match check_output(test, output) {
        Checked::Wrong(wrong) => wrong,
        other => panic!("{other:?} for\n{output}"),
    }
}

/// Full gardens with the answers 2, 1 and 0.
fn three_gardens() -> Test<Garden> {
    let case = |answer| Case {
        puzzle: Garden::from_fn(2 * answer as usize + 1, |_| true).unwrap(),
        answer,
    };
    Test::new("three", [2, 1, 0].map(case).into())
}

/// Each digit of `pattern` stands for the judge's sentence, and `|` for a line feed.
fn output(pattern: &str) -> String {
    let expand = |it: char| {
        it.to_digit(10)
            .map_or(it.to_string(), |answer| Garden::output_line(answer).trim_end().to_owned())
    };
    pattern.replace('|', "\n").chars().map(expand).collect()
}

#[rstest]
fn the_right_output_is_accepted(#[values("2|1|0|", "2\r|1\r|0\r|")] pattern: &str) {
    assert_eq!(check_output(&three_gardens(), &output(pattern)), Checked::Accepted);
}

#[rstest]
#[case::no_full_stop(output("2|1|0|").replace('.', ""), (1, 27, Some('.'), Some('\n')))]
#[case::no_last_line_feed(output("2|1|0"), (3, 28, Some('\n'), None))]
#[case::blank_lines(output("2||1||0|"), (2, 1, Some('A'), Some('\n')))]
#[case::numbers_alone("2 1 0\n".into(), (1, 1, Some('A'), Some('2')))]
#[case::numbered("#1: 2\n#2: 1\n#3: 0\n".into(), (1, 1, Some('A'), Some('#')))]
#[case::decimals("2.0\n1.0\n0.0\n".into(), (1, 1, Some('A'), Some('2')))]
#[case::timed(output("2|1|0|").replace('\n', " (0.01 s)\n"), (1, 28, Some('\n'), Some(' ')))]
#[case::second_number("2 of 9\n1 of 9\n0 of 9\n".into(), (1, 1, Some('A'), Some('2')))]
#[case::count_first("3\n2\n1\n0\n".into(), (1, 1, Some('A'), Some('3')))]
#[case::debugging(output("2|1|0|") + "took 17 ms\n", (4, 1, None, Some('t')))]
#[case::byte_order_mark(output("\u{feff}2|1|0|"), (1, 1, Some('A'), Some('\u{feff}')))]
fn right_numbers_in_other_text_are_a_matter_of_format(
    #[case] output: String,
    #[case] expected: (usize, usize, Option<char>, Option<char>),
) {
    let Checked::Format(it) = check_output(&three_gardens(), &output) else { panic!("{output}") };
    assert_eq!((it.line, it.column, it.expected, it.found), expected);
}

#[rstest]
#[case::smallest(output("9|9|0|"), 2, Symptom::TooHigh)]
#[case::in_another_format("2\n0\n0\n".into(), 2, Symptom::TooLow(Garden::WHY_TOO_LOW))]
#[case::negative("2\n-1\n0\n".into(), 2, Symptom::NoAnswer)]
#[case::cut_short(output("2|"), 2, Symptom::TooFewLines)]
#[case::nothing(String::new(), 1, Symptom::TooFewLines)]
#[case::first_line_missing(output("1|0|"), 1, Symptom::Shifted(Shift { line: 1, missing: 1 }))]
#[case::wrong_and_short(output("7|7|"), 1, Symptom::Unmatched(2, 3))]
#[case::two_too_many(output("2|1|0|0|0|"), 3, Symptom::TooManyLines)]
fn a_wrong_case_is_found(#[case] output: String, #[case] number: usize, #[case] symptom: Symptom) {
    let wrong = wrong(&three_gardens(), &output);
    assert_eq!((wrong.number, wrong.symptom, wrong.cause), (number, symptom, None));
}

/// The first variant that keeps the counts of facings 0, 1 and 2.
const THREE_COUNTS: u64 = 0b111 * 20;

fn assert_each_is_named<P: Problem>(test: &Test<P>) {
    let answer = |mistake: &Mistake<P>, case: &Case<P>| match case.puzzle.suits_diagnosis()
        || !mistake.gives_up()
    {
        true => mistake
            .variant_answer(&case.puzzle, 0, Problem::solved)
            .map_or("impossible\n".to_owned(), P::output_line),
        false => P::output_line(case.answer),
    };
    for mistake in P::MISTAKES {
        let output: String = test.cases.iter().map(|case| answer(mistake, case)).collect();
        let Some(Cause::Mistake(guesses)) = wrong(test, &output).cause else { panic!("{mistake}") };
        // Forbidding a landing and losing a flea by one give the same answers on every board.
        let twins =
            [Mistake::NO_LANDING_ON_A_FLEA, Mistake::LOSES_A_FLEA].map(|it| it.description());
        let alone = [mistake.description()];
        assert_eq!(guesses, if twins.contains(&alone[0]) { &twins[..] } else { &alone });
    }
}

#[test]
#[ignore = "slow"]
fn a_visited_set_without_one_count_is_caught_and_named() {
    let three_counts = |case: &Case<Garden>| {
        let answer =
            Mistake::VISITED_BY_PLOT.variant_answer(&case.puzzle, THREE_COUNTS, Problem::solved);
        Garden::output_line(answer.unwrap())
    };
    let wrong = wrong(&GARDENS, &String::from_iter(GARDENS.cases.iter().map(three_counts)));
    assert_eq!(wrong.cause, Some(Cause::Mistake(vec![Mistake::VISITED_BY_PLOT.description()])));
}

#[test]
#[ignore = "slow"]
fn the_strong_tests_tell_the_known_mistakes_apart() {
    assert_each_is_named(&BOARDS);
    assert_each_is_named(&GARDENS);
}

#[rstest]
#[ignore = "slow"]
fn an_unknown_mistake_gets_no_name(#[values(2, 7, 50)] one_in: usize, #[values(-1, 1)] error: i32) {
    fn cause<P: Problem>(test: &Test<P>, one_in: usize, error: i32) -> Option<Cause> {
        let answer = |(index, case): (usize, &Case<P>)| {
            P::output_line(case.answer.saturating_add_signed(if index % one_in == 0 {
                error
            } else {
                0
            }))
        };
        wrong(test, &test.cases.iter().enumerate().map(answer).collect::<String>()).cause
    }
    assert_eq!([cause(&BOARDS, one_in, error), cause(&GARDENS, one_in, error)], [None, None]);
}

#[rstest]
#[case::second_number("2 of 9\n5 of 0\n0 of 9\n", Symptom::Unclear)]
#[case::count_first("3\n2\n1\n1\n", Symptom::Unmatched(4, 3))]
#[case::labelled("Case 1: 2\nCase 2: 2\nCase 3: 0\n", Symptom::TooHigh)]
fn a_number_is_compared_only_if_it_is_surely_the_answer(
    #[case] output: &str,
    #[case] symptom: Symptom,
) {
    assert_eq!(wrong(&three_gardens(), output).symptom, symptom);
}

#[test]
fn an_answer_to_the_closing_zero_is_named() {
    assert_eq!(
        wrong(&three_gardens(), &output("2|1|0|0|")).cause,
        Some(Cause::ClosingZeroAnswered)
    );
}

#[test]
fn an_output_that_a_judge_would_cut_off_is_too_long() {
    assert_eq!(check_output(&three_gardens(), &output("2|").repeat(50_000)), Checked::TooLong);
}

#[rstest]
#[case::start_missing(|lines: &mut Vec<_>| drop(lines.drain(..7)), Shift { line: 1, missing: 7 })]
#[case::middle_missing(|lines: &mut Vec<_>| drop(lines.drain(5..7)), Shift { line: 6, missing: 2 })]
#[case::extra(|lines: &mut Vec<_>| lines.insert(5, 99), Shift { line: 7, missing: -1 })]
#[case::missing_and_extra(|lines: &mut Vec<_>| lines.rotate_left(1), Shift { line: 1, missing: 1 })]
fn right_answers_on_other_lines_blame_no_rule(
    #[case] spoil: fn(&mut Vec<u32>),
    #[case] shift: Shift,
) {
    let puzzle = three_gardens().cases[0].puzzle.clone();
    let test =
        Test::new("", (0..30).map(|answer| Case { puzzle: puzzle.clone(), answer }).collect());
    let mut answers = Vec::from_iter(0..30);
    spoil(&mut answers);
    let wrong = wrong(&test, &String::from_iter(answers.into_iter().map(Garden::output_line)));
    assert_eq!((wrong.symptom, wrong.cause), (Symptom::Shifted(shift), None));
}
