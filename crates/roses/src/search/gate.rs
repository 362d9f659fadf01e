//! Splitting a search in two by where the path first reaches a ring.
//!
//! A weighted bound is as good as the best *blend* of routes. Routes on opposite sides of a
//! lopsided garden blend into something far better than any real path, and then the bound is weak.
//! A gate separates them. Every path first reaches a ring at exactly one node, and that node is
//! nearer to one of two given points, so a gate and its twin divide the paths between them.
//!
//! A path may cross the ring again later, anywhere. So the network gets two copies of the inside
//! of the ring: one for before the gate, whose only way out is the gate, and one for after it. The
//! second is soon pruned, since going back costs roses.

use super::network::{ABSENT, Id, Network, Node, Offset, present};
use super::route::Route;

/// The number of rings, evenly spaced up to the border, on which a gate can stand.
const CANDIDATE_RINGS: u32 = 32;

/// The paths that first reach `ring` nearer to `near` than to `far`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    ring: u16,
    near: Offset,
    far: Offset,
    takes_ties: bool,
}

impl Gate {
    /// The twin gates that best separate a blend of routes, unless those all cross together.
    pub(super) fn separating(blend: &[(&Route, f64)], radius: u16) -> Option<[Self; 2]> {
        let mut best = (0.0, None);
        for step in 1..=CANDIDATE_RINGS {
            let ring = (step * u32::from(radius)).div_ceil(CANDIDATE_RINGS) as u16;
            let crossings: Vec<_> =
                blend.iter().map(|&(route, share)| (route.crossing(ring), share)).collect();
            for (index, &(near, near_share)) in crossings.iter().enumerate() {
                for &(far, far_share) in &crossings[..index] {
                    let score = separation(near, far, ring, radius) * near_share.min(far_share);
                    if score > best.0 {
                        best = (score, Some(Self::twins(ring, near, far)));
                    }
                }
            }
        }
        best.1
    }

    pub(super) fn twins(ring: u16, one: Offset, other: Offset) -> [Self; 2] {
        [
            Self { ring, near: one, far: other, takes_ties: true },
            Self { ring, near: other, far: one, takes_ties: false },
        ]
    }

    fn is_open_at(self, offset: Offset) -> bool {
        let (near, far) = (offset.distance_squared(self.near), offset.distance_squared(self.far));
        offset.ring() >= self.ring && (near < far || near == far && self.takes_ties)
    }

    pub(super) fn admits(self, route: &Route) -> bool {
        self.is_open_at(route.crossing(self.ring))
    }

    /// The network of the paths through this gate. The plinth's node must be inside the ring.
    pub(super) fn apply(self, network: &Network) -> Network {
        let is_inside = |id| network.node(id).offset.ring() < self.ring;
        let is_open = |id| self.is_open_at(network.node(id).offset);
        if self.ring == network.radius {
            // Nothing comes after the border, so no second copy is needed.
            return network.restricted(|id| is_inside(id) || is_open(id));
        }

        // Nodes before an inner gate are before this one, and those after an outer one are after.
        let last_gate = |id| network.node(id).last_gate;
        let rings = network.nodes.iter().map(|node| node.last_gate);
        let inner_gate = rings.filter(|&ring| ring <= self.ring).max().unwrap_or(0);
        let (before, first_after) =
            network.renumber(0, |id| is_inside(id) && last_gate(id) < self.ring);
        let (after, len) = network.renumber(first_after, |id| last_gate(id) >= inner_gate);

        let mut gated =
            Network::with_capacity(len, before[network.plinth as usize], network.radius);
        for id in present(&before) {
            let copy = |&next: &Id| if is_open(next) { &after } else { &before }[next as usize];
            gated.push(network.node(id), network.neighbours(id).iter().map(copy));
        }
        for id in present(&after) {
            let node = Node { last_gate: last_gate(id).max(self.ring), ..network.node(id) };
            let at_gate = is_open(id);
            let back = |next: Id| if at_gate { before[next as usize] } else { ABSENT };
            let copies = |&next: &Id| [after[next as usize], back(next)];
            gated.push(node, network.neighbours(id).iter().flat_map(copies));
        }
        gated
    }
}

/// How much a gate on `ring` between two crossings is likely to help: roughly the angle between
/// them. Near the plinth it is cheap to pass a gate and go the other way after all, so that is
/// discounted. A gate on the border needs no second copy, so that is favoured.
fn separation(one: Offset, other: Offset, ring: u16, radius: u16) -> f64 {
    let distance = f64::from(one.distance_squared(other)).sqrt();
    let favour = if ring == radius { 2.0 } else { 1.0 };
    favour * distance / (f64::from(ring) + f64::from(radius) / 2.0)
}
