//! Drills and daily puzzles are what they claim to be, by the reference searches.

use explain::{Attempt, Direction, Puzzle};
use io_format::game::Position;
use io_format::moves;
use oracle::Puzzle as _;
use rstest::rstest;
use web::deal::Problem;
use web::drill::{daily, deal, next_level, standing};
use web::link;
use web::score::streak;

/// The best total from the end of `attempt` on a board, or from the plinth in a garden.
fn reference(attempt: &Attempt) -> u32 {
    let outcome = match (attempt.opening(), attempt.positions().last()) {
        (Puzzle::Roses(garden), _) => garden.reference(),
        (_, Some(Position::Cube(board))) => board.reference(),
        _ => panic!("it is neither of the judge's problems"),
    };
    outcome.unwrap().optimum().unwrap()
}

#[rstest]
#[ignore = "slow"]
fn a_drill_of_fleas_accepts_the_best_moves_and_no_other(#[values(1, 2, 5, 10)] level: u32) {
    for seed in 0..20 {
        let drill = link::read(&deal(Problem::Fleas, level, seed)).unwrap();
        assert_eq!(reference(&drill), level);
        assert!(!drill.status().contains(" 0 of 6"), "{}", drill.status());
        let after = |way| Attempt::new(drill.opening(), &[drill.moves(), &[way]].concat());
        for next in Direction::ALL.map(after).iter().filter(|it| it.illegal().is_none()) {
            let is_missed = standing(next, drill.moves().len()).unwrap().is_missed;
            assert_eq!(is_missed, reference(next) >= level, "{}", link::of(next));
        }
    }
}

#[rstest]
fn a_drill_of_roses_is_missed_by_walking_straight_out(#[values(1, 2, 5, 10)] level: u32) {
    for seed in 0..3 {
        let drill = link::read(&deal(Problem::Roses, level, seed)).unwrap();
        let task = standing(&drill, 0).unwrap().task;
        assert!(task.contains(&format!(" {} rose", reference(&drill))), "{task}");
        let straight = Attempt::new(drill.opening(), &moves::parse(&"U".repeat(9)).unwrap());
        assert!(standing(&straight, 0).unwrap().is_missed);
    }
}

#[rstest]
#[case("v1/cube/i3x3#1")]
#[case("v1/fleas/c5x5#1")]
#[case("v1/fleas/c4x4:1F10,8/URRRUDDU")]
fn what_takes_a_search_or_is_won_is_no_drill(#[case] address: &str) {
    let attempt = link::read(address).unwrap();
    assert!(standing(&attempt, attempt.moves().len()).is_err());
}

/// People compare their results, whichever release they have. Never change this snapshot.
#[test]
fn the_daily_puzzles_stay_the_same() {
    let of_day = |day| [Problem::Fleas, Problem::Roses].map(|it| daily(it, day)).join(" ");
    insta::assert_snapshot!([20_819, 20_820, 30_000].map(of_day).join("\n"));
}

#[test]
fn levels_have_a_floor_and_a_ceiling() {
    let steps = [(1, false), (1, true), (5, false), (10, true)];
    assert_eq!(steps.map(|(level, has_passed)| next_level(level, has_passed)), [1, 2, 4, 10]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    assert_eq!([8, 9, 10, 11].map(|today| streak(&[5, 9, 7, 8, 8], today)), [2, 3, 3, 0]);
}
