//! Each stage of the solver by itself, for the unit tests and the fuzz targets.
//!
//! An `assert_` function holds a bit-twiddling stage to its plain twin, which is far quicker than
//! checking a whole search. The others force a garden through a stage that it would seldom reach,
//! and leave it to the caller to judge the result.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Cell, Direction, Grid};

use crate::Garden;
pub use crate::judge_sized::stages::*;
pub use crate::search::stages::*;

/// One or zero for each facing, for a step onto `plot`.
pub(crate) fn plain_orbit(garden: &Garden, plot: Cell) -> [u32; 4] {
    garden.orbit(plot).map(|turned| garden.has_rose(turned).into())
}

/// The square ring around the plinth that `plot` is on.
pub(crate) fn plain_ring(garden: &Garden, plot: Cell) -> usize {
    plot.row.abs_diff(garden.centre().row).max(plot.col.abs_diff(garden.centre().col))
}

/// Dijkstra's algorithm: the least cost of a walk from a start to each plot, both ends included.
///
/// A plot without a cost cannot be entered.
pub(crate) fn plain_distances(
    costs: &Grid<Option<u32>>,
    is_start: impl Fn(Cell) -> bool,
) -> Grid<Option<u32>> {
    let size = costs.size();
    let mut distances = Grid::from_fn(size, |_| None);
    let entered = |plot, before: u32| Some(Reverse((before + costs[plot]?, size.index(plot))));
    let starts = size.cells().filter(|&plot| is_start(plot));
    let mut queue: BinaryHeap<_> = starts.filter_map(|plot| entered(plot, 0)).collect();
    while let Some(Reverse((distance, index))) = queue.pop() {
        let plot = size.cell(index);
        if distances[plot].is_none() {
            distances[plot] = Some(distance);
            let neighbours = Direction::ALL.into_iter().filter_map(|way| size.step(plot, way));
            let unsettled = neighbours.filter(|&next| distances[next].is_none());
            queue.extend(unsettled.filter_map(|next| entered(next, distance)));
        }
    }
    distances
}
