//! Splitting alone, with no help from the root or from a good first path.

use grid_core::{Outcome, Stop};

use super::Tree;
use crate::Garden;
use crate::proof::Step;
use crate::search::flood::Heading;
use crate::search::incumbent::Incumbent;
use crate::search::region::{Gate, Offset};
use crate::search::stages::{ample, whole};

/// The optimum and its proof, by the narrowest beams and by taking every two branches as a pair.
///
/// `free_memory` gives the memory for each step in turn. The side must be more than one.
pub fn splits(
    garden: &Garden,
    mut free_memory: impl FnMut() -> usize,
) -> (Outcome, Option<Vec<Step>>) {
    let mut tree = with_least_effort(garden);
    // Splitting before any weighing lets both halves of the first pair improve on the incumbent.
    let [west, east] = [-1, 1].map(|right| Offset { down: 0, right });
    let gates = Gate::pair(garden.side() as u16 / 2, west, east);
    let ids = tree.transcript.split(tree.root.id, gates[0]);
    tree.open = Some([0, 1].map(|half| tree.root.behind(gates[half], ids[half])).into());
    while !tree.is_closed() {
        (tree.headings, tree.least_plots_for_a_pair) = (Vec::new(), 0);
        let limit = ample().budget.limits().memory();
        let withheld = limit.saturating_sub(free_memory().saturating_add(tree.bytes()));
        let step = tree.advance(ample().holding(withheld));
        assert!(matches!(step, Ok(()) | Err(Stop::Memory { .. })), "{step:?}");
    }
    result_of(&tree)
}

/// The optimum and its proof, by ever wider floods of the root alone. The side must be more than one.
pub fn floods(garden: &Garden, are_inwards: bool) -> (Outcome, Option<Vec<Step>>) {
    let mut tree = with_least_effort(garden);
    let heading = if are_inwards { Heading::Inwards } else { Heading::Outwards };
    while !tree.is_closed() {
        tree.flood_root_to_limit(heading, ample()).unwrap();
        tree.root.effort *= 8;
    }
    result_of(&tree)
}

pub(super) fn with_least_effort(garden: &Garden) -> Tree {
    Tree::new(whole(garden), Incumbent::straight(garden), 1)
}

fn result_of(tree: &Tree) -> (Outcome, Option<Vec<Step>>) {
    let proof = tree.transcript.proof(tree.best.cost());
    (Outcome::Optimal(tree.best.route().solution()), Some(proof))
}
