//! The [stages](crate::stages) of the search for a garden of any size.

mod twins;

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Budget, Limits, Outcome, Solution};

use super::flood::beam::Beam;
use super::flood::estimates::Estimates;
use super::flood::legs::Legs;
use super::flood::network::{Graph, Heading, Network};
use super::flood::settle_densely;
use super::incumbent::Incumbent;
use super::quota::Quota;
use super::region::{Gate, Offset, Orbit, Region, Route};
use super::solve_with_effort;
pub use super::split::stages::{floods, splits};
use super::weigh::{Ways, Weights};
use crate::Garden;
use crate::proof::{Place, Step};
pub use twins::{assert_counts_match_plain, assert_distances_match_plain};

static NEVER: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// A search steers by its count of work, so two that run at once must not share one.
    static AMPLE: Quota<'static> = {
        let budget = Budget::new(Limits::default().with_threads(NonZeroUsize::MIN), &NEVER);
        Quota::new(Box::leak(Box::new(budget)), Box::leak(Box::default()))
    };
}

/// The whole search and its proof. The less `effort` a flood may spend, the more it splits.
pub fn search(garden: &Garden, effort: u64, limits: Limits) -> (Outcome, Option<Vec<Step>>) {
    let found = solve_with_effort(garden, &Budget::new(limits, &NEVER), effort, &mut |_| {});
    let proof = found.report.outcome.optimum().map(|optimum| found.transcript.proof(optimum));
    (found.report.outcome, proof)
}

/// What one beam of `width` proves, given a `limit` that is no less than the optimum.
pub fn beam(garden: &Garden, limit: u32, width: usize) -> Bounds {
    let (upper, dropped) = with_beam(&whole(garden), limit, |network, beam| {
        run_beam(network, network, beam, limit, width)
    });
    let lower = upper.into_iter().chain(dropped).min();
    Bounds { lower: lower.expect("the beam neither found nor dropped the best path"), upper }
}

/// The cost of the best way out within `limit` that is put together from legs.
pub fn legs(garden: &Garden, limit: u32) -> Option<u32> {
    with_beam(&whole(garden), limit, |network, beam| {
        // A search for legs may give up for lack of work, but must then say so.
        let mut works = std::iter::successors(Some(100), |work| Some(2 * work));
        let legs = works
            .find_map(|work| Legs::find(network, beam.estimates, limit, work, ample()).unwrap())?;
        run_beam(network, &legs, beam, limit, usize::MAX).0
    })
}

/// The best way out within `limit`, which is below the radius, by the dense search over legs.
///
/// No way out may be free of roses.
pub fn dense(garden: &Garden, limit: u32) -> Option<Solution> {
    with_beam(&whole(garden), limit, |network, beam| {
        let legs = Legs::find(network, beam.estimates, limit, u64::MAX / 4, ample()).unwrap()?;
        let mut best =
            Incumbent::new(Route::straight(network.region.radius(), |_| Orbit::from_bits(u8::MAX)));
        let lower = settle_densely(network, &legs, limit, u64::MAX, &mut best, ample()).unwrap();
        assert_eq!(lower, Some(best.cost().min(limit + 1)), "the bound, for a limit of {limit}");
        (best.cost() <= limit).then(|| best.route().solution())
    })
}

/// The cost of the best way out within `limit`, behind any combination of some pairs of gates.
///
/// A pair is given by its ring and places, as in a [split](Step::Split).
pub fn gates(garden: &Garden, limit: u32, pairs: &[(u16, [Place; 2])]) -> Option<u32> {
    best_behind(&whole(garden), limit, pairs)
}

fn best_behind(region: &Region, limit: u32, pairs: &[(u16, [Place; 2])]) -> Option<u32> {
    let Some((&(ring, places), rest)) = pairs.split_first() else { return best_in(region, limit) };
    if !(1..=region.radius()).contains(&ring) {
        return best_behind(region, limit, rest);
    }
    let [one, other] = places.map(|[down, right]| Offset { down, right });
    let pair = Gate::pair(ring, one, other);
    let costs = pair.into_iter().enumerate().filter_map(|(index, gate)| {
        let behind = gate.apply(region, ample()).unwrap();
        let ways =
            Ways::from_exits(&behind, Weights::EQUAL, limit * Weights::ROSE, ample()).unwrap();
        let route = ways.cheapest_route(ample()).unwrap()?;
        let is_on_its_side = gate.admits(&route) && !pair[1 - index].admits(&route);
        assert!(is_on_its_side, "a route behind {gate:?} does not pass that gate alone");
        best_behind(&behind, limit, rest)
    });
    costs.min()
}

/// The cost of the best way out of `region` within `limit`, by a beam that drops nothing.
fn best_in(region: &Region, limit: u32) -> Option<u32> {
    region.plinth()?;
    let (found, dropped) = with_beam(region, limit, |network, beam| {
        run_beam(network, network, beam, limit, usize::MAX)
    });
    assert_eq!(dropped, None, "a beam of any width drops a path");
    found
}

/// The cost of the best way out that a beam finds, and the least bound that it drops, in roses.
pub(super) fn run_beam(
    network: &Network,
    graph: &impl Graph,
    beam: &mut Beam,
    limit: u32,
    width: usize,
) -> (Option<u32>, Option<u32>) {
    let dropped = beam.search(graph, network.start, limit, width, u64::MAX).unwrap();
    let at_goal = beam.labels().iter().filter(|label| label.node == network.goal);
    let found = at_goal.map(|label| label.counts.worst()).min();
    (found, dropped.map(|bound| bound.div_ceil(Weights::ROSE)))
}

fn with_beam<T>(region: &Region, limit: u32, run: impl FnOnce(&Network, &mut Beam) -> T) -> T {
    let network = Network::new(region, Heading::Outwards, ample()).unwrap();
    let leaning = Weights::EQUAL.towards([1.0, 0.0, 0.0, 0.0], 0.5);
    let estimates =
        Estimates::new(&network, &[Weights::EQUAL, leaning], limit * Weights::ROSE, ample());
    run(&network, &mut Beam::new(network.len(), &estimates.unwrap(), ample()).unwrap())
}

pub(super) fn whole(garden: &Garden) -> Region {
    Region::whole(garden, ample()).unwrap()
}

pub(super) fn ample() -> Quota<'static> {
    AMPLE.with(|&quota| quota)
}
