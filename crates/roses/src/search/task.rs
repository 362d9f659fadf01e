//! What a branch is asked to look for, and the best that it has met.

use std::sync::Arc;

use grid_core::Deadline;

use super::route::Route;
use super::weights::Weights;

#[derive(Clone)]
pub(super) struct Task {
    /// Only paths that trample at most this many roses need to be found.
    pub(super) limit: u32,
    pub(super) best: Arc<Route>,
    /// The bytes that the work may use.
    pub(super) memory: usize,
    pub(super) deadline: Deadline,
}

impl Task {
    /// The limit in weighted units.
    pub(super) fn ceiling(&self) -> u32 {
        self.limit * Weights::ROSE
    }

    /// The cost of the best route.
    pub(super) fn upper(&self) -> u32 {
        self.best.trampled.worst()
    }

    /// Keeps `route` if it is the best yet, within the limit or not, and asks only for better.
    pub(super) fn consider(&mut self, route: &Arc<Route>) {
        if route.trampled.worst() < self.upper() {
            self.best = Arc::clone(route);
            self.limit = self.limit.min(self.upper().saturating_sub(1));
        }
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.deadline.has_passed()
    }
}
