//! Where to split a branch. Any gates are right, but only those that are costly to get round help.

use std::array;

use crate::search::region::{Gate, Route};

/// The number of rings, evenly spaced up to the border, on which a gate can stand.
const CANDIDATE_RINGS: u32 = 32;

/// The rings that count as near a gate, on each side, as a share of them all.
const NEARBY: f64 = 0.09;

/// Gates with this score stand between routes that are far apart. A flood would be drawn towards
/// their blend, which is no path, so the branch is split without one.
pub(super) const FAR_APART: f64 = 0.025;

/// Within a wall, routes with a lower score differ by stray roses, which only a wider flood settles.
const ALMOST_TOGETHER: f64 = 0.01;

/// The most [`favour`] that a ring gets. An average one gets 1.
const MOST_FAVOUR: f64 = 4.0;

/// The pair of gates that best separates a blend of routes, and its score. `None` if none would help.
///
/// The score is roughly the angle between two routes, times the lesser of their shares and the ring's
/// [`favour`]. Near the plinth it is cheap to pass a gate and go the other way, so that is discounted.
pub(super) fn gates(
    blend: &[(&Route, f64)],
    radius: u16,
    is_weak: bool,
) -> Option<([Gate; 2], f64)> {
    let mut best = (if is_weak { ALMOST_TOGETHER } else { 0.0 }, None);
    for step in 1..=CANDIDATE_RINGS {
        let ring = (step * u32::from(radius)).div_ceil(CANDIDATE_RINGS) as u16;
        for (index, &(one, share)) in blend.iter().enumerate() {
            for &(other, other_share) in &blend[..index] {
                let (near, far) = (one.crossing(ring), other.crossing(ring));
                let distance = f64::from(near.distance_squared(far)).sqrt();
                let angle = distance / (f64::from(ring) + f64::from(radius) / 2.0);
                let score =
                    angle * share.min(other_share) * favour([one, other], ring, radius, is_weak);
                if score > best.0 {
                    best = (score, Some(Gate::pair(ring, near, far)));
                }
            }
        }
    }
    best.1.map(|gates| (gates, best.0))
}

/// On a lawn a path walks round a gate for free, so a gate belongs where the counts of the routes are
/// drawing apart, both inside and outside it. The border is as good, as no path comes back from there.
///
/// A weak bound is the sign of a thick wall with lawns on both sides. Two thirds of the way through
/// it, neither going back nor going on makes a cheap way round, so the favour peaks there.
fn favour(routes: [&Route; 2], ring: u16, radius: u16, is_weak: bool) -> f64 {
    let rings = (f64::from(radius) * NEARBY).ceil() as u16;
    let [inside, here, outside] =
        [ring.saturating_sub(rings), ring, ring + rings].map(|it| parted_by(routes, it));
    let pace = ((here - inside).min(outside - here) / NEARBY).clamp(0.0, MOST_FAVOUR);
    match is_weak {
        true => pace * 8.0 * here * here * (1.0 - here),
        false if ring == radius => MOST_FAVOUR,
        false => pace,
    }
}

/// How much of the final difference between the counts of two routes has arisen by `ring`, from 0 to 1.
fn parted_by(routes: [&Route; 2], ring: u16) -> f64 {
    let difference_at = |ring| -> [f64; 4] {
        let [one, other] = routes.map(|route| route.counts_at(ring).map(f64::from));
        array::from_fn(|facing| one[facing] - other[facing])
    };
    let last = difference_at(u16::MAX);
    let along_last = |difference: [f64; 4]| (0..4).map(|it| difference[it] * last[it]).sum::<f64>();
    along_last(difference_at(ring)) / along_last(last).max(1.0)
}
