//! The best weighted bound on the paths of a network, found by column generation.
//!
//! The [`game`] over the known routes proposes weights. Dijkstra's algorithm then either
//! confirms the game's value as a bound, or returns a cheaper route, which joins the game. Each
//! round also drops the nodes that its weights rule out, so the rounds get cheaper as they go.

use std::sync::Arc;

use super::field::Field;
use super::game;
use super::gate::Gate;
use super::network::Network;
use super::outlook::FIELDS;
use super::route::Route;
use super::task::Task;
use super::weights::Weights;

/// Rounding the weights can keep the bound from ever meeting the game's value.
const MAX_ROUNDS: usize = 30;

/// The rounds stop once all that they could still add is this share of what a proof needs...
const WORTHWHILE_SHARE: f64 = 0.3;

/// ...or this fraction of a rose.
const WORTHWHILE_ROSES: f64 = 0.03;

/// The game's proposals swing wildly, so each round goes only this far from the best weights yet.
const DAMPING: f64 = 0.5;

/// Within this many roses of the limit, a beam may well succeed, so it gets probes to steer by.
const PROBING_RANGE: u32 = 3;

/// A probe moves this share of the weight onto one facing.
const PROBE_LEAN: f64 = 0.3;

#[derive(Clone)]
pub(super) struct Relaxation {
    /// Shared between twin branches until each applies its gate.
    pub(super) network: Arc<Network>,
    /// Every path within the limit has a worst count of at least this, in weighted units.
    pub(super) bound: u32,
    /// The weights that did best.
    weights: Weights,
    routes: Vec<Arc<Route>>,
}

impl Relaxation {
    pub(super) fn new(network: Network) -> Self {
        Self { network: Arc::new(network), bound: 0, weights: Weights::EQUAL, routes: Vec::new() }
    }

    pub(super) fn bytes(&self) -> usize {
        let routes = self.routes.iter().map(|route| size_of_val(&*route.stops));
        self.network.bytes() + routes.sum::<usize>()
    }

    /// The relaxation of the paths through `gate`.
    pub(super) fn behind(&self, gate: Gate) -> Self {
        Self {
            network: Arc::new(gate.apply(&self.network)),
            routes: self.routes.iter().filter(|route| gate.admits(route)).cloned().collect(),
            ..*self
        }
    }

    /// Raises the bound, shrinks the network, and gives some fields over what is left.
    ///
    /// `None` proves that no path is within the limit.
    pub(super) fn tighten(&mut self, task: &mut Task) -> Option<Vec<Field>> {
        let mut fields = Vec::new();
        let (mut weights, mut best_cost) = (self.weights, 0);
        for _ in 0..MAX_ROUNDS {
            let field = Field::new(&self.network, weights, task.ceiling());
            let cost = self.learn(field.cheapest_route(&self.network)?, weights, task);
            if cost > task.ceiling() {
                return None;
            }
            if cost > best_cost {
                (best_cost, self.weights) = (cost, weights);
                self.bound = self.bound.max(cost);
            }
            self.make_room(&mut fields, 1);
            fields.push(field);
            if task.is_overdue() {
                break;
            }
            self.prune(&mut fields, task.ceiling());

            let equilibrium = self.equilibrium();
            let possible = equilibrium.value - Weights::roses(best_cost);
            let needed = Weights::roses(task.ceiling().saturating_sub(best_cost));
            if possible <= (needed * WORTHWHILE_SHARE).max(WORTHWHILE_ROSES) || task.is_overdue() {
                break;
            }
            weights = self.weights.towards(equilibrium.facings, DAMPING);
        }
        if self.bound + PROBING_RANGE * Weights::ROSE >= task.ceiling() && !task.is_overdue() {
            self.add_probes(&mut fields, task.ceiling());
        }
        Some(fields)
    }

    /// Adds to the game the `cheapest` route under `weights`, and gives its cost.
    fn learn(&mut self, cheapest: Route, weights: Weights, task: &mut Task) -> u32 {
        let cost = weights.cost(cheapest.trampled.0);
        // A known route that undercuts the cheapest one must have lost a node to pruning.
        self.routes.retain(|known| {
            weights.cost(known.trampled.0) >= cost && known.trampled != cheapest.trampled
        });
        let route = Arc::new(cheapest);
        task.consider(&route);
        self.routes.push(route);
        cost
    }

    /// Forgets the oldest fields, but not that of the best weights, until `more` will fit.
    fn make_room(&self, fields: &mut Vec<Field>, more: usize) {
        while fields.len() + more > FIELDS {
            fields.remove(usize::from(fields[0].weights == self.weights));
        }
    }

    /// Drops the nodes that the newest field rules out, if there are enough to repay the copying.
    fn prune(&mut self, fields: &mut [Field], ceiling: u32) {
        let newest = fields.last().expect("a field was just added");
        let survives = newest.survivors(&self.network, ceiling);
        if survives.iter().filter(|&&survives| !survives).count() < survives.len().div_ceil(10) {
            return;
        }
        self.network = Arc::new(self.network.restricted(|id| survives[id as usize]));
        for field in fields {
            let mut survives = survives.iter();
            field.before.retain(|_| survives.next() == Some(&true));
        }
    }

    /// Adds a field that leans towards each facing. The rounds' own weights all lie near the best,
    /// so they cannot tell a balanced path from one that is running out under a single facing.
    fn add_probes(&self, fields: &mut Vec<Field>, ceiling: u32) {
        self.make_room(fields, 4);
        fields.extend((0..4).map(|facing| {
            let all_on_one = std::array::from_fn(|other| f64::from(other == facing));
            Field::new(&self.network, self.weights.towards(all_on_one, PROBE_LEAN), ceiling)
        }));
    }

    fn equilibrium(&self) -> game::Equilibrium {
        game::solve(&self.routes.iter().map(|route| route.trampled.0).collect::<Vec<_>>())
    }

    /// The gates that break up the blend of routes that holds the bound down, if any can.
    pub(super) fn gates(&self) -> Option<[Gate; 2]> {
        let blend = self.equilibrium().blend.into_iter();
        let blend: Vec<_> = blend.map(|(index, share)| (&*self.routes[index], share)).collect();
        Gate::separating(&blend, self.network.radius)
    }
}
