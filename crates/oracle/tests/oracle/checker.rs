//! The proof checker has to accept what its rules prove, and nothing that is false.

mod forgery;

use grid_core::Direction::{Down, Up};
use grid_core::{Outcome, Solution};
use insta::assert_snapshot;
use oracle::generate::{GardenFamily, Generator, all_gardens};
use oracle::{Puzzle, assert_proven, check_proof};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rstest::rstest;
use rules::roses::Garden;
use rules::roses::proof::{Place, Step};

use self::forgery::{any_proof, locked_garden, mutate, one_worse};
use crate::garden;

/// The answer is 2: a path along an axis tramples two roses under one facing, and none under the
/// others. Whatever the weights, one of the axes costs too little to be ruled out.
const FOUR_AXES: &str = "
    .........
    .........
    ..RRRRR..
    ..RRRRR..
    ....P....
    ..RR.RR..
    ..RR.RR..
    .........
    .........";

/// The weights under which only the axis in that direction has roses.
const NORTH: Step = Step::Weigh([1, 0, 0, 0]);
const WEST: Step = Step::Weigh([0, 1, 0, 0]);
const SOUTH: Step = Step::Weigh([0, 0, 1, 0]);
const EAST: Step = Step::Weigh([0, 0, 0, 1]);
const EVEN: Step = Step::Weigh([1; 4]);

const NORTH_OR_SOUTH: [Place; 2] = [[-2, 0], [2, 0]];
const SOUTH_OR_NORTH: [Place; 2] = [[2, 0], [-2, 0]];

fn flood() -> Step {
    Step::Flood { weights: vec![[1; 4]], hub_size: None }
}

fn split<const N: usize>(ring: u16, places: [Place; 2], halves: [&[Step]; N]) -> Step {
    Step::Split { ring, places, halves: halves.map(<[Step]>::to_vec).into() }
}

/// One case for each axis.
fn by_axis([north, west, south, east]: [Step; 4]) -> Step {
    let first = split(2, [[-2, 0], [0, -2]], [&[north], &[west]]);
    let second = split(2, [[2, 0], [0, 2]], [&[south], &[east]]);
    split(2, [[-1, -1], [1, 1]], [&[first], &[second]])
}

fn optimum(garden: &Garden) -> Solution {
    garden.reference().unwrap().solution().unwrap().clone()
}

fn verdict(garden: &Garden, solution: &Solution, proof: &[Step]) -> String {
    check_proof(garden, solution, proof).map_or_else(|it| it.to_string(), |()| "accepted".into())
}

/// Why the checker rejects a proof, which it must.
#[track_caller]
fn rejection(garden: &Garden, solution: &Solution, proof: &[Step]) -> String {
    check_proof(garden, solution, proof).expect_err(&format!("{proof:?} is accepted")).to_string()
}

fn straight_up() -> Solution {
    Solution { cost: 2, moves: vec![Up; 5] }
}

#[rstest]
#[case::flood(&[flood()])]
#[case::inwards(&[Step::FloodInwards(vec![[1, 0, 0, 2]; 64])])]
#[case::hubs(&[Step::Flood { weights: vec![[1; 4]; 8], hub_size: Some(1) }])]
#[case::splits(&[by_axis([NORTH, WEST, SOUTH, EAST])])]
#[case::steps_to_spare(&[flood(), EVEN, split(4, NORTH_OR_SOUTH, [&[], &[]])])]
#[case::ties_go_first(&[split(2, NORTH_OR_SOUTH, [&[flood()], &[SOUTH]])])]
#[case::all_in_one_half(&[split(1, [[i16::MIN; 2]; 2], [&[flood()], &[]])])]
fn steps_that_rule_out_every_way_are_accepted(#[case] proof: &[Step]) {
    assert_eq!(verdict(&garden(FOUR_AXES), &straight_up(), proof), "accepted");
}

#[test]
fn steps_rule_out_no_more_than_they_should() {
    let proofs: [(&str, &[Step]); 7] = [
        ("nothing", &[]),
        ("weights alone", &[NORTH, WEST, SOUTH, EAST, EVEN]),
        ("wrong weights", &[EVEN, by_axis([NORTH, WEST, SOUTH, NORTH])]),
        ("ties are kept", &[split(2, SOUTH_OR_NORTH, [&[SOUTH], &[flood()]])]),
        ("far places", &[split(1, [[i16::MIN; 2], [i16::MAX; 2]], [&[flood()], &[]])]),
        ("crossing back", &[split(1, NORTH_OR_SOUTH, [&[flood()], &[SOUTH]])]),
        ("empty half", &[split(2, NORTH_OR_SOUTH, [&[flood()], &[]])]),
    ];
    let why = |proof| rejection(&garden(FOUR_AXES), &straight_up(), proof);
    assert_snapshot!(proofs.map(|(name, proof)| format!("{name}: {}\n", why(proof))).concat());
}

