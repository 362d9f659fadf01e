//! Paths put together from legs between hubs: the large free patches, the plinth and the exits.
//!
//! Where rose-free rings cut a garden into bands, every label on one ring crosses the next band in
//! the same few ways. A plain search finds those ways again for each label, on every plot of the
//! band. Finding them once leaves a graph with a node for each ring.
//!
//! Any path falls into legs at the hubs that it meets, and a leg can be swapped for one between the
//! same hubs that is no worse under any facing. So the undominated legs are enough.

use grid_core::Stop;

use super::beam::Beam;
use super::counts::Counts;
use super::lists::Lists;
use super::network::{Graph, Network, Node};

/// A free patch of at least this many plots is a hub.
pub(crate) const HUB_SIZE: u32 = 16;

/// With fewer hubs, the bands are too few for legs to help.
const FEWEST_HUBS: usize = 5;

pub(crate) struct Legs {
    /// The legs from each node: where each ends, what it tramples, and its number.
    from: Lists<(Node, Counts, u32)>,
    /// The nodes of each leg, by its number.
    nodes: Lists<Node>,
}

impl Legs {
    /// Behind a gate they are not tried, as the gate already settles where a path changes sector.
    pub(crate) fn may_help(network: &Network) -> bool {
        network.region.layers().len() == 1 && sources(network).count() >= FEWEST_HUBS
    }

    /// Every undominated leg of a path within `limit`, if it takes about `work` or less to find
    /// them. The beam's quota is charged for them.
    pub(crate) fn find(
        network: &Network,
        beam: &mut Beam,
        limit: u32,
        work: u64,
    ) -> Result<Option<Self>, Stop> {
        // Each hub gets a share of the work by its size, so a hopeless attempt ends at the first.
        let size = |source| network.members(source).len().max(HUB_SIZE as usize) as u64;
        let work_per_plot = work / sources(network).map(size).sum::<u64>();
        let mut give_up_at = beam.quota.work() + work / 16;
        let mut legs = Self {
            from: Lists::with_capacity(0, &mut beam.quota)?,
            nodes: Lists::with_capacity(0, &mut beam.quota)?,
        };
        for source in 0..network.len() as Node {
            if is_source(network, source) {
                give_up_at += work_per_plot * size(source);
                let one_leg = OneLeg { network, source };
                if beam.search(&one_leg, source, limit, usize::MAX, give_up_at)?.is_some() {
                    return Ok(None);
                }
                legs.add(network, beam)?;
            }
            legs.from.close_list(&mut beam.quota)?;
        }
        Ok(Some(legs))
    }

    /// Adds a leg for each label that the beam has kept at a hub, its source apart.
    fn add(&mut self, network: &Network, beam: &mut Beam) -> Result<(), Stop> {
        let mut quota = beam.quota;
        for (index, label) in beam.labels().iter().enumerate().skip(1) {
            if is_hub(network, label.node) {
                let number = self.from.items.len() as u32;
                self.from.push((label.node, label.counts, number), &mut quota)?;
                beam.trace(index).try_for_each(|label| self.nodes.push(label.node, &mut quota))?;
                self.nodes.close_list(&mut quota)?;
            }
        }
        beam.quota = quota;
        Ok(())
    }
}

impl Graph for Legs {
    fn steps(&self, node: Node) -> impl Iterator<Item = (Node, Counts)> {
        self.from.get(node).iter().map(|&(end, counts, _)| (end, counts))
    }

    fn nodes_of_step(&self, from: Node, to: Node, added: Counts) -> impl Iterator<Item = Node> {
        let leg = self.from.get(from).iter().find(|leg| (leg.0, leg.1) == (to, added));
        self.nodes.get(leg.expect("it is one of the steps").2).iter().copied()
    }
}

fn is_hub(network: &Network, node: Node) -> bool {
    node == network.plinth
        || network.is_exit(node)
        || network.members(node).len() >= HUB_SIZE as usize
}

fn is_source(network: &Network, node: Node) -> bool {
    is_hub(network, node) && !network.is_exit(node)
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
