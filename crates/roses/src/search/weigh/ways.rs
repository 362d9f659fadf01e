//! The ways out of a region under one set of weights, searched from the exits or from both ends.
//!
//! From both ends, one search goes from the plinth as far as a *midway* cost, and the other from the
//! exits for the rest of the ceiling. Neither needs the other, so they have a thread each. Every way
//! out within the ceiling has a plot that both have reached: the one on which its cost passes midway,
//! or the plinth if it costs less than that.

use grid_core::{Allocate, Stop};

use super::descent::{self, Step};
use super::dijkstra::Dijkstra;
use super::distances::{Distances, FAR};
use super::weights::Weights;
use crate::search::quota::Quota;
use crate::search::region::{AREA, Id, Region, Route};

pub(crate) struct Ways<'region> {
    from_plinth: Option<Distances<'region>>,
    to_exits: Distances<'region>,
}

impl<'region> Ways<'region> {
    /// The memory for searching from both ends: with the survivors, four tables and their queues.
    pub(crate) const BYTES_PER_PLOT: usize = 20;

    /// Explores from the exits the ways out that cost at most `ceiling`.
    pub(crate) fn from_exits(
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let to_exits = Distances::to_exits(region, weights, ceiling, quota)?;
        Ok(Self { from_plinth: None, to_exits })
    }

    /// The same from both ends.
    pub(crate) fn from_both_ends(
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let midway = ceiling / 2;
        let (from_plinth, to_exits) = quota.join(
            |quota| Distances::from(region.plinth(), region, weights, midway, quota),
            |quota| Distances::to_exits(region, weights, ceiling - midway, quota),
        );
        Ok(Self { from_plinth: Some(from_plinth?), to_exits: to_exits? })
    }

    /// The cheapest way out, unless all pass the ceiling.
    pub(crate) fn cheapest_route(&self, quota: Quota) -> Result<Option<Route>, Stop> {
        let (region, quota) = (self.to_exits.region, quota.holding(self.bytes()));
        let outwards =
            |top, quota: Quota| descent::steps(&self.to_exits, top, |id| region.is_exit(id), quota);
        let (inner, outer) = if let Some(plinth) = self.reached_plinth() {
            (Vec::new(), outwards(plinth, quota)?)
        } else if let Some(from_plinth) = &self.from_plinth
            && let Some(middle) = self.cheapest_passing(from_plinth)
        {
            let (inner, outer) = quota.join(
                |quota| {
                    descent::steps(from_plinth, middle, |id| Some(id) == region.plinth(), quota)
                },
                |quota| outwards(middle, quota),
            );
            (inner?, outer?)
        } else {
            return Ok(None);
        };
        let steps = inner.into_iter().rev().map(Step::reversed).chain(outer);
        Route::new(steps.map(|step| (step.way, region.orbit(step.to))), quota).map(Some)
    }

    /// The region of the plots through which some way out costs at most `ceiling`.
    ///
    /// Each search goes on into what the other has covered, where the rest of the cost is known.
    /// Every plot on such a way passes the same test, so it need not leave those that do.
    pub(crate) fn survivors(self, ceiling: u32, quota: Quota) -> Result<Region, Stop> {
        let (ceiling, to_exits) = (ceiling.min(self.ceiling()), &self.to_exits);
        let (region, beside) = (to_exits.region, quota.holding(self.bytes()));
        let kept = match &self.from_plinth {
            None => fitting(region.plinth().map(|plinth| (plinth, 0)), to_exits, ceiling, beside)?,
            Some(from_plinth) => {
                let go_on = |own: &Distances, rest: &Distances, quota: Quota| {
                    fitting(own.shared_with(rest).map(|id| (id, own.get(id))), rest, ceiling, quota)
                };
                let (outer, inner) = beside.join(
                    |quota| go_on(from_plinth, to_exits, quota),
                    |quota| go_on(to_exits, from_plinth, quota),
                );
                outer?.into_iter().zip(inner?).map(|(outer, inner)| outer | inner).collect()
            }
        };
        drop(self);
        region.restricted(&kept, quota)
    }

    fn reached_plinth(&self) -> Option<Id> {
        self.to_exits.region.plinth().filter(|&plinth| self.to_exits.get(plinth) < FAR)
    }

    /// The plot on which the cheapest way out passes midway.
    fn cheapest_passing(&self, from_plinth: &Distances) -> Option<Id> {
        let Distances { region, weights, .. } = self.to_exits;
        let passings = from_plinth.shared_with(&self.to_exits).filter_map(|id| {
            let so_far = from_plinth.get(id) + weights.cost(region.orbit(id).roses());
            (so_far > from_plinth.ceiling).then(|| (so_far + self.to_exits.get(id), id))
        });
        passings.min().filter(|&(cost, _)| cost <= self.ceiling()).map(|(_, id)| id)
    }

    fn ceiling(&self) -> u32 {
        self.from_plinth.iter().chain([&self.to_exits]).map(|half| half.ceiling).sum()
    }

    fn bytes(&self) -> usize {
        self.from_plinth.iter().chain([&self.to_exits]).map(Distances::bytes).sum()
    }
}

/// For each tile, a bit for each plot whose cost from `starts` fits `ceiling` with that in `rest`.
fn fitting(
    starts: impl IntoIterator<Item = (Id, u32)>,
    rest: &Distances,
    ceiling: u32,
    mut quota: Quota,
) -> Result<Vec<u64>, Stop> {
    let mut kept = quota.filled(rest.region.states().len() / AREA, 0)?;
    Dijkstra::new(starts, rest.region, rest.weights, ceiling, quota)?.run(Some(rest), &mut kept)?;
    Ok(kept)
}
