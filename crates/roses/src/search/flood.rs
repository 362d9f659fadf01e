//! Looks for a path through a region within a limit, or proves that there is none.
//!
//! The lower the limit, the less of the region is left. A [beam] runs over that part, and is widened
//! for as long as the effort lasts. It may also run [inwards](Heading), from the exits. Each path has
//! then chosen its exit from the first, so no blend of far apart routes can weaken its bound.

pub(super) mod beam;
pub(super) mod counts;
mod dense;
pub(super) mod estimates;
mod fronts;
mod label_bits;
pub(super) mod legs;
mod lists;
pub(super) mod network;

use std::sync::Arc;

use grid_core::Stop;

use super::incumbent::Incumbent;
use super::quota::Quota;
use super::region::Region;
use super::transcript::Deduction;
use super::weigh::{Ways, Weights};
use crate::proof::Step;
use beam::Beam;
use dense::Dense;
use estimates::Estimates;
use legs::{HUB_SIZE, Legs};
pub(crate) use network::Heading;
use network::{Graph, Network, Node};

/// The first beam's width, and how many times wider each next one is.
const FIRST_WIDTH: usize = 2;
const WIDENING: usize = 4;

/// Once the labels grow clearly slower than the width, most levels are complete and a proof is
/// near. The beam may then take this many times its effort, and no widened beam may take more: one
/// that gets through where the last died out can cost hundreds of times as much.
const EFFORT_TO_FINISH: u64 = 8;

/// The first beams over legs get one part in this many of the effort.
const NARROW_SHARE: u64 = 16;

/// Looking for legs may always take this much work for each node.
const LEG_WORK_PER_NODE: u64 = 64;

/// One attempt on a region.
pub(crate) struct Flood {
    /// The weights that prune and steer it, the strongest first.
    pub(crate) weights: Vec<Weights>,
    /// It looks for paths that trample at most this many roses.
    pub(crate) limit: u32,
    /// It widens its beam until it has done about this much work.
    pub(crate) effort: u64,
    pub(crate) heading: Heading,
}

impl Flood {
    /// `first` are the region's ways out under the first weights.
    pub(crate) fn run(
        &self,
        first: Ways,
        best: &mut Incumbent,
        quota: Quota,
    ) -> Result<Deduction, Stop> {
        let started_at = quota.work();
        let region = first.survivors(self.limit * Weights::ROSE, quota)?;
        if region.plinth().is_none() {
            return Ok(self.deduction(self.limit + 1, None));
        }
        let quota = quota.holding(region.bytes());
        let network = Network::new(&region, self.heading, quota)?;
        let quota = quota.holding(network.bytes());
        let estimates = Estimates::new(&network, &self.weights, best.ceiling(), quota)?;
        let mut beam = Beam::new(network.len(), &estimates, quota.holding(estimates.bytes()))?;

        let lower = self.widen(&network, &network, &mut beam, self.effort, best)?;
        let limit = self.limit.min(best.limit());
        if lower > limit || self.heading == Heading::Inwards || !Legs::may_help(&network) {
            return Ok(self.deduction(lower, None));
        }
        let work = self.effort + LEG_WORK_PER_NODE * network.len() as u64;
        let Some(legs) = Legs::find(&network, &estimates, limit, work, beam.quota)? else {
            return Ok(self.deduction(lower, None));
        };
        beam.quota = beam.quota.holding(legs.bytes());
        // Having paid for the legs, it is worth spending as much again on using them.
        let effort = self.effort.max(quota.work() - started_at);
        let by_legs = self.use_legs(&network, &legs, &mut beam, effort, best)?;
        Ok(self.deduction(lower.max(by_legs), Some(HUB_SIZE)))
    }

    /// Gives the bound that beams over the `legs` prove, or the dense search.
    ///
    /// A narrow beam often has the best path already, and the dense search is then the quicker proof.
    fn use_legs(
        &self,
        network: &Network,
        legs: &Legs,
        beam: &mut Beam,
        effort: u64,
        best: &mut Incumbent,
    ) -> Result<u32, Stop> {
        let (mut lower, mut settled) = (0, None);
        for share in [effort / NARROW_SHARE, effort] {
            lower = self.widen(network, legs, beam, share, best)?.max(lower);
            let limit = self.limit.min(best.limit());
            if lower <= limit && settled.is_none() {
                let work = effort.saturating_mul(EFFORT_TO_FINISH);
                let dense = settle_densely(network, legs, limit, work, best, beam.quota);
                settled = beam.quota.budget.if_it_fits(dense)?.flatten();
                lower = settled.unwrap_or(lower);
            }
            if lower > self.limit.min(best.limit()) {
                break;
            }
        }
        Ok(lower)
    }