#[test]
fn a_malformed_step_fails_even_with_nothing_to_prove() {
    let steps = [
        Step::Weigh([0; 4]),
        Step::Weigh([1, 1, 1, 1_000_001]),
        Step::Flood { weights: vec![[1; 4], [u32::MAX; 4]], hub_size: None },
        Step::Flood { weights: vec![], hub_size: None },
        Step::Flood { weights: vec![[1; 4]; 9], hub_size: None },
        Step::FloodInwards(vec![[1; 4]; 65]),
        split(0, NORTH_OR_SOUTH, [&[], &[]]),
        split(2, NORTH_OR_SOUTH, [&[], &[]]),
        split(1, NORTH_OR_SOUTH, []),
        split(1, NORTH_OR_SOUTH, [&[]]),
        split(1, NORTH_OR_SOUTH, [&[], &[], &[]]),
    ];
    let [empty, full] = ["... .P. ...", "RRR RPR RRR"].map(garden).map(|garden| {
        let why = |step: &Step| rejection(&garden, &optimum(&garden), &[EVEN, step.clone()]);
        steps.each_ref().map(why).join("\n")
    });
    assert_eq!(empty, full);
    assert_snapshot!(full);
}

#[test]
fn a_false_solution_fails() {
    let detour = vec![Up, Down, Up, Up, Up, Up, Up];
    let claims =
        [(3, vec![Up; 5]), (0, vec![Up; 5]), (2, vec![Up; 4]), (2, vec![Up; 6]), (3, detour)];
    let why = |(cost, moves)| rejection(&garden(FOUR_AXES), &Solution { cost, moves }, &[flood()]);
    assert_snapshot!(claims.map(why).join("\n"));
}

#[test]
fn an_answer_of_zero_needs_only_its_path() {
    for garden in ["P", "R.R .P. R.R"].map(garden) {
        assert_eq!(verdict(&garden, &optimum(&garden), &[]), "accepted");
    }
}

#[test]
fn counts_past_one_byte_are_exact() {
    let full = Garden::from_fn(515, |_| true).unwrap();
    let best = Solution { cost: 257, moves: vec![Up; 258] };
    assert_eq!(verdict(&full, &best, &[EVEN]), "accepted");
    let worse = one_worse(&full, &best).unwrap();
    assert!(rejection(&full, &worse, &[flood()]).contains("257"));
}

#[test]
#[ignore = "slow"]
fn any_complete_proof_holds_for_the_optimum_and_for_nothing_higher() {
    let (mut generator, mut random) = (Generator::new(1), ChaCha8Rng::seed_from_u64(1));
    let families = GardenFamily::ALL.iter().cycle().zip((5..=15).step_by(2).cycle()).take(660);
    let larger = families.map(|(&family, side)| generator.garden(family, side).unwrap());
    let mut false_claims = 0;
    for garden in all_gardens(3).unwrap().chain(larger) {
        let best = optimum(&garden);
        let worse = one_worse(&garden, &best);
        for depth in [0, 0, 1, 1, 3] {
            let choose = &mut |count| random.random_range(0..count);
            let mut proof = any_proof(garden.side() / 2, depth, choose);
            assert_eq!(verdict(&garden, &best, &proof), "accepted", "{}", garden.to_input());
            for worse in worse.iter().cycle().take(3) {
                let is_rejected = check_proof(&garden, worse, &proof).is_err();
                assert!(is_rejected, "{proof:?} proves too much on\n{}", garden.to_input());
                false_claims += 1;
                mutate(&mut proof, choose);
            }
        }
    }
    assert!(false_claims > 9000, "only {false_claims} false claims were tried");
}

#[test]
fn no_path_is_lost_where_it_is_the_only_best_one() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let choose = &mut |count| random.random_range(0..count);
    for radius in [2, 3, 3, 4].repeat(500) {
        let garden = locked_garden(radius, choose);
        let best = optimum(&garden);
        let Some(worse) = one_worse(&garden, &best) else { continue };
        let proof = any_proof(radius, 1, choose);
        let is_rejected = check_proof(&garden, &worse, &proof).is_err();
        assert!(is_rejected, "{proof:?} proves {} on\n{}", worse.cost, garden.to_input());
    }
}

#[test]
#[should_panic(expected = "proof of 1 is rejected: there is no step, so every way out is left, \
                           on this input:\n3\n...\n.P.\n.R.\n0\n")]
fn a_rejected_proof_shrinks() {
    let full = Garden::from_fn(9, |_| true).unwrap();
    assert_proven([full], |garden| (Outcome::Optimal(optimum(garden)), Some(vec![])));
}

#[test]
#[should_panic(expected = "gives no proof")]
fn an_answer_without_a_proof_is_not_proven() {
    assert_proven([garden("P")], |garden| (Outcome::Optimal(optimum(garden)), None));
}
