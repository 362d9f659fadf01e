//! A region as a graph, in which each connected patch of free plots is one node.
//!
//! All walks within such a patch cost nothing. Dijkstra's algorithm crosses it once, but a search
//! over labels would cross it again with every label.

use std::mem::replace;

use grid_core::{Allocate, Stop};

use super::counts::Counts;
use super::lists::Lists;
use crate::search::quota::{Quota, bytes};
use crate::search::region::{AREA, Id, Orbit, Region};

/// A node's number in its network.
pub(crate) type Node = u32;

/// The ground outside, and every free patch with an exit.
pub(crate) const OUTSIDE: Node = 0;

/// Stands for a plot that is in no node.
const NO_NODE: Node = Node::MAX;

/// The nodes between two looks at the clock.
const NODES_PER_CHECK: usize = 1 << 14;

/// Work on fewer nodes is over too soon to pay for a thread.
const NODES_FOR_TWO_THREADS: usize = 10_000;

/// Each of two jobs holds a number for each plot and for each node, and a little more.
const BYTES_PER_PLOT_FOR_TWO_THREADS: usize = 20;

/// The way in which a search follows the paths.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Heading {
    Outwards,
    Inwards,
}

/// What a search over labels moves through.
pub(crate) trait Graph {
    /// Each node that one step leads to from `node`, with the roses that the step tramples.
    fn steps(&self, node: Node) -> impl Iterator<Item = (Node, Counts)>;

    /// The nodes of the network that one of those steps enters.
    fn nodes_of_step(&self, from: Node, to: Node, added: Counts) -> impl Iterator<Item = Node>;
}

pub(crate) struct Network<'region> {
    pub(crate) region: &'region Region,
    /// Where a search starts and ends. One is the plinth's node, and the other is [`OUTSIDE`].
    pub(crate) start: Node,
    pub(crate) goal: Node,
    /// The plots of each node: a free patch, or a plot with roses and its twin.
    members: Lists<Id>,
    /// The goal has none, since a search ends there.
    neighbours: Lists<Node>,
    orbits: Vec<Orbit>,
}

impl<'region> Network<'region> {
    /// The network of a region that has a plinth.
    pub(crate) fn new(
        region: &'region Region,
        heading: Heading,
        mut quota: Quota,
    ) -> Result<Self, Stop> {
        let mut nodes = quota.filled(region.states().len(), NO_NODE)?;
        let mut members = Lists::with_capacity(region.plots(), &mut quota)?;
        let mut orbits = quota.filled(1, Orbit::FREE)?;
        for exit in region.exits().filter(|&exit| region.orbit(exit) == Orbit::FREE) {
            gather(region, exit, OUTSIDE, &mut nodes, &mut members.items);
        }
        members.close_list(&mut quota)?;
        for (id, state) in (0..).zip(region.states()) {
            if state.is_present() && nodes[id as usize] == NO_NODE {
                gather(region, id, orbits.len() as Node, &mut nodes, &mut members.items);
                members.close_list(&mut quota)?;
                quota.push(&mut orbits, state.orbit())?;
                if orbits.len() % NODES_PER_CHECK == 0 {
                    quota.check_clock()?;
                }
            }
        }
        let plinth = nodes[region.plinth().expect("the region has a way out") as usize];

        let (start, goal) = match heading {
            Heading::Outwards => (plinth, OUTSIDE),
            Heading::Inwards => (OUTSIDE, plinth),
        };
        let mut is_exit = quota.filled(orbits.len(), false)?;
        region.exits().for_each(|exit| is_exit[nodes[exit as usize] as usize] = true);

        let mut neighbours = Lists::with_capacity(0, &mut quota)?;
        let mut last_listed_by = quota.filled(orbits.len(), NO_NODE)?;
        for node in 0..orbits.len() as Node {
            last_listed_by[node as usize] = node;
            let mut list = |next: Node| {
                let is_new =
                    next != NO_NODE && replace(&mut last_listed_by[next as usize], node) != node;
                if is_new { neighbours.push(next, &mut quota) } else { Ok(()) }
            };
            if goal == OUTSIDE && is_exit[node as usize] {
                list(OUTSIDE)?;
            } else if node != goal {
                let mut beside = members.get(node).iter().flat_map(|&id| region.neighbours(id));
                beside.try_for_each(|id| list(nodes[id as usize]))?;
            }
            if node == OUTSIDE && start == OUTSIDE {
                region.exits().try_for_each(|exit| list(nodes[exit as usize]))?;
            }
            neighbours.close_list(&mut quota)?;
            if (node as usize).is_multiple_of(NODES_PER_CHECK) {
                quota.check_clock()?;
            }
        }
        quota.spend(region.plots())?;
        Ok(Self { region, start, goal, members, neighbours, orbits })
    }

    pub(crate) fn len(&self) -> usize {
        self.orbits.len()
    }

    /// Whether work on it is long enough to pay for a thread, and two such jobs fit in memory.
    pub(crate) fn suits_two_threads(&self, quota: Quota) -> Result<bool, Stop> {
        let bytes = self.region.states().len() * BYTES_PER_PLOT_FOR_TWO_THREADS;
        Ok(self.len() >= NODES_FOR_TWO_THREADS && quota.has_room_for(bytes)?)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.members.bytes() + self.neighbours.bytes() + bytes(&self.orbits)
    }

    pub(crate) fn members(&self, node: Node) -> &[Id] {
        self.members.get(node)
    }

    /// The region of the plots of `nodes`.
    pub(crate) fn region_of(&self, nodes: &[Node], mut quota: Quota) -> Result<Region, Stop> {
        let mut kept = quota.filled(self.region.states().len() / AREA, 0)?;
        for &id in nodes.iter().flat_map(|&node| self.members(node)) {
            kept[id as usize / AREA] |= 1 << (id as usize % AREA);
        }
        self.region.restricted(&kept, quota)
    }
}

impl Graph for Network<'_> {
    #[inline]
    fn steps(&self, node: Node) -> impl Iterator<Item = (Node, Counts)> {
        let onto = |&next: &Node| (next, Counts::of(self.orbits[next as usize]));
        self.neighbours.get(node).iter().map(onto)
    }

    fn nodes_of_step(&self, _: Node, to: Node, _: Counts) -> impl Iterator<Item = Node> {
        std::iter::once(to)
    }
}

/// Gives the number `node` to `first` and to the plots that belong with it, and lists them all.
fn gather(region: &Region, first: Id, node: Node, nodes: &mut [Node], members: &mut Vec<Id>) {
    let is_free = |id: &Id| {
        let state = region.states()[*id as usize];
        state.is_present() && state.orbit() == Orbit::FREE
    };
    let mut visited = members.len();
    let mut join = |id: Id, members: &mut Vec<Id>| {
        if replace(&mut nodes[id as usize], node) == NO_NODE {
            members.push(id);
        }
    };
    join(first, members);
    while let Some(&id) = members.get(visited) {
        visited += 1;
        if is_free(&id) {
            region.neighbours(id).into_iter().filter(is_free).for_each(|next| join(next, members));
        }
        region.twin(id).into_iter().for_each(|twin| join(twin, members));
    }
}
