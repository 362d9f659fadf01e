//! Judging given tests, on simulated programs.

use std::time::Duration;

use fleas::Position;
use rstest::rstest;
use tester::{Fault, Options, Program, Test, Verdict, suite};

use crate::simulated::{Act, Simulated, Speed, last, moves};

struct Judged {
    verdicts: Vec<Option<Verdict>>,
    fault: Option<Fault<Position>>,
    time: Duration,
}

/// Judges the suite's sample, its input of many cases, and its sample again, at 10 ms a board.
fn judge(time_limit: Option<u64>, mut bug: impl FnMut(&[Position]) -> Option<Act>) -> Judged {
    let named = |name| suite::<Position>().into_iter().find(|it| it.name.ends_with(name)).unwrap();
    let tests: [Test<_>; 3] = ["sample", "many-cases", "sample"].map(named);
    let mut options = Options::new(1);
    options.time_limit = time_limit.map(Duration::from_secs);
    let act = |cases: &[Position]| bug(cases).unwrap_or_else(|| Act::Answer(moves(last(cases))));
    let mut program = Simulated::new(Speed(2, 10_000), act);

    let mut verdicts = Vec::new();
    let report = tester::judge(&mut program, &tests, options, |_, it, _| verdicts.push(it));
    Judged { verdicts, fault: report.unwrap().fault, time: program.clock() }
}

#[test]
#[ignore = "slow"]
fn only_a_time_limit_applies_to_the_whole_input() {
    assert_eq!(judge(None, |_| None).verdicts, [None; 3]);
    assert_eq!(judge(Some(6), |_| None).verdicts, [None; 3]);
    for seconds in [2, 5] {
        let Judged { verdicts, fault, .. } = judge(Some(seconds), |_| None);
        assert_eq!(verdicts, [None, Some(Verdict::TimeLimit), None]);
        assert_eq!(fault.unwrap().case_number, None);
    }
}

#[test]
#[ignore = "slow"]
fn one_case_over_the_limit_cannot_hide_among_many() {
    let many = suite::<Position>().into_iter().find(|test| test.cases.len() > 500).unwrap();
    let slow = &many.cases[400];
    let taking = |millis| {
        judge(None, |cases| {
            (*last(cases) == slow.puzzle).then_some(Act::Slowly(millis, slow.answer))
        })
    };
    assert_eq!(taking(2900).verdicts, [None; 3]);
    let fault = taking(3100).fault.unwrap();
    assert_eq!((fault.verdict, fault.case_number), (Verdict::TimeLimit, Some(401)));
}

#[rstest]
#[ignore = "slow"]
#[case(|| Act::Answer(99), Verdict::WrongAnswer)]
#[case(|| Act::Print("6 \n".to_owned()), Verdict::Whitespace)]
#[ignore = "slow"]
#[case(|| Act::Print("6 moves\n".to_owned()), Verdict::Wording)]
#[case(|| Act::Crash, Verdict::Crash)]
#[ignore = "slow"]
#[case(|| Act::Hang, Verdict::TimeLimit)]
fn the_first_wrong_case_is_found(#[case] act: fn() -> Act, #[case] verdict: Verdict) {
    let many = suite::<Position>().into_iter().find(|test| test.cases.len() > 500).unwrap();
    let index = (100..).find(|&index| many.cases[index].answer == 6).unwrap();
    let unlucky = many.cases[index].puzzle;
    let judged = judge(None, |cases| (*last(cases) == unlucky).then(act));
    assert_eq!(judged.verdicts, [None, Some(verdict), None]);
    assert!(judged.time < Duration::from_secs(30), "{:?}", judged.time);

    let fault = judged.fault.unwrap();
    assert_eq!((&fault.test.name, fault.case_number), (&many.name, Some(index + 1)));
    assert_eq!(fault.culprit().puzzle, unlucky);
}

#[test]
#[ignore = "slow"]
fn an_interruption_keeps_the_first_failure() {
    let judged = judge(None, |cases| match cases.len() {
        2 => Some(Act::Answer(99)),
        3 => Some(Act::Interrupt),
        _ => None,
    });
    let fault = judged.fault.unwrap();
    assert_eq!((judged.verdicts.len(), fault.interrupted, fault.case_number), (1, true, Some(2)));
}
