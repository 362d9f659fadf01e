//! Splitting a search in two by where the path first reaches a ring.
//!
//! A weighted bound is as good as the best *blend* of routes. Routes on opposite sides of a
//! lopsided garden blend into something far better than any real path, and then the bound is weak.
//! A gate separates them. Every path first reaches a ring at exactly one plot, and that plot is
//! nearer to one of two given points, so a pair of gates divides the paths between them.
//!
//! A path may cross the ring again later, anywhere. So the region gets two copies of the inside of
//! the ring: one for before the gate, whose only way out is the gate, and one for after it. The
//! second is soon pruned, since going back costs roses.

use grid_core::Stop;

use super::{AREA, Offset, PlotState, Region, Route, Tile};
use crate::proof::Step;
use crate::search::quota::Quota;

/// The paths that first reach `ring` nearer to `near` than to `far`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    ring: u16,
    near: Offset,
    far: Offset,
    takes_ties: bool,
}

impl Gate {
    pub(crate) fn pair(ring: u16, one: Offset, other: Offset) -> [Self; 2] {
        [
            Self { ring, near: one, far: other, takes_ties: true },
            Self { ring, near: other, far: one, takes_ties: false },
        ]
    }

    fn is_open_at(self, offset: Offset) -> bool {
        let (near, far) = (offset.distance_squared(self.near), offset.distance_squared(self.far));
        near < far || near == far && self.takes_ties
    }

    pub(crate) fn admits(self, route: &Route) -> bool {
        self.is_open_at(route.crossing(self.ring))
    }

    /// The step of a proof that divides the paths between this gate, which takes the ties, and the
    /// other of its pair.
    pub(crate) fn split(self, halves: Vec<Vec<Step>>) -> Step {
        let places = [self.near, self.far].map(|place| [place.down, place.right]);
        Step::Split { ring: self.ring, places, halves }
    }

    /// The region of the paths through this gate.
    ///
    /// Only one layer changes: that in which paths first reach the ring. It is cut off there, and a
    /// copy of it becomes the next layer. No copy is needed if that layer ended at the ring
    /// already, at the border or at another gate.
    pub(crate) fn apply(self, region: &Region, quota: Quota) -> Result<Region, Stop> {
        let (radius, mut layers) = (region.radius(), region.layers().to_vec());
        let next = layers.partition_point(|&ring| ring < self.ring);
        let is_new_layer = self.ring < radius && layers.get(next) != Some(&self.ring);
        let cut_layer = layers[next - 1];
        if is_new_layer {
            layers.insert(next, self.ring);
        }

        let tiles = region.contents().skip(1);
        let inner = tiles.clone().filter(|(tile, _)| tile.layer < cut_layer);
        let cut = tiles.clone().filter(|(tile, _)| tile.layer == cut_layer);
        let outer = tiles.clone().filter(|(tile, _)| tile.layer > cut_layer);
        let within_ring = cut.clone().filter(|(tile, _)| *tile.rings(radius).start() <= self.ring);
        let copied = cut.filter(|_| is_new_layer);
        let capacity = inner.clone().count()
            + within_ring.clone().count()
            + copied.clone().count()
            + outer.clone().count();

        let before = within_ring.map(|(tile, states)| (tile, self.before(tile, states, radius)));
        let after = copied.map(|(tile, states)| {
            (Tile { layer: self.ring, ..tile }, self.after(tile, states, radius))
        });
        let unchanged = |(tile, states): (Tile, &[PlotState; AREA])| (tile, *states);
        let contents = inner.map(unchanged).chain(before).chain(after).chain(outer.map(unchanged));
        Region::new(radius, layers, capacity, contents, quota)
    }

    /// What a path that has yet to pass the gate can use of a tile.
    fn before(self, tile: Tile, states: &[PlotState; AREA], radius: u16) -> [PlotState; AREA] {
        self.edit_if_on_ring(tile, states, radius, |plot, state| match plot.ring() {
            ring if ring < self.ring => state,
            ring if ring == self.ring && self.is_open_at(plot) => state.on_gate(),
            _ => PlotState::ABSENT,
        })
    }

    /// What a path that has passed the gate can use of a tile: all of it.
    fn after(self, tile: Tile, states: &[PlotState; AREA], radius: u16) -> [PlotState; AREA] {
        let mark = |plot: Offset, state: PlotState| {
            if plot.ring() == self.ring { state.on_gate() } else { state }
        };
        self.edit_if_on_ring(tile, states, radius, mark)
    }

    fn edit_if_on_ring(
        self,
        tile: Tile,
        states: &[PlotState; AREA],
        radius: u16,
        edit: impl Fn(Offset, PlotState) -> PlotState,
    ) -> [PlotState; AREA] {
        if !tile.rings(radius).contains(&self.ring) {
            return *states;
        }
        std::array::from_fn(|index| edit(tile.plot(index, radius), states[index]))
    }
}
