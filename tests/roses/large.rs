//! Gardens beyond the reference's reach, which are held to their proofs.

use oracle::generate::{GardenFamily, Generator};
use oracle::{assert_proven, check_proof};
use roses::proof::Step;
use roses::{Cell, Garden, Outcome, Solve, Solver, Symmetry};
use rstest::rstest;

fn solve(garden: &Garden) -> (Outcome, Option<Vec<Step>>) {
    let mut solver = Solver::new();
    (solver.solve(garden), solver.last_proof())
}

fn of_every_family(seed: u64, sides: &[usize]) -> impl Iterator<Item = Garden> {
    let mut generator = Generator::new(seed);
    let kinds = sides.iter().flat_map(|&side| GardenFamily::ALL.iter().map(move |&f| (f, side)));
    kinds.map(move |(family, side)| generator.garden(family, side).unwrap())
}

#[rstest]
#[case::of_the_judges_size(&[1, 3, 9, 19, 21, 21, 21, 21])]
#[case::past_the_reference(&[63, 65, 79, 101])]
#[ignore = "slow"]
#[case::in_the_hundreds(&[131, 199])]
fn gardens_of_every_family_are_proven(#[case] sides: &[usize]) {
    assert_proven(of_every_family(1, sides), solve);
}

/// Its labels are too many for a beam, and for the checker's list.
#[test]
#[ignore = "slow"]
fn a_garden_of_many_bands_is_proven() {
    assert_proven(Generator::new(1).garden(GardenFamily::Pierced, 301), solve);
}

#[test]
#[ignore = "takes minutes"]
fn exhaustive_very_large_gardens_of_every_family_are_proven() {
    assert_proven(of_every_family(2, &[301, 401, 501, 1001]), solve);
}

/// Each hard garden has its answer beside it, from another solver.
#[rstest]
fn the_hard_gardens_are_proven(#[files("../../corpus/roses/hard/*.in")] path: std::path::PathBuf) {
    let read = |extension| std::fs::read_to_string(path.with_extension(extension)).unwrap();
    let garden = io_format::roses::Reader::new(read("in").as_bytes()).next().unwrap().unwrap();
    for symmetry in Symmetry::ALL {
        let image = garden.transformed(symmetry);
        let (outcome, proof) = solve(&image);
        let solution = outcome.solution().unwrap();
        check_proof(&image, solution, &proof.unwrap()).unwrap();
        assert_eq!(read("out"), format!("At most {} rose(s) trampled.\n", solution.cost));
    }
}

#[rstest]
#[ignore = "slow"]
fn the_slowest_gardens_known_are_proven(
    #[files("../../corpus/roses/slowest/*.in")]
    #[mode = str]
    input: &str,
) {
    assert_proven(io_format::roses::Reader::new(input.as_bytes()).map(Result::unwrap), solve);
}

/// A core of solid roses adds 250 to every count. Around it is a garden that needs a search.
#[rstest]
#[ignore = "slow"]
fn counts_that_outgrow_a_byte_are_proven(
    #[values(GardenFamily::Skewed, GardenFamily::Quadrants)] family: GardenFamily,
) {
    const SOLID_RINGS: usize = 250;
    let side = 2 * (SOLID_RINGS + 40) + 1;
    let ring = |plot: Cell| plot.row.abs_diff(side / 2).max(plot.col.abs_diff(side / 2));
    let gardens = (0..3).map(|seed| {
        let outer = Generator::new(seed).garden(family, side).unwrap();
        Garden::from_fn(side, |plot| ring(plot) <= SOLID_RINGS || outer.has_rose(plot)).unwrap()
    });
    assert_proven(gardens, solve);
}

#[rstest]
#[case::empty(false, 0)]
#[case::full(true, 500)]
fn the_extremes_have_their_plain_answers(#[case] rose: bool, #[case] optimum: u32) {
    let garden = Garden::from_fn(1001, |_| rose).unwrap();
    let solution = Solver::new().solve(&garden).solution().cloned().unwrap();
    assert_eq!(
        (solution.cost, garden.replay(&solution.moves).unwrap().worst()),
        (optimum, optimum)
    );
}

#[test]
fn only_a_judge_sized_garden_has_an_instant_answer() {
    let full = |side| Garden::from_fn(side, |_| true).unwrap();
    assert_eq!(Solver::new().instant_optimum(&full(21)), Some(10));
    assert_eq!(Solver::new().instant_optimum(&full(23)), None);
}
