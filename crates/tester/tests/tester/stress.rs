//! The stress tester's search and shrinking, on simulated programs.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use fleas::{Floor, Position};
use oracle::Mistake;
use oracle::generate::all_boards;
use roses::Garden;
use rstest::rstest;
use tester::Problem;
use tester::{Cause, Ending, Error, Fault, Options, Symptom, Verdict, suite};

use crate::roses_in;
use crate::simulated::{self, Act, REPORT, Simulated, Speed, last, moves, trampled};

const QUICK: Speed = Speed(2, 2000);
const TABLE_BUILDER: Speed = Speed(1000, 1);
const PLODDER: Speed = Speed(20, 100_000);

/// The fault found in a roses program that is right unless `bug` says what it does instead.
fn roses_fault(speed: Speed, mut bug: impl FnMut(&[Garden]) -> Option<Act>) -> Fault<Garden> {
    let act = |cases: &[Garden]| bug(cases).unwrap_or_else(|| Act::Answer(trampled(last(cases))));
    simulated::roses(speed, act).0.fault.expect("the bug is found")
}

fn shape(fault: &Fault<Garden>) -> (Verdict, usize, usize, usize) {
    (
        fault.verdict,
        fault.test.cases.len(),
        fault.culprit().puzzle.side(),
        roses_in(&fault.culprit().puzzle),
    )
}

#[test]
#[ignore = "slow"]
fn a_program_that_builds_a_table_is_tried_on_every_board() {
    let mut seen = HashSet::new();
    let (report, _) = simulated::fleas(TABLE_BUILDER, |cases| {
        seen.insert(*last(cases));
        Act::Answer(moves(last(cases)))
    });
    assert!(report.fault.is_none());
    assert_eq!((report.coverage.cases, seen.len()), (80_080, 80_080));
}

fn cases_in<P>(suite: &[tester::Test<P>]) -> usize {
    suite.iter().map(|test| test.cases.len()).sum()
}

#[test]
fn the_whole_suite_runs_even_without_time() {
    let mut options = Options::new(1);
    options.time = Duration::ZERO;
    let mut program = Simulated::new(PLODDER, |cases| Act::Answer(trampled(last(cases))));
    let coverage = tester::stress::<Garden>(&mut program, options).unwrap().coverage;
    assert_eq!(coverage.cases, cases_in(&suite::<Garden>()));
    assert_eq!(coverage.largest.unwrap().side(), 21);
}

/// A search from scratch for each board: 5 ms for a short one, and 0.3 s from 11 moves on.
fn searching(answer: u32) -> u64 {
    if answer >= 11 { 300 } else { 5 }
}

