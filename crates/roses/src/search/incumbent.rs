//! The best route known, which sets the limit for the rest of the search.

use std::sync::Arc;

use grid_core::Reporter;

use super::region::{Orbit, Route};
use super::weigh::Weights;
use crate::Garden;

#[derive(Clone)]
pub(super) struct Incumbent(Arc<Route>);

impl Incumbent {
    pub(super) fn new(route: Route) -> Self {
        Self(Arc::new(route))
    }

    /// The straight path out of `garden`, which is known before any search.
    pub(super) fn straight(garden: &Garden) -> Self {
        Self::new(Route::straight(garden.side() as u16 / 2, |plot| Orbit::at(garden, plot)))
    }

    pub(super) fn route(&self) -> &Arc<Route> {
        &self.0
    }

    pub(super) fn cost(&self) -> u32 {
        self.0.trampled.worst()
    }

    /// Only paths that trample at most this many roses still need to be found.
    pub(super) fn limit(&self) -> u32 {
        self.cost().saturating_sub(1)
    }

    /// The limit in weighted units.
    pub(super) fn ceiling(&self) -> u32 {
        self.limit() * Weights::ROSE
    }

    pub(super) fn report(&self, known: &mut Reporter) {
        known.offer(self.cost(), || self.0.solution().moves);
    }

    /// Keeps `route` if it is the best yet.
    pub(super) fn consider(&mut self, route: &Arc<Route>) {
        if route.trampled.worst() < self.cost() {
            self.0 = Arc::clone(route);
        }
    }
}
