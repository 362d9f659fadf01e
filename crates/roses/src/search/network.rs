//! The part of a garden that is still in play, as a graph.
//!
//! Every walk from the plinth to an exit is a way out of the garden with the same counts. Ruling
//! plots out makes a smaller network, so later work costs only as much as what is left.

use grid_core::Cell;

use super::orbit::Orbit;

/// A node's number in its network.
pub(super) type Id = u32;

/// Stands for a node that a network lacks.
pub(super) const ABSENT: Id = Id::MAX;

/// A plot, by its offset from the plinth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offset {
    pub(super) down: i16,
    pub(super) right: i16,
}

impl Offset {
    pub(super) fn new(plot: Cell, centre: Cell) -> Self {
        Self {
            down: plot.row as i16 - centre.row as i16,
            right: plot.col as i16 - centre.col as i16,
        }
    }

    pub(super) fn plot(self, centre: Cell) -> Cell {
        let moved = |from: usize, by: i16| from.wrapping_add_signed(by.into());
        Cell::new(moved(centre.row, self.down), moved(centre.col, self.right))
    }

    /// The square ring around the plinth that the plot is on.
    pub(super) fn ring(self) -> u16 {
        self.down.unsigned_abs().max(self.right.unsigned_abs())
    }

    pub(super) fn distance_squared(self, other: Self) -> i32 {
        i32::from(self.down - other.down).pow(2) + i32::from(self.right - other.right).pow(2)
    }
}

/// A plot with roses, or a whole connected region without any.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The plot, or an outermost plot of the region.
    pub(super) offset: Offset,
    /// The ring of the outermost [gate](super::gate) between the plinth and this node, or zero.
    pub(super) last_gate: u16,
    pub(super) orbit: Orbit,
}

/// An undirected graph in which no two free nodes are neighbours.
pub(super) struct Network {
    pub(super) nodes: Vec<Node>,
    /// Node `id` has the neighbours `edges[starts[id]..starts[id + 1]]`.
    starts: Vec<u32>,
    edges: Vec<Id>,
    pub(super) plinth: Id,
    pub(super) exits: Vec<Id>,
    /// The ring that the exits are on.
    pub(super) radius: u16,
}

impl Network {
    /// A network to which about `nodes` nodes will be [pushed](Self::push).
    pub(super) fn with_capacity(nodes: usize, plinth: Id, radius: u16) -> Self {
        let mut starts = Vec::with_capacity(nodes + 1);
        starts.push(0);
        let edges = Vec::with_capacity(4 * nodes);
        Self { nodes: Vec::with_capacity(nodes), starts, edges, plinth, exits: Vec::new(), radius }
    }

    /// Adds the next node. Neighbours that are [`ABSENT`] are skipped.
    #[inline]
    pub(super) fn push(&mut self, node: Node, neighbours: impl IntoIterator<Item = Id>) {
        if node.offset.ring() == self.radius {
            self.exits.push(self.nodes.len() as Id);
        }
        self.nodes.push(node);
        self.edges.extend(neighbours.into_iter().filter(|&id| id != ABSENT));
        self.starts.push(self.edges.len() as u32);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.starts) + size_of_val(&*self.edges)
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(super) fn node(&self, id: Id) -> Node {
        self.nodes[id as usize]
    }

    #[inline]
    pub(super) fn neighbours(&self, id: Id) -> &[Id] {
        &self.edges[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }

    /// The network of the nodes that `keep` accepts, in the same order. It must accept the plinth.
    pub(super) fn restricted(&self, keep: impl Fn(Id) -> bool) -> Self {
        let (new_ids, kept) = self.renumber(0, keep);
        let mut network = Self::with_capacity(kept, new_ids[self.plinth as usize], self.radius);
        for id in present(&new_ids) {
            network.push(self.node(id), self.neighbours(id).iter().map(|&n| new_ids[n as usize]));
        }
        network
    }

    /// Numbers the nodes that `keep` accepts from `first` up, and says where the numbers end.
    pub(super) fn renumber(&self, first: usize, keep: impl Fn(Id) -> bool) -> (Vec<Id>, usize) {
        let mut next = first;
        let new_id = |id| {
            let kept = keep(id);
            next += usize::from(kept);
            if kept { next as Id - 1 } else { ABSENT }
        };
        ((0..self.len() as Id).map(new_id).collect(), next)
    }
}

/// The old numbers of the nodes that [`Network::renumber`] kept.
pub(super) fn present(new_ids: &[Id]) -> impl Iterator<Item = Id> {
    (0..).zip(new_ids).filter(|&(_, &new)| new != ABSENT).map(|(old, _)| old)
}
