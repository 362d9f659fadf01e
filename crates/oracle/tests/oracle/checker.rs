//! The proof checker has to accept what its rules prove, and nothing that is false.

mod forgery;

use oracle::generate::{GardenFamily, Generator, all_gardens};
use oracle::{Puzzle, assert_proven, check_proof};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use roses::Direction::{Down, Up};
use roses::proof::{Place, Step};
use roses::{Garden, Outcome, Solution};
use rstest::rstest;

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

#[rstest]
#[case::flood(&[flood()], "accepted")]
#[case::hubs(&[Step::Flood { weights: vec![[1; 4]; 8], hub_size: Some(1) }], "accepted")]
#[case::splits(&[by_axis([NORTH, WEST, SOUTH, EAST])], "accepted")]
#[case::steps_to_spare(&[flood(), EVEN, split(4, NORTH_OR_SOUTH, [&[], &[]])], "accepted")]
#[case::nothing(&[], "there is no step, so every way out is left")]
#[case::weights_alone(&[NORTH, WEST, SOUTH, EAST, EVEN], "step 5: a way out is left after")]
#[case::wrong_weights(
    &[EVEN, by_axis([NORTH, WEST, SOUTH, NORTH])],
    "step 2: half 2: step 1: half 2: step 1: a way out is left after this step, which is the last"
)]
#[case::ties_go_first(&[split(2, NORTH_OR_SOUTH, [&[flood()], &[SOUTH]])], "accepted")]
#[case::ties_are_kept(&[split(2, SOUTH_OR_NORTH, [&[SOUTH], &[flood()]])], "step 1: half 1: step 1")]
#[case::far_places(&[split(1, [[i16::MIN; 2], [i16::MAX; 2]], [&[flood()], &[]])], "step 1: half 2")]
#[case::all_in_one_half(&[split(1, [[i16::MIN; 2]; 2], [&[flood()], &[]])], "accepted")]
#[case::crossing_back(&[split(1, NORTH_OR_SOUTH, [&[flood()], &[SOUTH]])], "step 1: half 2: step 1")]
#[case::empty_half(&[split(2, NORTH_OR_SOUTH, [&[flood()], &[]])], "step 1: half 2: there is no step")]
fn steps_rule_out_just_what_they_should(#[case] proof: &[Step], #[case] expected: &str) {
    let garden = garden(FOUR_AXES);
    let verdict = verdict(&garden, &Solution { cost: 2, moves: vec![Up; 5] }, proof);
    assert!(verdict.starts_with(expected), "{verdict}");
}

#[rstest]
#[case(Step::Weigh([0; 4]), "weights must be from 0 to 1000000, and not all 0")]
#[case(Step::Weigh([1, 1, 1, 1_000_001]), "weights must be from 0 to 1000000")]
#[case(Step::Flood { weights: vec![[1; 4], [u32::MAX; 4]], hub_size: None }, "weights must be")]
#[case(Step::Flood { weights: vec![], hub_size: None }, "from 1 to 8 lists of weights, not 0")]
#[case(Step::Flood { weights: vec![[1; 4]; 9], hub_size: None }, "lists of weights, not 9")]
#[case(split(0, NORTH_OR_SOUTH, [&[], &[]]), "the garden has no ring 0")]
#[case(split(2, NORTH_OR_SOUTH, [&[], &[]]), "the garden has no ring 2")]
#[case(split(1, NORTH_OR_SOUTH, []), "a split must have 2 halves, not 0")]
#[case(split(1, NORTH_OR_SOUTH, [&[]]), "a split must have 2 halves, not 1")]
#[case(split(1, NORTH_OR_SOUTH, [&[], &[], &[]]), "a split must have 2 halves, not 3")]
fn a_malformed_step_fails_even_with_nothing_to_prove(#[case] step: Step, #[case] expected: &str) {
    for garden in ["... .P. ...", "RRR RPR RRR"].map(garden) {
        let verdict = verdict(&garden, &optimum(&garden), &[EVEN, step.clone()]);
        assert!(verdict.starts_with("step 2: ") && verdict.contains(expected), "{verdict}");
    }
}

#[rstest]
#[case(3, &[Up; 5], "the answer is 3, but its moves trample 2")]
#[case(0, &[Up; 5], "the answer is 0, but its moves trample 2")]
#[case(2, &[Up; 4], "the moves do not leave the garden, or go on after leaving it")]
#[case(2, &[Up; 6], "the moves do not leave the garden, or go on after leaving it")]
#[case(3, &[Up, Down, Up, Up, Up, Up, Up], "step 1: the flood finds a way out that tramples only 2")]
fn a_false_solution_fails(
    #[case] cost: u32,
    #[case] moves: &[roses::Direction],
    #[case] expected: &str,
) {
    let solution = Solution { cost, moves: moves.to_vec() };
    assert_eq!(verdict(&garden(FOUR_AXES), &solution, &[flood()]), expected);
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
    assert!(verdict(&full, &worse, &[flood()]).ends_with("tramples only 257"));
}

#[test]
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
        let best = roses::Solver::new().solve(&garden).solution().unwrap().clone();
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