#[test]
fn a_slow_program_spends_its_time_on_cases() {
    let (report, time) = simulated::fleas(Speed(2, 0), |cases| {
        Act::Slowly(searching(moves(last(cases))), moves(last(cases)))
    });
    assert!(report.fault.is_none() && time < Duration::from_secs(45), "{time:?}");
    // Ten seconds have room for 39 boards of average cost.
    let generated = report.coverage.cases - cases_in(&suite::<Position>());
    assert!(generated >= 33, "{generated}");

    let slowest = report.measurements.slowest_case.unwrap().cpu;
    let start_up = report.measurements.start_up.unwrap().cpu;
    assert_eq!((start_up.as_millis(), slowest.as_millis()), (7, 302));
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_behind_a_stall_is_found() {
    let (report, time) = simulated::fleas(Speed(2, 0), |cases| {
        let answer = moves(last(cases));
        Act::Slowly(5 * searching(answer), answer + u32::from(answer == 13))
    });
    let fault = report.fault.unwrap();
    assert_eq!(
        (fault.verdict, moves(&fault.culprit().puzzle)),
        (Verdict::WrongAnswer, 13),
        "{time:?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_seen_while_shrinking_a_hang_is_reported_instead() {
    let mut has_hung = false;
    let fault = roses_fault(QUICK, |cases| match last(cases).side() {
        21 => {
            has_hung = true;
            Some(Act::Hang)
        }
        19 if has_hung => Some(Act::Answer(99)),
        _ => None,
    });
    assert_eq!(shape(&fault), (Verdict::WrongAnswer, 1, 19, 0));
}

#[test]
fn a_batch_that_was_too_big_is_not_held_against_the_program() {
    let mut answered = 0;
    let (report, time) = simulated::fleas(Speed(2, 1), |cases| {
        answered += 1;
        Act::Slowly(if answered > 2000 { 10 } else { 0 }, moves(last(cases)))
    });
    assert!(report.fault.is_none() && report.coverage.stalls > 0, "{report:?}");
    assert!(time < Duration::from_secs(15), "{time:?}");
}

#[test]
fn a_program_whose_cases_vary_widely_is_not_called_slow() {
    let (report, time) = simulated::fleas(Speed(30, 0), |cases| {
        let answer = moves(last(cases));
        Act::Slowly(2900 >> (17 - answer), answer)
    });
    assert!(report.fault.is_none() && time < Duration::from_secs(120), "{report:?} {time:?}");
    assert_eq!(report.measurements.slowest_case.unwrap().cpu.as_millis(), 2930);
}

#[test]
fn a_case_just_over_the_limit_is_late_and_nothing_else() {
    let mut runs = 0;
    let fault = roses_fault(QUICK, |cases| {
        runs += u64::from(last(cases).side() == 1);
        (last(cases).side() == 1 && runs == 1).then_some(Act::Slowly(3100, 0))
    });
    assert_eq!((fault.verdict, &fault.run.ending), (Verdict::TimeLimit, &Ending::Success));
    assert!(fault.repeats && fault.usage.cpu > fault.limit);
}

#[rstest]
#[case::always(|_: &[Garden]| true, 1)]
#[case::on_large_gardens(|cases: &[Garden]| last(cases).side() > 15, 1)]
#[case::on_a_high_answer(|cases: &[Garden]| trampled(last(cases)) == 9, 1)]
#[case::on_a_second_case(|cases: &[Garden]| cases.len() == 2, 2)]
#[case::late_in_an_input(|cases: &[Garden]| cases.len() == 256, 256)]
#[ignore = "slow"]
fn a_hang_is_shrunk_within_twenty_seconds(
    #[case] hangs: fn(&[Garden]) -> bool,
    #[case] needed: usize,
) {
    let (report, time) = simulated::roses(Speed(2, 100), |cases| match hangs(cases) {
        true => Act::Hang,
        false => Act::Answer(trampled(last(cases))),
    });
    let fault = report.fault.unwrap();
    assert_eq!((fault.verdict, fault.test.cases.len()), (Verdict::TimeLimit, needed));
    assert!(time < Duration::from_secs(20), "{time:?}");
}

#[test]
fn an_interruption_keeps_the_smallest_failure_so_far() {
    let side_after = |most_crashes| {
        let mut crashes = 0;
        let fault = roses_fault(QUICK, |cases| match crashes == most_crashes {
            true => Some(Act::Interrupt),
            false => (last(cases).side() >= 15).then(|| {
                crashes += 1;
                Act::Crash
            }),
        });
        assert!(fault.verdict == Verdict::Crash && fault.interrupted && !fault.shrunk_fully);
        fault.culprit().puzzle.side()
    };
    assert_eq!(side_after(1), 21);
    assert!(side_after(8) < 21);
}

#[test]
fn an_interruption_before_any_failure_is_no_verdict() {
    let mut program = Simulated::new(QUICK, |_: &[Garden]| Act::Interrupt);
    assert!(matches!(
        tester::stress::<Garden>(&mut program, Options::new(1)),
        Err(Error::Program(_))
    ));
}

#[test]
#[ignore = "slow"]
fn a_sanitizers_report_is_shrunk_and_leaves_the_verdict_alone() {
    let (report, _) = simulated::roses(QUICK, |cases| match last(cases).side() {
        3 => Act::Warn(trampled(last(cases))),
        _ => Act::Answer(trampled(last(cases))),
    });
    let warning = report.warning.unwrap();
    assert!(report.fault.is_none());
    assert_eq!((&*warning.input, &*warning.report), ("3\n...\n.P.\n...\n0\n", REPORT));
}

#[rstest]
#[ignore = "slow"]
fn a_fault_on_one_board_is_found(#[values(true, false)] crashes: bool) {
    let unlucky = all_boards(Floor::JUDGE).nth(54_321).unwrap();
    let (report, _) = simulated::fleas(TABLE_BUILDER, |cases| match *last(cases) == unlucky {
        true if crashes => Act::Crash,
        is_unlucky => Act::Answer(moves(last(cases)) + u32::from(is_unlucky)),
    });
    let fault = report.fault.unwrap();
    assert_eq!((fault.test.cases.len(), fault.culprit().puzzle, fault.repeats), (1, unlucky, true));
    assert!(fault.cause.is_none());
}

#[test]
fn a_fault_on_one_garden_in_two_thousand_is_found() {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let fault = roses_fault(Speed(2, 100), |cases| {
        hasher.hash_one(last(cases)).is_multiple_of(2000).then_some(Act::Answer(99))
    });
    assert_eq!((fault.verdict, fault.test.cases.len()), (Verdict::WrongAnswer, 1));
}

#[test]
#[ignore = "slow"]
fn a_board_shrinks_to_the_easiest_that_fails() {
    let mistake = Mistake::NO_LANDING_ON_A_FLEA;
    let is_wrong =
        |board: &Position| mistake.variant_answer(board, 0, Problem::solved) != Some(moves(board));
    let easiest = all_boards(Floor::JUDGE).filter(is_wrong).map(|board| moves(&board)).min();
    let (report, _) = simulated::fleas(TABLE_BUILDER, |cases| {
        Act::Answer(mistake.variant_answer(last(cases), 0, Problem::solved).unwrap())
    });
    let fault = report.fault.unwrap();
    assert_eq!(Some(moves(&fault.culprit().puzzle)), easiest);
    let both = vec![mistake.description(), Mistake::LOSES_A_FLEA.description()];
    assert_eq!(fault.cause, Some(Cause::Mistake(both)));
}

#[rstest]
#[case(Mistake::NO_ROTATIONS, 3)]
#[case(Mistake::LAST_PLOT_MISSED, 3)]
#[ignore = "slow"]
#[case(Mistake::MIRRORS_FOR_TURNS, 7)]
#[ignore = "slow"]
#[case(Mistake::ROTATION_MISTYPED, 5)]
#[ignore = "slow"]
#[case(Mistake::NEVER_TURNS_BACK, 21)]
#[ignore = "slow"]
#[case(Mistake::VISITED_BY_PLOT, 7)]
#[case(Mistake::ROSES_OFF_BY_ONE, 1)]
#[ignore = "slow"]
#[case(Mistake::PLAIN_QUEUE, 5)]
#[ignore = "slow"]
#[case(Mistake::ORDERED_BY_SUM, 7)]
fn a_mistake_is_shrunk_and_named(
    #[case] mistake: Mistake<Garden>,
    #[case] side: usize,
    #[values(QUICK, Speed(1000, 2000))] speed: Speed,
) {
    let fault = roses_fault(speed, |cases| {
        mistake.variant_answer(last(cases), 0, Problem::solved).map(Act::Answer)
    });
    assert_eq!(
        (fault.verdict, fault.test.cases.len(), fault.repeats),
        (Verdict::WrongAnswer, 1, true)
    );
    assert!(fault.culprit().puzzle.side() <= side, "{}", fault.test.input());
    assert_eq!(fault.cause.unwrap().to_string(), mistake.to_string());
}

#[rstest]
#[case(10, || Act::Print("At most -1 rose(s) trampled.\n".to_owned()))]
#[case(8, || Act::Answer(7))]
#[case(5, || Act::Print(String::new()))]
#[ignore = "slow"]
fn capped_counts_are_named(#[case] cap: u32, #[case] act: fn() -> Act) {
    let fault = roses_fault(QUICK, |cases| (trampled(last(cases)) >= cap).then(act));
    assert_eq!(fault.cause.unwrap().to_string(), Mistake::COUNTS_CAPPED.to_string());
}

#[rstest]
#[case(Mistake::NEVER_DROPS)]
#[case(Mistake::WRAPS_ROUND)]
#[case(Mistake::FORGETS_FACES)]
#[case(Mistake::WRONG_ROLL_TABLE)]
#[case(Mistake::SWAPS_BEFORE_ROLLING)]
#[case(Mistake::FORGETS_FLOOR)]
#[case(Mistake::DEPTH_CAPPED)]
#[case(Mistake::MOVES_OFF_BY_ONE)]
#[ignore = "slow"]
fn a_mistake_with_fleas_is_named(#[case] mistake: Mistake<Position>) {
    let (report, _) = simulated::fleas(PLODDER, |cases| {
        Act::Answer(mistake.variant_answer(last(cases), 0, Problem::solved).unwrap_or(0))
    });
    assert_eq!(report.fault.unwrap().cause.unwrap().to_string(), mistake.to_string());
}

#[rstest]
#[case::one_low_answer(|garden: &Garden| trampled(garden) == 1)]
#[case::one_middling_answer(|garden: &Garden| trampled(garden) == 3)]
#[case::the_largest_side(|garden: &Garden| garden.side() == 21)]
#[case::many_roses(|garden: &Garden| roses_in(garden) > 300)]
#[ignore = "slow"]
fn a_lookalike_of_a_mistake_with_roses_is_not_named(#[case] is_wrong: fn(&Garden) -> bool) {
    let fault = roses_fault(QUICK, |cases| is_wrong(last(cases)).then_some(Act::Answer(99)));
    assert!(fault.verdict == Verdict::WrongAnswer && fault.cause.is_none(), "{fault:?}");
}

#[rstest]
#[ignore = "slow"]
fn an_answer_that_is_off_by_one_is_not_given_a_name(
    #[values(-1, 1)] error: i32,
    #[values(2, 9)] one_in: u64,
) {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let fault = roses_fault(QUICK, |cases| {
        let is_wrong =
            last(cases).side() >= 7 && hasher.hash_one(last(cases)).is_multiple_of(one_in);
        is_wrong.then(|| Act::Answer(trampled(last(cases)).saturating_add_signed(error)))
    });
    assert_eq!(fault.cause, None, "{}", fault.test.input());
    assert_eq!(fault.symptom() == Some(Symptom::TooHigh), error > 0);
}

#[test]
#[ignore = "slow"]
fn a_lookalike_of_a_wrong_roll_table_is_not_named() {
    let (report, _) = simulated::fleas(PLODDER, |cases| {
        Act::Answer(moves(last(cases)) + u32::from(moves(last(cases)) == 9))
    });
    let fault = report.fault.unwrap();
    assert_eq!((fault.symptom(), fault.cause), (Some(Symptom::TooHigh), None));
}

#[rstest]
#[case(|| Act::Crash, Verdict::Crash)]
#[case(|| Act::Hang, Verdict::TimeLimit)]
#[case(|| Act::Flood, Verdict::OutputLimit)]
#[case(|| Act::Print(String::new()), Verdict::WrongAnswer)]
#[ignore = "slow"]
fn each_kind_of_failure_shrinks_to_its_condition(#[case] act: fn() -> Act, #[case] kind: Verdict) {
    let fault = roses_fault(QUICK, |cases| {
        (last(cases).side() >= 13 && roses_in(last(cases)) >= 3).then(act)
    });
    assert_eq!(shape(&fault), (kind, 1, 13, 3));
    assert!(fault.repeats && fault.shrunk_fully);
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let fault = roses_fault(QUICK, |cases| match roses_in(last(cases)) {
        0..4 => Some(Act::Crash),
        _ => Some(Act::Answer(99)),
    });
    assert_eq!(shape(&fault), (Verdict::WrongAnswer, 1, 3, 4));
}

#[test]
fn an_exponential_program_is_shown_the_first_size_past_the_limit() {
    let fault = roses_fault(QUICK, |cases| {
        Some(Act::Slowly(1 << last(cases).side(), trampled(last(cases))))
    });
    assert_eq!(shape(&fault), (Verdict::TimeLimit, 1, 13, 0));
    assert_eq!((fault.limit.as_millis(), fault.usage.cpu.as_millis()), (3000, 4500));
}

#[rstest]
#[case(|| Act::Answer(99))]
#[case(|| Act::Hang)]
fn left_over_state_keeps_two_cases(#[case] act: fn() -> Act) {
    let fault = roses_fault(QUICK, |cases| {
        let (now, before) = cases.split_last()?;
        before.iter().any(|earlier| earlier.side() > now.side() + 4).then(act)
    });
    let empty = ".......\n".repeat(3);
    assert_eq!(fault.test.input(), format!("7\n{empty}...P...\n{empty}1\nP\n0\n"));
}

#[test]
fn a_limit_on_the_number_of_cases_is_found_exactly() {
    let (report, _) = simulated::fleas(Speed(2, 1), |cases| match cases.len() {
        ..=100 => Act::Answer(moves(last(cases))),
        _ => Act::Crash,
    });
    assert_eq!(report.fault.unwrap().test.cases.len(), 101);
}

#[test]
#[ignore = "slow"]
fn of_many_cases_only_those_that_matter_keep_their_content() {
    let fault = roses_fault(Speed(200, 100), |cases| {
        let has_wrapped = cases.len() == 257 && cases[0].side() > 1 && cases[256].side() > 1;
        has_wrapped.then_some(Act::Answer(99))
    });
    let empty = "3\n...\n.P.\n...\n";
    assert_eq!(fault.test.input(), [empty, &"1\nP\n".repeat(255), empty, "0\n"].concat());
    assert!(fault.shrunk_fully);
}

#[test]
#[ignore = "slow"]
fn crlf_is_accepted_and_other_whitespace_is_called_that() {
    let printing = |end: &'static str| {
        let act = |cases: &[Position]| Act::Print(format!("{}{end}", moves(last(cases))));
        simulated::fleas(PLODDER, act).0.fault.map(|fault| fault.verdict)
    };
    assert_eq!(printing("\r\n"), None);
    assert_eq!(printing(" \n"), Some(Verdict::Whitespace));
    assert_eq!(printing(""), Some(Verdict::Whitespace));
}

#[test]
fn a_failure_that_does_not_repeat_is_reported_as_such() {
    let mut answered = 0;
    let fault = roses_fault(QUICK, |_| {
        answered += 1;
        (answered == 1).then_some(Act::Answer(99))
    });
    assert!(!fault.repeats);
}

#[test]
#[ignore = "slow"]
fn a_program_that_is_right_on_the_longest_boards_does_not_stop_too_soon() {
    let (report, _) = simulated::fleas(QUICK, |cases| {
        let answer = moves(last(cases));
        Act::Answer(answer + u32::from((12..=13).contains(&answer)))
    });
    assert_eq!(report.fault.unwrap().cause, None);
}
