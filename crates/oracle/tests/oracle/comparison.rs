//! The comparison has to fail every false claim, and to say why on a small input.

use grid_core::{Bounds, Cell, Direction::Up, Outcome, Solution};
use insta::assert_snapshot;
use oracle::generate::{GardenFamily, Generator, all_boards};
use oracle::{Claim, Mistake, Puzzle, Sample, assert_exact, assert_sound, check_property, compare};
use rstest::rstest;
use rules::fleas::{Face, Floor, Position};
use rules::roses::Garden;

use crate::{garden, roses_in};

fn upwards(steps: usize, cost: u32) -> Solution {
    Solution { cost, moves: vec![Up; steps] }
}

/// What is wrong with `claim`, about a garden whose answer is 1 by going up twice.
fn fault_in(claim: Claim) -> Option<String> {
    let subject = garden(".R. .P. ...");
    let mismatch = compare(&subject, |garden| (*garden == subject).then(|| claim.clone())).err()?;
    mismatch.to_string().lines().next().map(str::to_owned)
}

#[rstest]
#[case(Outcome::Optimal(upwards(2, 1)))]
#[case(Outcome::Bounded { lower: 1, best: None })]
#[case(Outcome::Bounded { lower: 0, best: Some(upwards(2, 1)) })]
#[case(None::<u32>)]
fn a_true_claim_passes(#[case] claim: impl Into<Claim>) {
    assert_eq!(fault_in(claim.into()), None);
}

#[test]
fn a_false_claim_fails_with_its_fault() {
    let claims: [Claim; 9] = [
        0.into(),
        2.into(),
        Outcome::Impossible.into(),
        Outcome::Bounded { lower: 2, best: None }.into(),
        Bounds { lower: 2, upper: Some(3) }.into(),
        Outcome::Optimal(upwards(1, 1)).into(),
        Outcome::Optimal(upwards(3, 1)).into(),
        Outcome::Bounded { lower: 0, best: Some(upwards(2, 2)) }.into(),
        Outcome::Bounded { lower: 1, best: Some(upwards(2, 1)) }.into(),
    ];
    assert_snapshot!(claims.map(|claim| fault_in(claim).expect("the claim is false")).join("\n"));
}

#[test]
fn an_impossible_board_has_every_lower_bound_and_no_solution() {
    let board = all_boards(Floor::new(7, 1).unwrap()).next().unwrap();
    assert_exact([board], |_| Outcome::Impossible);
    assert_sound([board], |_| Bounds { lower: 99, upper: None });
    assert!(compare(&board, |_| 6).is_err());
}

#[test]
#[should_panic(expected = ":\n1\nP\n0\n")]
fn giving_up_is_not_exact() {
    assert_exact([garden("RRR RPR RRR")], |_| Outcome::Bounded { lower: 0, best: None });
}

#[test]
#[should_panic(expected = "no puzzles")]
fn comparing_on_nothing_fails() {
    assert_sound([], |_: &Garden| 0);
}

#[test]
fn a_puzzle_too_large_to_check_does_not_pass() {
    assert!(compare(&Garden::from_fn(63, |_| true).unwrap(), |_| 31).is_err());
}

#[test]
fn a_large_mismatch_shrinks_to_one_rose() {
    let full = Garden::from_fn(21, |_| true).unwrap();
    let mismatch = compare(&full, |garden| Mistake::LAST_PLOT_MISSED.answer(garden)).unwrap_err();
    assert!(mismatch.to_string().ends_with(":\n3\n...\n.P.\n.R.\n0\n"), "{mismatch}");
}

#[test]
fn a_mid_game_position_names_the_fleas_that_a_board_cannot_show() {
    let fleas = [0, 1, 2, 3].map(|col| Cell::new(0, col));
    let position = Position::new(Floor::JUDGE, Cell::new(0, 0), fleas, [Face::Top, Face::East]);
    assert_eq!(
        position.unwrap().to_input(),
        "1\n\nDXXX\n....\n....\n....\nwith fleas on: Top, East, the tile under the die\n",
    );
}

#[test]
fn every_simpler_garden_is_smaller() {
    let start = Generator::new(1).garden(GardenFamily::Maze, 9).unwrap();
    let size = |garden: &Garden| (garden.side(), roses_in(garden));
    let sizes: Vec<_> = start.simpler().map(|garden| size(&garden)).collect();
    assert!(sizes.iter().all(|&simpler| simpler < size(&start)));
    assert!(sizes.contains(&(9, 0)) && sizes.contains(&(9, roses_in(&start) - 1)));
    assert_eq!(sizes[0].0, 7);
}

#[test]
#[ignore = "slow"]
fn a_position_shrinks_until_the_fleas_surround_the_die() {
    fn property(Sample(start): Sample<Position>) -> bool {
        let end = std::iter::successors(Some(start), |it| it.simpler().next()).last().unwrap();
        let reach =
            |tile: Cell| tile.row.abs_diff(end.die().row) + tile.col.abs_diff(end.die().col);
        end.fleas().all(|flea| reach(flea) <= 3) && end.fleas().count() == start.fleas().count()
    }
    check_property(100, property as fn(_) -> _);
}

#[test]
#[should_panic(expected = "\n5\n.....\n.....\n..P..\n.....\n.....\n0\n")]
fn a_failed_property_prints_a_shrunk_input() {
    check_property(100, (|Sample(it): Sample<Garden>| it.side() < 5) as fn(_) -> _);
}

#[test]
fn a_solver_that_panics_is_shrunk_like_any_other() {
    let fragile = |garden: &Garden| {
        assert!(garden.side() < 5, "no room");
        garden.reference().unwrap()
    };
    let mismatch =
        compare(&Garden::from_fn(9, |_| true).unwrap(), fragile).unwrap_err().to_string();
    assert!(
        mismatch.contains("no room")
            && mismatch.ends_with("\n5\n.....\n.....\n..P..\n.....\n.....\n0\n"),
        "{mismatch}"
    );
}