    /// Runs ever wider beams over `graph` while `effort` lasts, and gives the bound that they prove.
    ///
    /// The beams take any path that beats the incumbent. But the region holds all the paths only
    /// up to the flood's limit, so the bound cannot pass that by more than one. Widening ends there.
    fn widen(
        &self,
        network: &Network,
        graph: &impl Graph,
        beam: &mut Beam,
        effort: u64,
        best: &mut Incumbent,
    ) -> Result<u32, Stop> {
        let (mut width, mut lower, mut earlier_labels) = (FIRST_WIDTH, 0, 0);
        let (mut spent, mut give_up_at) = (0, u64::MAX);
        let most = effort.saturating_mul(EFFORT_TO_FINISH);
        loop {
            let started_at = beam.quota.work();
            let dropped = beam.search(graph, network.start, best.limit(), width, give_up_at)?;
            if let Some(nodes) = best_way_out(network, graph, beam) {
                follow(&network.region_of(&nodes, beam.quota)?, best, beam.quota)?;
            }
            let missed = dropped.map_or(u32::MAX, |cost| cost.div_ceil(Weights::ROSE));
            let provable = best.cost().min(self.limit + 1);
            lower = lower.max(missed.min(provable));
            let last_work = beam.quota.work() - started_at;
            let labels = beam.labels().len();
            let is_nearly_exhaustive = labels < earlier_labels * (WIDENING - 1);
            let allowed = if is_nearly_exhaustive { most } else { effort };
            spent += last_work;
            if lower >= provable || spent + last_work * WIDENING as u64 > allowed {
                return Ok(lower);
            }
            (width, earlier_labels) = (width.saturating_mul(WIDENING), labels);
            give_up_at = beam.quota.work().saturating_add(most);
        }
    }

    fn deduction(&self, lower: u32, hub_size: Option<u32>) -> Deduction {
        let weights = self.weights.iter().map(|weights| weights.get()).collect();
        let step = match self.heading {
            Heading::Outwards => Step::Flood { weights, hub_size },
            Heading::Inwards => Step::FloodInwards(weights),
        };
        Deduction { step, lower, prunes: false }
    }
}

/// Tries every path within `limit` if that takes at most `work`, and then gives the bound it proves.
pub(super) fn settle_densely(
    network: &Network,
    legs: &Legs,
    limit: u32,
    work: u64,
    best: &mut Incumbent,
    mut quota: Quota,
) -> Result<Option<u32>, Stop> {
    let Some(dense) = Dense::plan(network, legs, limit, work, &mut quota)? else { return Ok(None) };
    let Some(optimum) = dense.optimum(quota)? else { return Ok(Some(limit + 1)) };
    if let Some(mut nodes) = quota.budget.if_it_fits(dense.nodes(legs, quota))? {
        nodes.push(network.start);
        follow(&network.region_of(&nodes, quota)?, best, quota)?;
    }
    Ok(Some(optimum))
}

/// The nodes of the best path that the beam's last search took to the goal.
fn best_way_out(network: &Network, graph: &impl Graph, beam: &Beam) -> Option<Vec<Node>> {
    let at_goal = beam.labels().iter().enumerate().filter(|(_, label)| label.node == network.goal);
    let (index, _) = at_goal.min_by_key(|(_, label)| label.counts.worst())?;
    let steps = beam.trace(index).skip(1).zip(beam.trace(index));
    let nodes = steps.flat_map(|(from, to)| {
        graph.nodes_of_step(from.node, to.node, to.counts.minus(from.counts))
    });
    Some(nodes.chain([network.start]).collect())
}

/// Finds the moves of a path through `region`, which holds one path's nodes and nothing else.
///
/// A shortest route in this region uses only roses that the path tramples, each once, so it costs no more.
fn follow(region: &Region, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
    let quota = quota.holding(region.bytes());
    let ways = Ways::from_exits(region, Weights::EQUAL, best.ceiling(), quota)?;
    best.consider(&Arc::new(ways.cheapest_route(quota)?.expect("the path is within the limit")));
    Ok(())
}
