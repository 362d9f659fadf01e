//! The suites hold what they promise, with the reference's answers.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fleas::Position;
use itertools::Itertools;
use oracle::{Mistake, Puzzle};
use roses::Garden;
use rstest::rstest;
use tester::{Case, Problem, Test, seeded_suite, strong_test};

/// The built-in suite, or that of `seed`.
fn suite<P: Problem>(seed: Option<u64>) -> Vec<Test<P>> {
    seed.map_or_else(tester::suite, seeded_suite)
}

fn cases<P>(suite: Vec<Test<P>>) -> Vec<Case<P>> {
    suite.into_iter().flat_map(|test| test.cases).collect()
}

fn named<P>(suite: Vec<Test<P>>, name: &str) -> Vec<Case<P>> {
    suite.into_iter().find(|test| test.name.ends_with(name)).unwrap().cases
}

#[test]
#[ignore = "slow"]
fn the_answers_are_the_references() {
    fn assert_exact<P: Problem>() {
        for Case { puzzle, answer } in strong_test::<P>().cases {
            assert_eq!(
                puzzle.reference().unwrap().optimum(),
                Some(answer),
                "{}",
                puzzle.to_input()
            );
        }
    }
    assert_exact::<Position>();
    assert_exact::<Garden>();
}

/// The variants of each mistake that get every case right.
fn escaping<P: Problem>(suite: Vec<Test<P>>, answers: RangeInclusive<u32>) -> Vec<usize> {
    assert!(suite.iter().any(|test| test.cases.len() >= 500));
    let mut cases = cases(suite);
    assert_eq!(cases.iter().map(|case| case.answer).collect::<BTreeSet<_>>(), answers.collect());
    assert!(cases.iter().all(|case| case.puzzle.is_legal()));

    // The last inputs catch the most.
    cases.reverse();
    cases.sort_by_key(|case| case.answer.abs_diff(2));
    let escapes = |mistake: &Mistake<P>, variant| {
        // A mistaken solver that gives up on a long case would pass for caught.
        cases.iter().filter(|case| !mistake.gives_up() || case.puzzle.suits_diagnosis()).all(
            |case| mistake.variant_answer(&case.puzzle, variant, P::solved) == Some(case.answer),
        )
    };
    P::MISTAKES
        .iter()
        .map(|it| it.variants().filter(|&variant| escapes(it, variant)).count())
        .collect()
}

/// Of the roll tables, six are the right one. Two more reverse both rolls along an axis, which only
/// renames two faces.
fn assert_boards_are_strong(seed: Option<u64>) {
    assert_eq!(
        escaping(suite::<Position>(seed), 6..=17),
        [0, 0, 0, 0, 0, 0, 0, 0, 0, 8],
        "seed {seed:?}"
    );
    let boards = cases(suite::<Position>(seed));
    assert!(boards.iter().map(|case| case.puzzle).all_unique());
    assert!(boards.iter().filter(|case| case.answer >= 11).count() < 80, "seed {seed:?}");
}

fn assert_gardens_are_strong(seed: Option<u64>) {
    assert_eq!(escaping(suite::<Garden>(seed), 0..=10), [0; 10], "seed {seed:?}");
    let sides: BTreeSet<_> =
        cases(suite::<Garden>(seed)).iter().map(|it| it.puzzle.side()).collect();
    assert_eq!(sides, (1..=21).step_by(2).collect());
}

#[rstest]
#[ignore = "slow"]
fn a_suite_has_every_answer_and_catches_every_variant_of_every_mistake(
    #[values(assert_boards_are_strong, assert_gardens_are_strong)] check: fn(Option<u64>),
    #[values(None, Some(1))] seed: Option<u64>,
) {
    check(seed);
}

#[test]
#[ignore = "takes a minute or two"]
fn exhaustive_the_suites_of_many_seeds_are_as_strong() {
    for seed in (2..100).map(Some) {
        assert_boards_are_strong(seed);
        assert_gardens_are_strong(seed);
    }
}

#[test]
#[ignore = "slow"]
fn another_seed_keeps_only_the_sample_the_edge_cases_and_the_traps() {
    fn kept<P: Problem>() -> String {
        let pairs = seeded_suite::<P>(1).into_iter().zip(seeded_suite(2));
        pairs.filter(|(one, other)| one == other).map(|(test, _)| test.name).join(" ")
    }
    assert_eq!(kept::<Position>(), "01-sample 03-hash-collision");
    assert_eq!(
        kept::<Garden>(),
        "01-sample 02-plinth-alone 03-smallest-extremes 07-two-paths-to-one-plot 09-way-out-turns-back \
        10-largest-full 11-ring-of-roses 13-largest-extremes 19-traps"
    );
}

#[test]
fn the_boards_named_for_a_landing_need_one() {
    for case in named(suite::<Position>(None), "flea-lands-on-a-flea") {
        assert_ne!(
            Mistake::NO_LANDING_ON_A_FLEA.variant_answer(&case.puzzle, 0, Problem::solved),
            Some(case.answer)
        );
    }
}

#[test]
fn the_corridor_that_turns_back_is_the_only_free_way_out() {
    let [Case { puzzle, answer: 0 }] = &named(suite::<Garden>(None), "way-out-turns-back")[..]
    else {
        panic!("one garden, with a free way out");
    };
    let moves = puzzle.reference().unwrap().solution().unwrap().moves.clone();
    assert_eq!((moves.len(), moves.iter().unique().count()), (21, 4));
}
