//! Splitting alone, held to the checker.

use oracle::assert_proven;
use oracle::generate::GardenFamily::{self, Moats, Orbits, Quadrants, Random, Wedges};
use oracle::generate::Generator;
use rstest::rstest;

use super::stages::{splits, with_least_effort};
use crate::Garden;
use crate::proof::Step;
use crate::search::flood::Heading;
use crate::search::stages::ample;

fn gardens(family: GardenFamily, count: usize) -> impl Iterator<Item = Garden> {
    let mut generator = Generator::new(2);
    (0..count).map(move |index| generator.garden(family, 25 + 2 * (index % 20)).unwrap())
}

fn nesting(proof: &[Step]) -> usize {
    match proof.last() {
        Some(Step::Split { halves, .. }) => 1 + nesting(&halves[0]).max(nesting(&halves[1])),
        _ => 0,
    }
}

#[rstest]
#[case(Wedges)]
#[ignore = "slow"]
#[case(Quadrants)]
#[ignore = "slow"]
#[case(Moats)]
fn deep_splits_are_proven(#[case] family: GardenFamily) {
    let mut deepest = 0;
    assert_proven(gardens(family, 60), |garden| {
        let (outcome, proof) = splits(garden, || usize::MAX);
        deepest = deepest.max(proof.as_deref().map_or(0, nesting));
        (outcome, proof)
    });
    assert!(deepest > 3, "the splits are only {deepest} deep");
}

#[rstest]
fn a_step_that_runs_out_of_memory_loses_no_branch(
    #[values(Wedges, Orbits, Random)] family: GardenFamily,
) {
    assert_proven(gardens(family, 30), |garden| {
        let mut bytes_per_plot = [45, 5, 60, 20, 80, 110, 150, 1000].into_iter().cycle();
        splits(garden, || bytes_per_plot.next().unwrap() * garden.size().area())
    });
}

#[rstest]
#[case(true, &[Heading::Outwards, Heading::Inwards])]
#[case(false, &[Heading::Outwards])]
fn the_headings_that_fit_take_turns(#[case] fits: bool, #[case] turns: &[Heading]) {
    let mut tree = with_least_effort(&gardens(Wedges, 1).next().unwrap());
    let withheld = if fits { 0 } else { ample().budget.limits().memory() };
    tree.root.has_legs = true;
    tree.flood_root_to_limit(Heading::Inwards, ample().holding(withheld)).unwrap();
    assert!(tree.headings == turns && tree.root.has_legs);
}
