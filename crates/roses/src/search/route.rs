//! A way out as a list of nodes, and the moves that follow it.

use std::collections::VecDeque;

use grid_core::{Cell, Direction, Grid, Solution};

use super::network::{Id, Network, Offset};
use super::orbit::Orbit;
use crate::{Garden, Trampled};

/// A walk through a network from the plinth to an exit. It outlives the network.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) stops: Vec<Offset>,
    pub(super) trampled: Trampled,
}

impl Route {
    pub(super) fn new(network: &Network, ids: impl IntoIterator<Item = Id>) -> Self {
        let nodes = ids.into_iter().map(|id| network.node(id));
        Self::from_stops(nodes.map(|node| (node.offset, node.orbit)))
    }

    /// Straight up from the plinth: a poor route, but one that is known before any search.
    pub(super) fn straight(garden: &Garden) -> Self {
        let centre = garden.centre();
        let plots = (0..=centre.row).rev().map(|row| Cell::new(row, centre.col));
        Self::from_stops(plots.map(|plot| (Offset::new(plot, centre), Orbit::at(garden, plot))))
    }

    fn from_stops(stops: impl Iterator<Item = (Offset, Orbit)>) -> Self {
        let mut route = Self { stops: Vec::new(), trampled: Trampled::default() };
        for (offset, orbit) in stops {
            route.stops.push(offset);
            route.trampled.add(orbit.roses());
        }
        route
    }

    /// The first stop on or outside `ring`.
    pub(super) fn crossing(&self, ring: u16) -> Offset {
        *self.stops.iter().find(|stop| stop.ring() >= ring).expect("a route reaches the border")
    }

    /// The shortest way out over this route's stops and free plots.
    ///
    /// It steps on no rose that the route avoids and on none twice, so it costs no more.
    pub(super) fn solution(&self, garden: &Garden) -> Solution {
        let (size, centre) = (garden.size(), garden.centre());
        let mut marks = Grid::from_values(size, vec![UNSEEN; size.area()]).expect("one a plot");
        self.stops.iter().for_each(|stop| marks[stop.plot(centre)] = ON_ROUTE);
        marks[centre] = ENTERED;
        let mut pending = VecDeque::from([centre]);
        while let Some(plot) = pending.pop_front() {
            for direction in Direction::ALL {
                let Some(next) = size.step(plot, direction) else {
                    let moves = retrace(&marks, centre, plot, direction);
                    let cost = garden.replay(&moves).expect("the last move leaves").worst();
                    return Solution { cost, moves };
                };
                let is_free = || Orbit::at(garden, next) == Orbit::FREE;
                if marks[next] == ON_ROUTE || marks[next] == UNSEEN && is_free() {
                    marks[next] = ENTERED + direction as u8;
                    pending.push_back(next);
                }
            }
        }
        unreachable!("a route's stops are joined by free plots")
    }
}

// The marks are bytes that start at zero, so that the pages far from the route are never touched.
const UNSEEN: u8 = 0;
const ON_ROUTE: u8 = 1;
/// Plus the direction of the step that entered the plot.
const ENTERED: u8 = 2;

fn retrace(marks: &Grid<u8>, centre: Cell, mut plot: Cell, exit: Direction) -> Vec<Direction> {
    let mut moves = vec![exit];
    while plot != centre {
        let direction = Direction::ALL[usize::from(marks[plot] - ENTERED)];
        moves.push(direction);
        plot = marks.size().step(plot, direction.opposite()).expect("the step came from a plot");
    }
    moves.reverse();
    moves
}
