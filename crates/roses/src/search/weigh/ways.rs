//! The ways out of a region under one set of weights.

use grid_core::{Allocate, Stop};

use super::descent;
use super::dijkstra::Dijkstra;
use super::distances::{Distances, FAR};
use super::weights::Weights;
use crate::search::quota::Quota;
use crate::search::region::{AREA, Region, Route};

pub(crate) struct Ways<'region> {
    to_exits: Distances<'region>,
}

impl<'region> Ways<'region> {
    /// Explores from the exits the ways out that cost at most `ceiling`.
    pub(crate) fn from_exits(
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        Ok(Self { to_exits: Distances::from(region.exits(), region, weights, ceiling, quota)? })
    }

    /// The cheapest way out, unless all pass the ceiling.
    pub(crate) fn cheapest_route(&self, quota: Quota) -> Result<Option<Route>, Stop> {
        let (region, quota) = (self.to_exits.region, quota.holding(self.to_exits.bytes()));
        let reached = region.plinth().filter(|&plinth| self.to_exits.get(plinth) < FAR);
        let Some(plinth) = reached else { return Ok(None) };
        let steps = descent::steps(&self.to_exits, plinth, quota)?;
        Route::new(steps.into_iter().map(|(way, to)| (way, region.orbit(to))), quota).map(Some)
    }

    /// The region of the plots through which some way out costs at most `ceiling`.
    ///
    /// A second search goes from the plinth, where the rest of the cost is known. Every plot on such
    /// a way passes the same test, so the search need not leave those that do.
    pub(crate) fn survivors(self, ceiling: u32, quota: Quota) -> Result<Region, Stop> {
        let Distances { region, weights, .. } = self.to_exits;
        let ceiling = ceiling.min(self.to_exits.ceiling);
        let mut beside = quota.holding(self.to_exits.bytes());
        let mut kept = beside.filled(region.states().len() / AREA, 0)?;
        Dijkstra::new(region.plinth(), region, weights, ceiling, beside)?
            .run(Some(&self.to_exits), &mut kept)?;
        drop(self);
        region.restricted(&kept, quota)
    }
}
