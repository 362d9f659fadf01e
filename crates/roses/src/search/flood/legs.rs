//! Paths put together from legs between hubs: the large free patches, the plinth and the outside.
//!
//! Where rose-free rings cut a garden into bands, every label on one ring crosses the next band in
//! the same few ways. A plain search finds those ways again for each label, on every plot of the
//! band. Finding them once leaves a graph with a node for each ring.
//!
//! Any path falls into legs at the hubs that it meets, and a leg can be swapped for one between the
//! same hubs that is no worse under any facing. So the undominated legs are enough.

use std::collections::BTreeMap;

use grid_core::{Allocate, Stop};

use super::beam::Beam;
use super::counts::Counts;
use super::estimates::Estimates;
use super::network::{Graph, Network, Node};
use crate::search::quota::{Quota, bytes};

/// A free patch of at least this many plots is a hub.
pub(crate) const HUB_SIZE: u32 = 16;

/// With fewer hubs, the bands are too few for legs to help.
const FEWEST_HUBS: usize = 5;

/// The legs from each hub.
#[derive(Default)]
pub(crate) struct Legs(BTreeMap<Node, Vec<Leg>>);

struct Leg {
    end: Node,
    counts: Counts,
    nodes: Vec<Node>,
}

impl Legs {
    /// Behind a gate they are not tried, as the gate already settles where a path changes sector.
    pub(crate) fn may_help(network: &Network) -> bool {
        network.region.layers().len() == 1 && sources(network).count() >= FEWEST_HUBS
    }

    /// Every undominated leg of a path within `limit`, if it takes about `work` or less to find them.
    ///
    /// The legs from one hub need no others, so two beams may take every second hub each.
    pub(crate) fn find(
        network: &Network,
        estimates: &Estimates,
        limit: u32,
        work: u64,
        quota: Quota,
    ) -> Result<Option<Self>, Stop> {
        let sources = Vec::from_iter(sources(network));
        // Each hub gets a share of the work by its size, so a hopeless beam ends at its first.
        let size = |&source: &Node| network.members(source).len().max(HUB_SIZE as usize) as u64;
        let work_per_plot = work / sources.iter().map(size).sum::<u64>();
        let from_every = |nth: usize, first: usize, quota: Quota| {
            let (mut legs, mut beam) =
                (Self::default(), Beam::new(network.len(), estimates, quota)?);
            let mut give_up_at = quota.work() + work / 16;
            for &source in sources.iter().skip(first).step_by(nth) {
                give_up_at += work_per_plot * size(&source);
                let one_leg = OneLeg { network, source };
                if beam.search(&one_leg, source, limit, usize::MAX, give_up_at)?.is_some() {
                    return Ok(None);
                }
                legs.0.insert(source, legs_of(&mut beam, network)?);
            }
            Ok(Some(legs))
        };
        if !network.suits_two_threads(quota)? {
            return from_every(1, 0, quota);
        }
        let (even, odd) = quota.join(|it| from_every(2, 0, it), |it| from_every(2, 1, it));
        Ok(even?.zip(odd?).map(|(even, odd)| Self(even.0.into_iter().chain(odd.0).collect())))
    }

    pub(crate) fn bytes(&self) -> usize {
        let of_nodes = self.0.values().flatten().map(|leg| bytes(&leg.nodes));
        self.0.values().map(bytes).chain(of_nodes).sum()
    }

    fn from(&self, node: Node) -> impl Iterator<Item = &Leg> {
        self.0.get(&node).map_or(&[][..], Vec::as_slice).iter()
    }
}

impl Graph for Legs {
    fn steps(&self, node: Node) -> impl Iterator<Item = (Node, Counts)> {
        self.from(node).map(|leg| (leg.end, leg.counts))
    }

    fn nodes_of_step(&self, from: Node, to: Node, added: Counts) -> impl Iterator<Item = Node> {
        let leg = self.from(from).find(|leg| (leg.end, leg.counts) == (to, added));
        leg.expect("it is one of the steps").nodes.iter().copied()
    }
}

/// A leg for each label that the beam has kept at a hub, its source apart. Its quota is charged.
fn legs_of(beam: &mut Beam, network: &Network) -> Result<Vec<Leg>, Stop> {
    let (mut legs, mut quota) = (Vec::new(), beam.quota);
    for (index, label) in beam.labels().iter().enumerate().skip(1) {
        if is_hub(network, label.node) {
            let mut nodes = quota.with_capacity(beam.trace(index).count())?;
            nodes.extend(beam.trace(index).map(|label| label.node));
            quota.push(&mut legs, Leg { end: label.node, counts: label.counts, nodes })?;
        }
    }
    beam.quota = quota;
    Ok(legs)
}

fn is_hub(network: &Network, node: Node) -> bool {
    node == network.start
        || node == network.goal
        || network.members(node).len() >= HUB_SIZE as usize
}

fn is_source(network: &Network, node: Node) -> bool {
    is_hub(network, node) && node != network.goal
}

fn sources(network: &Network) -> impl Iterator<Item = Node> {
    (0..network.len() as Node).filter(|&node| is_source(network, node))
}

/// The network, with no way on from any hub but `source`.
struct OneLeg<'network> {
    network: &'network Network<'network>,
    source: Node,
}

impl Graph for OneLeg<'_> {
    fn steps(&self, node: Node) -> impl Iterator<Item = (Node, Counts)> {
        let goes_on = node == self.source || !is_hub(self.network, node);
        self.network.steps(node).take_while(move |_| goes_on)
    }

    fn nodes_of_step(&self, from: Node, to: Node, added: Counts) -> impl Iterator<Item = Node> {
        self.network.nodes_of_step(from, to, added)
    }
}
