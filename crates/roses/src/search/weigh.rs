//! The search for the weights that give the best bound, by column generation.
//!
//! The [`matrix_game`] over the known routes proposes weights. Dijkstra's algorithm then either
//! confirms the game's value as a bound, or returns a cheaper route, which joins the game.

mod descent;
mod dijkstra;
mod distances;
pub(super) mod matrix_game;
mod relaxation;
mod square;
mod ways;
mod weights;

use std::sync::Arc;

use super::region::{Gate, Route};
pub(crate) use distances::Distances;
use matrix_game::Equilibrium;
pub(crate) use ways::Ways;
pub(crate) use weights::Weights;

/// The rounds stop once all that they could still add is this share of what a proof needs...
const WORTHWHILE_SHARE: f64 = 0.15;

/// ...or this fraction of a rose.
const WORTHWHILE_ROSES: f64 = 0.03;

/// The game's proposals swing wildly, so a round goes at most this share of the way to one...
const DAMPING: f64 = 0.5;

/// ...and changes none of the best weights yet by more than this share of them all.
const LONGEST_STRIDE: f64 = 0.1;

/// The share of the weight that is moved onto one facing, to see whether that one is running out.
const LEAN: f64 = 0.3;

/// What the rounds on one branch have learnt.
pub(crate) struct Weighing {
    /// The weights that did best, and the cost of the cheapest route under them.
    best: (Weights, u32),
    tried: Vec<Weights>,
    routes: Vec<Arc<Route>>,
}

impl Weighing {
    pub(crate) fn new() -> Self {
        Self { best: (Weights::EQUAL, 0), tried: Vec::new(), routes: Vec::new() }
    }

    /// What still holds for the paths through `gate`.
    pub(crate) fn behind(&self, gate: Gate) -> Self {
        let routes = self.routes.iter().filter(|route| gate.admits(route)).cloned().collect();
        Self { best: (self.best.0, 0), tried: Vec::new(), routes }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.routes.iter().map(|route| route.bytes()).sum()
    }

    pub(crate) fn best_weights(&self) -> Weights {
        self.best.0
    }

    /// Adds to the game the `cheapest` route under `weights`.
    pub(crate) fn learn(&mut self, weights: Weights, cheapest: Arc<Route>) {
        let cost = weights.cost(cheapest.trampled.0);
        if cost > self.best.1 {
            self.best = (weights, cost);
        }
        // A known route that undercuts the cheapest one must have lost a plot to pruning.
        self.routes.retain(|known| {
            weights.cost(known.trampled.0) >= cost && known.trampled != cheapest.trampled
        });
        self.routes.push(cheapest);
        self.tried.push(weights);
    }

    /// The weights for another round, unless it would bring the bound little nearer to `ceiling`.
    pub(crate) fn propose(&self, ceiling: u32) -> Option<Weights> {
        let (weights, bound) = self.best;
        if self.tried.is_empty() {
            return Some(weights);
        }
        let equilibrium = self.equilibrium();
        let possible = equilibrium.value - Weights::roses(bound);
        let needed = Weights::roses(ceiling.saturating_sub(bound));
        if possible <= (needed * WORTHWHILE_SHARE).max(WORTHWHILE_ROSES) {
            return None;
        }
        let damping = DAMPING.min(LONGEST_STRIDE / weights.distance_to(equilibrium.facings));
        let proposals = [damping, 1.0].map(|share| weights.towards(equilibrium.facings, share));
        proposals.into_iter().find(|proposal| !self.tried.contains(proposal))
    }

    /// The weights for a [flood](super::flood): the best, a lean from those towards each facing,
    /// and the latest. The rounds' own weights all lie near the best, so they alone cannot tell a
    /// balanced path from one that is running out under a single facing.
    pub(crate) fn varied_weights(&self) -> impl Iterator<Item = Weights> {
        let best = self.best.0;
        let all_on = |facing| std::array::from_fn(|other| f64::from(other == facing));
        let leaning = (0..4).map(move |facing| best.towards(all_on(facing), LEAN));
        let latest = self.tried.iter().rev().copied().filter(move |&weights| weights != best);
        [best].into_iter().chain(leaning).chain(latest)
    }

    /// The routes that hold the bound down, with their shares.
    pub(crate) fn blend(&self) -> Vec<(&Route, f64)> {
        let blend = self.equilibrium().blend.into_iter();
        blend.map(|(index, share)| (&*self.routes[index], share)).collect()
    }

    fn equilibrium(&self) -> Equilibrium {
        matrix_game::solve(&self.routes.iter().map(|route| route.trampled.0).collect::<Vec<_>>())
    }
}
