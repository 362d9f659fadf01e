//! Weighted distances over a region, by Dijkstra's algorithm. Most of a long search is spent here.
//!
//! Steps have small whole costs, so a ring of buckets serves as the queue (Dial's algorithm). Costs
//! belong to plots rather than to steps, so the first offer that a plot gets is its best. A bucket
//! is taken in two loops, one to claim the neighbours and one to queue them, so that neither has a
//! branch to mispredict.

use std::hint::select_unpredictable;

use grid_core::{Allocate, Direction, Stop};

use super::weights::Weights;
use crate::search::quota::{Quota, bytes};
use crate::search::region::{Id, Orbit, PlotState, Region, Route};

/// More than the cost of any step.
const BUCKETS: usize = (Weights::ROSE as usize + 1).next_power_of_two();

/// The plots whose neighbours are claimed in one go.
const BATCH: usize = 64;

/// The plots between two looks at the clock: a fraction of a millisecond.
const PLOTS_PER_CHECK: usize = 1 << 15;

/// What the search knows of a plot. Until it is claimed, the top byte holds its [`PlotState`], so that
/// one load serves for both. After that it holds a distance, above three bits that say how the plot
/// was entered: by a [`Direction`], as a start, or from its twin.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mark(u32);

impl Mark {
    /// Its distance passes every ceiling, and the sum of a few cannot overflow.
    const UNREACHED: Self = Self(0x00FF_FFFF);
    const AS_START: u32 = 4;
    const FROM_TWIN: u32 = 5;

    fn unclaimed(state: PlotState) -> Self {
        Self(u32::from(state.0) << 24 | Self::UNREACHED.0)
    }

    fn claimed(distance: u32, entry: u32) -> Self {
        Self(distance << 3 | entry)
    }

    /// [`PlotState::ABSENT`] once the plot is claimed.
    fn state(self) -> PlotState {
        PlotState((self.0 >> 24) as u8)
    }

    fn is_reached(self) -> bool {
        self.0 < Self::UNREACHED.0
    }

    fn distance(self) -> u32 {
        self.0 >> 3
    }

    fn entry(self) -> u32 {
        self.0 & 7
    }
}

/// For each plot, the least weighted cost from there to an exit, without the plot's own roses.
pub(crate) struct Distances<'region> {
    region: &'region Region,
    weights: Weights,
    marks: Vec<Mark>,
}

impl<'region> Distances<'region> {
    /// Explores the ways out that cost at most `ceiling`.
    pub(crate) fn to_exits(
        region: &'region Region,
        weights: Weights,
        ceiling: u32,
        quota: Quota,
    ) -> Result<Self, Stop> {
        let marks = dijkstra(region, weights, region.exits(), |_, cost| cost <= ceiling, quota)?;
        Ok(Self { region, weights, marks })
    }

    /// Past every ceiling if the plot was not reached.
    pub(crate) fn get(&self, id: Id) -> u32 {
        self.marks[id as usize].distance()
    }

    /// The cheapest way out, unless all pass the ceiling.
    pub(crate) fn cheapest_route(&self, quota: Quota) -> Result<Option<Route>, Stop> {
        let is_reached = |&id: &Id| self.marks[id as usize].is_reached();
        let Some(mut id) = self.region.plinth().filter(is_reached) else { return Ok(None) };
        let steps = std::iter::from_fn(|| {
            if self.marks[id as usize].entry() == Mark::FROM_TWIN {
                id = self.region.twin(id).expect("it was entered from there");
            }
            let back = Direction::ALL.get(self.marks[id as usize].entry() as usize)?.opposite();
            id = self.region.neighbours(id)[back as usize];
            Some((back, self.region.states()[id as usize].orbit()))
        });
        Route::new(steps, quota.holding(bytes(&self.marks))).map(Some)
    }

    /// The region of the plots through which some way out costs at most `ceiling`.
    ///
    /// Every plot on such a way passes the same test, so the search need not leave those that do.
    pub(crate) fn survivors(self, ceiling: u32, quota: Quota) -> Result<Region, Stop> {
        let (region, fits) = (self.region, |id, so_far| so_far + self.get(id) <= ceiling);
        let holding_these = quota.holding(bytes(&self.marks));
        let marks = dijkstra(region, self.weights, region.plinth(), fits, holding_these)?;
        drop(self);
        region.restricted(&marks, Mark::is_reached, quota.holding(bytes(&marks)))
    }
}

