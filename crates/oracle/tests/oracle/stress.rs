//! The stress tester's search and shrinking, on simulated programs.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use fleas::{Floor, Position};
use oracle::Mistake;
use oracle::generate::all_boards;
use oracle::stress::{Fault, Verdict};
use roses::Garden;
use rstest::rstest;

use crate::roses_in;
use crate::simulated::{self, Act, Speed};

const QUICK: Speed = Speed(2, 2000);
const TABLE_BUILDER: Speed = Speed(1000, 1);
const PLODDER: Speed = Speed(20, 100_000);

fn last<P>(cases: &[P]) -> &P {
    cases.last().unwrap()
}

fn moves(board: &Position) -> u32 {
    fleas::Solver::new().instant_optimum(board).unwrap()
}

fn trampled(garden: &Garden) -> u32 {
    roses::Solver::new().solve(garden).optimum().unwrap()
}

/// The fault found in a roses program that is right unless `bug` says what it does instead.
fn roses_fault(speed: Speed, mut bug: impl FnMut(&[Garden]) -> Option<Act>) -> Fault<Garden> {
    let act = |cases: &[Garden]| bug(cases).unwrap_or_else(|| Act::Answer(trampled(last(cases))));
    simulated::roses(speed, act).0.fault.expect("the bug is found")
}

fn shape(fault: &Fault<Garden>) -> (Verdict, usize, usize, usize) {
    (fault.verdict, fault.cases, fault.culprit.side(), roses_in(&fault.culprit))
}

#[test]
fn a_program_that_builds_a_table_is_tried_on_every_board() {
    let mut seen = HashSet::new();
    let (report, _) = simulated::fleas(TABLE_BUILDER, |cases| {
        seen.insert(*last(cases));
        Act::Answer(moves(last(cases)))
    });
    assert!(report.fault.is_none() && report.coverage.legal_cases == Some(80_080));
    assert_eq!((report.coverage.cases, seen.len()), (80_080, 80_080));
}

#[test]
fn a_slow_program_spends_its_time_on_cases_of_every_side() {
    let (report, time) = simulated::roses(PLODDER, |cases| Act::Answer(trampled(last(cases))));
    assert!(report.fault.is_none() && report.coverage.legal_cases.is_none());
    assert!(report.coverage.cases > 85 && time < Duration::from_secs(11), "{report:?} {time:?}");
    assert_eq!((report.coverage.largest.unwrap().side(), report.coverage.stalls), (21, 0));
}

#[test]
fn a_batch_that_was_too_big_is_not_held_against_the_program() {
    let mut answered = 0;
    let (report, _) = simulated::fleas(Speed(2, 1), |cases| {
        answered += 1;
        Act::Slowly(if answered > 200 { 10 } else { 0 }, moves(last(cases)))
    });
    assert!(report.fault.is_none() && report.coverage.stalls > 0, "{report:?}");
}

#[test]
fn a_program_whose_cases_vary_widely_is_not_called_slow() {
    let (report, time) = simulated::fleas(Speed(30, 0), |cases| {
        let answer = moves(last(cases));
        Act::Slowly(2900 >> (17 - answer), answer)
    });
    assert!(report.fault.is_none() && time < Duration::from_secs(25), "{report:?} {time:?}");
}

#[rstest]
fn a_fault_on_one_board_is_found(#[values(true, false)] crashes: bool) {
    let unlucky = all_boards(Floor::JUDGE).nth(54_321).unwrap();
    let (report, _) = simulated::fleas(TABLE_BUILDER, |cases| match *last(cases) == unlucky {
        true if crashes => Act::Crash,
        is_unlucky => Act::Answer(moves(last(cases)) + u32::from(is_unlucky)),
    });
    let fault = report.fault.unwrap();
    assert_eq!((fault.cases, fault.culprit, fault.repeats), (1, unlucky, true));
    assert!(fault.likely_cause.is_none());
}

#[test]
fn a_fault_on_one_garden_in_two_thousand_is_found() {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let fault = roses_fault(Speed(2, 100), |cases| {
        hasher.hash_one(last(cases)).is_multiple_of(2000).then_some(Act::Answer(99))
    });
    assert_eq!((fault.verdict, fault.cases), (Verdict::WrongAnswer, 1));
}

#[test]
fn a_board_shrinks_to_the_easiest_that_fails() {
    let mistake = Mistake::NO_LANDING_ON_A_FLEA;
    let is_wrong = |board: &Position| mistake.answer(board) != Some(moves(board));
    let easiest = all_boards(Floor::JUDGE).filter(is_wrong).map(|board| moves(&board)).min();
    let (report, _) =
        simulated::fleas(TABLE_BUILDER, |cases| Act::Answer(mistake.answer(last(cases)).unwrap()));
    let fault = report.fault.unwrap();
    assert_eq!(Some(moves(&fault.culprit)), easiest);
    assert_eq!(fault.likely_cause.unwrap().to_string(), mistake.to_string());
}

#[rstest]
#[case(Mistake::NO_ROTATIONS, 3)]
#[case(Mistake::LAST_PLOT_MISSED, 3)]
#[case(Mistake::VISITED_BY_PLOT, 7)]
fn a_misreading_is_shrunk_and_named(
    #[case] mistake: Mistake<Garden>,
    #[case] side: usize,
    #[values(QUICK, Speed(1000, 2000))] speed: Speed,
) {
    let fault = roses_fault(speed, |cases| mistake.answer(last(cases)).map(Act::Answer));
    assert_eq!((fault.verdict, fault.cases, fault.repeats), (Verdict::WrongAnswer, 1, true));
    assert!(fault.culprit.side() <= side, "{}", fault.input);
    assert_eq!(fault.likely_cause.unwrap().to_string(), mistake.to_string());
}

#[test]
fn a_lookalike_of_a_misreading_is_not_named() {
    let fault = roses_fault(QUICK, |cases| (trampled(last(cases)) == 1).then_some(Act::Answer(0)));
    assert_eq!(shape(&fault), (Verdict::WrongAnswer, 1, 3, 1));
    assert!(fault.likely_cause.is_none());
}

#[rstest]
#[case(|| Act::Crash, Verdict::Crash)]
#[case(|| Act::Hang, Verdict::TimeLimit)]
#[case(|| Act::Flood, Verdict::OutputLimit)]
#[case(|| Act::Print(String::new()), Verdict::WrongAnswer)]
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
    assert_eq!(fault.limit, Duration::from_secs(3));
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
    assert_eq!(fault.input, format!("7\n{empty}...P...\n{empty}1\nP\n0\n"));
}

#[test]
fn a_limit_on_the_number_of_cases_is_found_exactly() {
    let (report, _) = simulated::fleas(Speed(2, 1), |cases| match cases.len() {
        ..=100 => Act::Answer(moves(last(cases))),
        _ => Act::Crash,
    });
    assert_eq!(report.fault.unwrap().cases, 101);
}

#[test]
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
