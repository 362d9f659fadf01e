//! The solver as its callers see it, against the reference and against itself.

use oracle::generate::{GardenFamily, Generator, all_gardens};
use oracle::{Puzzle, Sample, assert_exact, assert_work_bounded, check_property, compare};
use roses::{Direction, Garden, Solve, Solver, Symmetry};

/// One solver takes all the gardens, so that anything it wrongly keeps from one shows in the next.
fn assert_both_entry_points_exact(gardens: impl IntoIterator<Item = Garden>) {
    let mut solver = Solver::new();
    assert_exact(gardens, |garden| {
        let outcome = solver.solve(garden);
        if let Some(instant) = solver.instant_optimum(garden) {
            assert_eq!(Some(instant), outcome.optimum(), "{}", garden.to_input());
        }
        outcome
    });
}

/// `rounds` gardens of each family at each of `sides`, with the sides interleaved.
fn generated(seed: u64, rounds: usize, sides: &[usize]) -> Vec<Garden> {
    let mut generator = Generator::new(seed);
    let families = GardenFamily::ALL.repeat(rounds);
    let kinds = families.iter().flat_map(|&family| sides.iter().map(move |&side| (family, side)));
    kinds.map(|(family, side)| generator.garden(family, side).unwrap()).collect()
}

fn optimum(garden: &Garden) -> u32 {
    Solver::new().solve(garden).optimum().expect("a small garden is solved")
}

#[test]
fn every_garden_of_side_1_and_3_matches_the_reference() {
    assert_both_entry_points_exact([1, 3].into_iter().flat_map(|side| all_gardens(side).unwrap()));
}

#[test]
#[ignore = "too long for every run"]
fn exhaustive_every_garden_of_side_5_matches_the_reference() {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    assert_eq!(all_gardens(5).unwrap().count(), 1 << 24);
    std::thread::scope(|scope| {
        for first in 0..threads {
            let share = all_gardens(5).unwrap().skip(first).step_by(threads);
            scope.spawn(|| assert_both_entry_points_exact(share));
        }
    });
}

#[test]
fn small_gardens_of_every_family_match_the_reference() {
    assert_both_entry_points_exact(generated(1, 100, &[5, 11, 7, 9]));
}

#[test]
fn gardens_up_to_the_judges_limit_match_the_reference() {
    assert_both_entry_points_exact(generated(2, 5, &[21, 13, 19, 15, 17]));
}

#[test]
fn gardens_past_the_judges_limit_match_the_reference() {
    assert_both_entry_points_exact(generated(3, 1, &[23, 33, 31]));
}

#[test]
#[ignore = "too long for every run"]
fn exhaustive_many_gardens_of_every_family_match_the_reference() {
    assert_both_entry_points_exact(generated(4, 300, &[7, 9, 11, 13, 15, 17, 19, 21]));
    assert_both_entry_points_exact(generated(5, 4, &[25, 31, 33, 41, 51, 61]));
}

fn work(garden: &Garden) -> u64 {
    let mut solver = Solver::new();
    solver.solve(garden);
    solver.last_work()
}

#[test]
#[ignore = "slow"]
fn no_garden_takes_many_times_the_references_work() {
    fn property(Sample(garden): Sample<Garden>) {
        assert_work_bounded([garden], work);
    }
    check_property(100, property as fn(_));
    assert_work_bounded(generated(7, 1, &[23, 27]), work);
    let banded = [GardenFamily::Bands, GardenFamily::Ragged, GardenFamily::Pierced];
    assert_work_bounded(banded.map(|family| Generator::new(1).garden(family, 41).unwrap()), work);
}

#[test]
fn a_fresh_solver_matches_the_reference() {
    fn property(Sample(garden): Sample<Garden>) -> Result<(), oracle::Mismatch> {
        compare(&garden, |garden| Solver::new().solve(garden))?;
        compare(&garden, |garden| Solver::new().instant_optimum(garden))
    }
    check_property(150, property as fn(_) -> _);
}

#[test]
fn turning_or_mirroring_keeps_the_answer() {
    fn property(Sample(garden): Sample<Garden>) -> bool {
        let answer = optimum(&garden);
        Symmetry::ALL.into_iter().all(|symmetry| optimum(&garden.transformed(symmetry)) == answer)
    }
    check_property(300, property as fn(_) -> _);
}

#[test]
fn adding_a_rose_raises_the_answer_by_zero_or_one() {
    fn property(Sample(garden): Sample<Garden>, place: u16) -> bool {
        let new = garden.size().cell(usize::from(place) % garden.size().area());
        let fuller = Garden::from_fn(garden.side(), |plot| plot == new || garden.has_rose(plot));
        matches!(optimum(&fuller.unwrap()).checked_sub(optimum(&garden)), Some(0 | 1))
    }
    check_property(1000, property as fn(_, _) -> _);
}

#[test]
fn the_moves_do_not_depend_on_what_was_solved_before() {
    let mut used = Solver::new();
    for garden in generated(6, 5, &[21, 5, 13]) {
        assert_eq!(used.solve(&garden), Solver::new().solve(&garden), "{}", garden.to_input());
    }
}

/// Each prefix of a wandering path is scored: most end inside, one leaves, and the rest run on.
#[test]
fn any_path_is_scored_as_the_reference_scores_it() {
    fn property(Sample(garden): Sample<Garden>, turns: Vec<u8>) -> bool {
        let wandering = turns.into_iter().map(|turn| Direction::ALL[usize::from(turn) % 4]);
        let moves: Vec<_> = wandering.chain([Direction::Left; Garden::JUDGE_SIDE + 1]).collect();
        (0..=moves.len()).map(|length| &moves[..length]).all(|moves| {
            garden.replay(moves).ok().map(|counts| counts.worst()) == garden.reference_cost(moves)
        })
    }
    check_property(300, property as fn(_, _) -> _);
}