/// Enters a plot only if `admits` accepts it and the cost including its own roses.
fn dijkstra(
    region: &Region,
    weights: Weights,
    starts: impl IntoIterator<Item = Id>,
    admits: impl Fn(Id, u32) -> bool,
    mut quota: Quota,
) -> Result<Vec<Mark>, Stop> {
    let mut marks = quota.with_capacity(region.states().len())?;
    marks.extend(region.states().iter().map(|&state| Mark::unclaimed(state)));
    let mut search = Dijkstra {
        region,
        step_costs: Orbit::tabulate(|orbit| weights.cost(orbit.roses())),
        admits,
        marks: &mut marks,
        buckets: std::array::from_fn(|_| Vec::new()),
        waiting: 0,
        quota,
    };
    starts.into_iter().try_for_each(|start| search.offer(start, 0, Mark::AS_START))?;
    search.run()?;
    Ok(marks)
}

struct Dijkstra<'search, Admits> {
    region: &'search Region,
    step_costs: [u32; Orbit::KINDS],
    admits: Admits,
    marks: &'search mut [Mark],
    /// The waiting plots, by their cost modulo [`BUCKETS`].
    buckets: [Vec<Id>; BUCKETS],
    waiting: usize,
    quota: Quota<'search>,
}

impl<Admits: Fn(Id, u32) -> bool> Dijkstra<'_, Admits> {
    fn run(&mut self) -> Result<(), Stop> {
        let mut claimed = [(0, PlotState::ABSENT); 4 * BATCH];
        let (mut cost, mut bucket, mut settled) = (0, Vec::new(), 0);
        while self.waiting > 0 {
            while self.buckets[cost as usize % BUCKETS].is_empty() {
                cost += 1;
            }
            // Free plots go back into the bucket that is being taken.
            std::mem::swap(&mut bucket, &mut self.buckets[cost as usize % BUCKETS]);
            self.waiting -= bucket.len();
            for batch in bucket.chunks(BATCH) {
                let count = claim_neighbours(self.region, self.marks, batch, cost, &mut claimed);
                claimed[..count].iter().try_for_each(|&(id, state)| self.queue(id, state, cost))?;
            }
            settled += bucket.len();
            if settled >= PLOTS_PER_CHECK {
                self.quota.spend(std::mem::take(&mut settled))?;
            }
            bucket.clear();
        }
        self.quota.spend(settled)
    }

    /// Claims and queues one plot, unless it is absent or claimed already.
    #[inline(never)]
    fn offer(&mut self, id: Id, distance: u32, entry: u32) -> Result<(), Stop> {
        let state = self.marks[id as usize].state();
        if !state.is_present() {
            return Ok(());
        }
        self.marks[id as usize] = Mark::claimed(distance, entry);
        self.queue(id, state, distance)
    }

    #[inline(always)]
    fn queue(&mut self, id: Id, state: PlotState, distance: u32) -> Result<(), Stop> {
        let cost = distance + self.step_costs[state.orbit().index()];
        if !(self.admits)(id, cost) {
            self.marks[id as usize] = Mark::UNREACHED;
            return Ok(());
        }
        self.waiting += 1;
        self.quota.push(&mut self.buckets[cost as usize % BUCKETS], id)?;
        if state.is_on_gate()
            && let Some(twin) = self.region.twin(id)
        {
            self.offer(twin, distance, Mark::FROM_TWIN)?;
        }
        Ok(())
    }
}

/// Gives `distance` to the unclaimed neighbours of `batch`, lists them, and says how many they are.
///
/// Every neighbour is written to the list, and only a new one is kept, by raising the count.
#[inline(always)]
fn claim_neighbours(
    region: &Region,
    marks: &mut [Mark],
    batch: &[Id],
    distance: u32,
    claimed: &mut [(Id, PlotState); 4 * BATCH],
) -> usize {
    let mut count = 0;
    for &id in batch {
        for (entry, next) in (0..).zip(region.neighbours(id)) {
            let mark = &mut marks[next as usize];
            let (state, is_new) = (mark.state(), mark.state().is_present());
            *mark = select_unpredictable(is_new, Mark::claimed(distance, entry), *mark);
            claimed[count % (4 * BATCH)] = (next, state);
            count += usize::from(is_new);
        }
    }
    count
}
