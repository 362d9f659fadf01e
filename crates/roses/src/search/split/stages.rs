//! Splitting alone, with no help from the root or from a good first path.

use grid_core::{Outcome, Stop};

use super::Tree;
use super::gate::Gate;
use crate::Garden;
use crate::proof::Step;
use crate::search::incumbent::Incumbent;
use crate::search::region::{Offset, Orbit, Route};
use crate::search::stages::{ample, whole};

/// The optimum and its proof, by the narrowest beams and by taking every two branches as a pair.
///
/// `free_memory` gives the memory for each step in turn. The side must be more than one.
pub fn splits(
    garden: &Garden,
    mut free_memory: impl FnMut() -> usize,
) -> (Outcome, Option<Vec<Step>>) {
    let straight = Route::straight(garden.side() as u16 / 2, |plot| Orbit::at(garden, plot));
    let mut tree = Tree::new(whole(garden), Incumbent::new(straight), 1);
    // Splitting before any weighing lets both halves of the first pair improve on the incumbent.
    let [west, east] = [-1, 1].map(|right| Offset { down: 0, right });
    let gates = Gate::pair(garden.side() as u16 / 2, west, east);
    let ids = tree.transcript.split(tree.root.id, gates[0]);
    tree.open = Some([0, 1].map(|half| tree.root.behind(gates[half], ids[half])).into());
    while !tree.is_closed() {
        (tree.root_fits, tree.least_plots_for_a_pair) = (false, 0);
        let limit = ample().budget.limits().memory();
        let withheld = limit.saturating_sub(free_memory().saturating_add(tree.bytes()));
        let step = tree.advance(ample().holding(withheld));
        assert!(matches!(step, Ok(()) | Err(Stop::Memory { .. })), "{step:?}");
    }
    let proof = tree.transcript.proof(tree.best.cost());
    (Outcome::Optimal(tree.best.route().solution()), Some(proof))
}
