//! The suites hold what they promise, with the reference's answers.

use std::collections::BTreeSet;

use itertools::Itertools;
use oracle::stress::Problem;
use oracle::suite::{self, Case, Test};
use oracle::{Mistake, Puzzle};

fn cases<P>(suite: Vec<Test<P>>) -> Vec<Case<P>> {
    suite.into_iter().flat_map(|test| test.cases).collect()
}

fn named<P>(suite: Vec<Test<P>>, name: &str) -> Vec<Case<P>> {
    suite.into_iter().find(|test| test.name.ends_with(name)).unwrap().cases
}

fn assert_sound<P: Problem>(answers: std::ops::RangeInclusive<u32>) {
    assert!(P::suite().iter().any(|test| test.cases.len() >= 500));
    let cases = cases(P::suite());
    assert_eq!(cases.iter().map(|case| case.answer).collect::<BTreeSet<_>>(), answers.collect());
    for Case { puzzle, answer, .. } in cases {
        assert!(puzzle.is_legal());
        assert_eq!(puzzle.reference().unwrap().optimum(), Some(answer), "{}", puzzle.to_input());
    }
}

#[test]
fn the_boards_have_every_answer_and_few_are_hard() {
    assert_sound::<fleas::Position>(6..=17);
    let boards = cases(suite::fleas());
    assert!(boards.iter().map(|case| case.puzzle).all_unique());
    assert!(boards.iter().filter(|case| case.answer >= 11).count() < 70);
}

#[test]
fn the_gardens_have_every_answer_and_every_side() {
    assert_sound::<roses::Garden>(0..=10);
    let sides: BTreeSet<_> = cases(suite::roses()).iter().map(|case| case.puzzle.side()).collect();
    assert_eq!(sides, (1..=21).step_by(2).collect());
}

#[test]
fn the_boards_named_for_a_landing_need_one() {
    for case in named(suite::fleas(), "flea-lands-on-a-flea") {
        assert_ne!(Mistake::NO_LANDING_ON_A_FLEA.answer(&case.puzzle), Some(case.answer));
    }
}

#[test]
fn the_corridor_that_turns_back_is_the_only_free_way_out() {
    let [Case { puzzle, answer: 0, .. }] = &named(suite::roses(), "way-out-turns-back")[..] else {
        panic!("one garden, with a free way out");
    };
    let moves = puzzle.reference().unwrap().solution().unwrap().moves.clone();
    assert_eq!((moves.len(), moves.iter().unique().count()), (21, 4));
}
