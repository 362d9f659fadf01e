//! Weighted distances over a network.

use super::bucket_queue::BucketQueue;
use super::network::{Id, Network};
use super::orbit::Orbit;
use super::route::Route;
use super::weights::Weights;

/// The distance to a node that no path within the ceiling reaches. Sums of a few cannot overflow.
pub(super) const UNREACHED: u32 = 1 << 28;

/// For each node, the least weighted cost of getting there from the plinth, without its own roses.
pub(super) struct Field {
    pub(super) weights: Weights,
    pub(super) before: Vec<u32>,
}

impl Field {
    /// Explores the paths that cost at most `ceiling`.
    pub(super) fn new(network: &Network, weights: Weights, ceiling: u32) -> Self {
        let before = distances(network, weights, &[network.plinth], |_, cost| cost <= ceiling);
        Self { weights, before }
    }

    /// The cost of getting to `id`, its own roses included.
    fn cost(&self, network: &Network, id: Id) -> u32 {
        self.before[id as usize] + self.weights.cost(network.node(id).orbit.roses())
    }

    /// The cheapest way out, unless all pass the ceiling.
    ///
    /// Stepping to the cheapest neighbour leads back to the plinth: weights are positive and free
    /// nodes are not neighbours, so the cost falls at least every second step.
    pub(super) fn cheapest_route(&self, network: &Network) -> Option<Route> {
        let cheapest = |ids: &[Id]| ids.iter().copied().min_by_key(|&id| self.cost(network, id));
        let exit = cheapest(&network.exits).filter(|&id| self.before[id as usize] != UNREACHED)?;
        let inwards = |&id: &Id| cheapest(network.neighbours(id)).filter(|_| id != network.plinth);
        let ids: Vec<_> = std::iter::successors(Some(exit), inwards).collect();
        Some(Route::new(network, ids.into_iter().rev()))
    }

    /// For each node, whether some way out through it costs at most `ceiling`.
    ///
    /// Every node on such a way passes the same test, so the search need not leave those that do.
    pub(super) fn survivors(&self, network: &Network, ceiling: u32) -> Vec<bool> {
        let fits = |id: Id, onwards| self.before[id as usize] + onwards <= ceiling;
        let after = distances(network, self.weights, &network.exits, fits);
        after.into_iter().map(|cost| cost != UNREACHED).collect()
    }
}

/// Dijkstra's algorithm, entering a node only if `admits` accepts it and the cost including it.
fn distances(
    network: &Network,
    weights: Weights,
    starts: &[Id],
    admits: impl Fn(Id, u32) -> bool,
) -> Vec<u32> {
    let step_costs = Orbit::tabulate(|orbit| weights.cost(orbit.roses()));
    let mut before = vec![UNREACHED; network.len()];
    let mut queue = BucketQueue::new(network.len(), Weights::ROSE);
    let (mut offered, mut cost) = (starts, 0);
    loop {
        for &id in offered {
            if before[id as usize] == UNREACHED {
                let including = cost + step_costs[network.node(id).orbit.index()];
                if admits(id, including) {
                    before[id as usize] = cost;
                    queue.push(id, including);
                }
            }
        }
        let Some((id, including)) = queue.pop() else { return before };
        (offered, cost) = (network.neighbours(id), including);
    }
}
