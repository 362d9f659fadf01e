//! From a garden to its first network.
//!
//! Two reductions keep an optimal path. Within a connected region that is free under every facing,
//! all walks cost nothing, so the region is one node. And a path turned by a quarter has the same
//! four counts in another order, so it is enough to leave by the top side.

use std::collections::VecDeque;

use grid_core::{Cell, Direction, Grid};

use super::network::{ABSENT, Id, Network, Node, Offset};
use super::orbit::Orbit;
use crate::Garden;

/// The network of the plots that `admits` accepts and that can be reached from the plinth.
///
/// Nodes are numbered as a breadth-first search meets them, which keeps neighbours close in memory.
pub(super) fn network(garden: &Garden, capacity: usize, admits: impl Fn(Cell) -> bool) -> Network {
    let centre = garden.centre();
    let mut survey = Survey {
        garden,
        admits,
        ids: Grid::from_values(garden.size(), vec![0; garden.size().area()]).expect("one a plot"),
        waiting: VecDeque::new(),
        count: 0,
    };
    let mut network = Network::with_capacity(capacity, survey.id(centre), centre.row as u16);
    let mut neighbours = Vec::new();
    while let Some(Region { orbit, outermost, rim }) = survey.waiting.pop_front() {
        let node = Node { offset: Offset::new(outermost, centre), last_gate: 0, orbit };
        if orbit == Orbit::FREE {
            neighbours.clear();
            neighbours.extend(rim.into_iter().map(|plot| survey.id(plot)));
            neighbours.sort_unstable();
            neighbours.dedup();
            network.push(node, neighbours.iter().copied());
        } else {
            let step = |direction| garden.size().step(outermost, direction);
            network.push(node, Direction::ALL.map(|d| step(d).map_or(ABSENT, |n| survey.id(n))));
        }
    }
    network
}

/// A node that has a number, but whose neighbours may not have theirs yet.
struct Region {
    orbit: Orbit,
    outermost: Cell,
    /// The plots with roses around a free region.
    rim: Vec<Cell>,
}

struct Survey<'garden, Admits> {
    garden: &'garden Garden,
    admits: Admits,
    /// One more than the node of each plot, so that untouched memory means "not met yet".
    ids: Grid<Id>,
    waiting: VecDeque<Region>,
    count: Id,
}

impl<Admits: Fn(Cell) -> bool> Survey<'_, Admits> {
    /// The node of `plot`, which is made if this is the first time that it is met.
    #[inline]
    fn id(&mut self, plot: Cell) -> Id {
        if self.ids[plot] == 0 && self.is_in_play(plot) {
            self.count += 1;
            self.ids[plot] = self.count;
            let region = match Orbit::at(self.garden, plot) {
                Orbit::FREE => self.flood(plot),
                orbit => Region { orbit, outermost: plot, rim: Vec::new() },
            };
            self.waiting.push_back(region);
        }
        self.ids[plot].wrapping_sub(1)
    }

    /// A path ends at its first plot on the border, so the other three sides are not needed.
    fn is_in_play(&self, plot: Cell) -> bool {
        let inner = 1..self.garden.side() - 1;
        (plot.row == 0 || inner.contains(&plot.row) && inner.contains(&plot.col))
            && (self.admits)(plot)
    }

    /// Gives the number of `start` to its whole free region.
    fn flood(&mut self, start: Cell) -> Region {
        let garden = self.garden;
        let ring = |plot| Offset::new(plot, garden.centre()).ring();
        let mut region = Region { orbit: Orbit::FREE, outermost: start, rim: Vec::new() };
        let mut pending = VecDeque::from([start]);
        while let Some(plot) = pending.pop_front() {
            if ring(plot) > ring(region.outermost) {
                region.outermost = plot;
            }
            for next in Direction::ALL.into_iter().filter_map(|d| garden.size().step(plot, d)) {
                if self.ids[next] == self.count || !self.is_in_play(next) {
                    continue;
                }
                if Orbit::at(garden, next) == Orbit::FREE {
                    self.ids[next] = self.count;
                    pending.push_back(next);
                } else {
                    region.rim.push(next);
                }
            }
        }
        region
    }
}
