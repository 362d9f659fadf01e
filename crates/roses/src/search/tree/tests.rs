//! Splitting alone, with no help from the root or from a good first path, held to the checker.

use std::num::NonZeroUsize;

use grid_core::{Limits, Outcome, Stop};
use oracle::generate::GardenFamily::{self, Moats, Orbits, Quadrants, Random, Wedges};
use oracle::generate::Generator;
use rstest::rstest;

use super::Tree;
use crate::Garden;
use crate::proof::Step;
use crate::search::gate::Gate;
use crate::search::incumbent::Incumbent;
use crate::search::offset::Offset;
use crate::search::orbit::Orbit;
use crate::search::route::Route;
use crate::search::tests::{LEAST_EFFORT, ample, whole};
use crate::testing::assert_proven;

/// Takes every two branches as a pair. `free_memory` gives the memory for each step in turn.
fn split_until_closed(
    garden: &Garden,
    mut free_memory: impl FnMut() -> usize,
) -> (Outcome, Vec<Step>) {
    let straight = Route::straight(garden.side() as u16 / 2, |plot| Orbit::at(garden, plot));
    let one_thread = Limits::default().with_threads(NonZeroUsize::MIN);
    let mut tree = Tree::new(whole(garden), Incumbent::new(straight), LEAST_EFFORT, one_thread);
    // Splitting before any weighing lets both halves of the first pair improve on the incumbent.
    let [west, east] = [-1, 1].map(|right| Offset { down: 0, right });
    let gates = Gate::pair(garden.side() as u16 / 2, west, east);
    let ids = tree.transcript.split(tree.root.id, gates[0]);
    tree.open = Some([0, 1].map(|half| tree.root.behind(gates[half], ids[half])).into());
    while !tree.is_closed() {
        (tree.root_fits, tree.least_plots_for_a_pair) = (false, 0);
        let withheld =
            ample().free_memory().saturating_sub(free_memory().saturating_add(tree.bytes()));
        let step = tree.advance(ample().holding(withheld));
        assert!(matches!(step, Ok(()) | Err(Stop::Memory { .. })));
    }
    (Outcome::Optimal(tree.best.route().solution()), tree.transcript.proof(tree.best.cost()))
}

fn gardens(family: GardenFamily, count: usize) -> impl Iterator<Item = roses::Garden> {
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
fn deep_splits_are_proven(#[values(Quadrants, Wedges, Moats)] family: GardenFamily) {
    let mut deepest = 0;
    assert_proven(gardens(family, 60), |garden| {
        let (outcome, proof) = split_until_closed(garden, || usize::MAX);
        deepest = deepest.max(nesting(&proof));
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
        split_until_closed(garden, || bytes_per_plot.next().unwrap() * garden.size().area())
    });
}
