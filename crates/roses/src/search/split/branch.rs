//! One part of the search: the paths through some gates.

use std::sync::Arc;

use grid_core::Stop;

use super::choice;
use crate::proof::Step;
use crate::search::flood::estimates::LANES;
use crate::search::flood::{Flood, Heading};
use crate::search::incumbent::Incumbent;
use crate::search::quota::Quota;
use crate::search::region::{Gate, Region};
use crate::search::transcript::{BranchId, Deduction};
use crate::search::weigh::{Ways, Weighing, Weights};

/// Rounding the weights can keep the bound from ever meeting the game's value.
const MAX_ROUNDS: usize = 30;

/// No branch is behind more gates than this, which bounds the nesting of a proof.
const MAX_DEPTH: u32 = 30;

/// How far above the bound a flood looks.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    /// One rose, which leaves only a sliver of the region to search. It runs outwards.
    AboveBound,
    /// All the way to the incumbent, so that it can close the branch however weak the bound is.
    ToLimit(Heading),
}

/// Whatever stops a method leaves the branch true, so the method can be called again.
pub(crate) struct Branch {
    pub(crate) id: BranchId,
    /// Each path of the branch that beats the incumbent tramples at least this many roses.
    pub(crate) lower: u32,
    /// The deductions that the transcript has yet to take.
    pub(crate) deductions: Vec<Deduction>,
    /// The work that its next flood may do.
    pub(crate) effort: u64,
    /// Whether its last outward flood ran over [legs](crate::search::flood::legs).
    pub(crate) has_legs: bool,
    /// Shared between the two halves of a split until each applies its gate.
    region: Arc<Region>,
    /// Applied only when the branch is explored, as many never are.
    gate: Option<Gate>,
    depth: u32,
    /// The bound that the root had when it was last tightened.
    root_bound: u32,
    weighing: Weighing,
}

impl Branch {
    pub(crate) fn root(region: Region, effort: u64) -> Self {
        let (region, weighing) = (Arc::new(region), Weighing::new());
        Self {
            id: 0,
            lower: 0,
            deductions: Vec::new(),
            effort,
            has_legs: false,
            region,
            gate: None,
            depth: 0,
            root_bound: 0,
            weighing,
        }
    }

    pub(crate) fn plots(&self) -> usize {
        self.region.plots()
    }

    /// The memory that the branch holds, with its share of a region that others hold too.
    pub(crate) fn bytes(&self) -> usize {
        self.region.bytes().div_ceil(Arc::strong_count(&self.region)) + self.weighing.bytes()
    }

    /// Raises the bound by rounds of [weighing](crate::search::weigh). It also drops the plots that the
    /// weights rule out, so the rounds get cheaper as they go.
    ///
    /// That takes a second search, and drops few unless the bound has come much nearer to the limit.
    /// So it is done in the first round, and again whenever the gap has halved.
    pub(crate) fn tighten(&mut self, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
        if let Some(gate) = self.gate {
            self.region = Arc::new(gate.apply(&self.region, self.holding_own(quota))?);
            self.gate = None;
        }
        let mut weights =
            self.weighing.propose(best.ceiling()).unwrap_or(self.weighing.best_weights());
        let mut gap_to_prune_at = u32::MAX;
        for _ in 0..MAX_ROUNDS {
            let (region, quota) = (Arc::clone(&self.region), self.holding_own(quota));
            let Some(ways) = self.weigh(&region, weights, best, quota)? else { break };
            let gap = best.cost() - self.lower;
            if gap <= gap_to_prune_at {
                gap_to_prune_at = gap.div_ceil(2);
                let survivors = ways.survivors(best.ceiling(), quota)?;
                // A checker takes long over each step, so one that drops under a quarter is left out.
                if 4 * survivors.plots() <= 3 * region.plots() {
                    self.region = Arc::new(survivors);
                    self.deductions.last_mut().expect("weighing made one").prunes = true;
                }
            }
            let Some(next) = self.weighing.propose(best.ceiling()) else { break };
            weights = next;
        }
        if self.depth == 0 {
            self.root_bound = self.lower;
        }
        Ok(())
    }

    /// Takes the bound that the best weights give, and rules out no plots.
    pub(crate) fn weigh_once(&mut self, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
        let (region, quota) = (Arc::clone(&self.region), self.holding_own(quota));
        self.weigh(&region, self.weighing.best_weights(), best, quota).map(drop)
    }

    /// Runs a [flood](crate::search::flood).
    pub(crate) fn flood(
        &mut self,
        reach: Reach,
        best: &mut Incumbent,
        quota: Quota,
    ) -> Result<(), Stop> {
        if self.lower >= best.cost() {
            return Ok(());
        }
        let (region, quota) = (Arc::clone(&self.region), self.holding_own(quota));
        let strongest = self.weighing.best_weights();
        let Some(ways) = self.weigh(&region, strongest, best, quota)? else { return Ok(()) };
        let (heading, limit) = match reach {
            Reach::AboveBound => (Heading::Outwards, best.limit().min(self.lower + 1)),
            Reach::ToLimit(heading) => (heading, best.limit()),
        };
        let flood = Flood { weights: self.weights_for(reach), limit, effort: self.effort, heading };
        let deduction = flood.run(ways, best, quota)?;
        if let Step::Flood { hub_size, .. } = deduction.step {
            self.has_legs = hub_size.is_some();
        }
        self.deduce(deduction);
        Ok(())
    }

    /// Far above the bound, a path may have spent any one facing's allowance, which only the weights
    /// that are all on that facing see. Inwards, the weights that suit an exit may lean any way.
    fn weights_for(&self, reach: Reach) -> Vec<Weights> {
        let varied = |count| self.weighing.varied_weights().take(count);
        match reach {
            Reach::AboveBound => varied(LANES).collect(),
            Reach::ToLimit(Heading::Outwards) => {
                varied(LANES - 4).chain(Weights::lattice(1)).collect()
            }
            Reach::ToLimit(Heading::Inwards) => varied(LANES).chain(Weights::lattice(4)).collect(),
        }
    }

    /// Takes the bound and the route that `weights` give. `None` means that the branch is closed.
    fn weigh<'region>(
        &mut self,
        region: &'region Region,
        weights: Weights,
        best: &mut Incumbent,
        quota: Quota,
    ) -> Result<Option<Ways<'region>>, Stop> {
        let ways = Ways::from_exits(region, weights, best.ceiling(), quota)?;
        let mut lower = best.cost();
        if let Some(route) = ways.cheapest_route(quota)?.map(Arc::new) {
            lower = weights.cost(route.trampled.0).div_ceil(Weights::ROSE);
            best.consider(&route);
            self.weighing.learn(weights, route);
        }
        self.deduce(Deduction { step: Step::Weigh(weights.get()), lower, prunes: false });
        Ok((self.lower < best.cost()).then_some(ways))
    }

    fn deduce(&mut self, deduction: Deduction) {
        self.lower = self.lower.max(deduction.lower);
        self.deductions.push(deduction);
    }

    fn holding_own<'search>(&self, quota: Quota<'search>) -> Quota<'search> {
        quota.holding(self.region.bytes() + self.weighing.bytes())
    }

    /// Whether the root's bound is a fifth short of the best path, as in a garden of a few solid shapes.
    pub(crate) fn has_weak_root(&self, best: &Incumbent) -> bool {
        5 * self.root_bound < 4 * best.cost()
    }

    /// The gates at which to split the branch, if any would help, and their score.
    pub(crate) fn gates(&self, best: &Incumbent) -> Option<([Gate; 2], f64)> {
        let is_weak = self.has_weak_root(best);
        choice::gates(&self.weighing.blend(), self.region.radius(), is_weak)
            .filter(|_| self.depth < MAX_DEPTH)
    }

    /// The half of the branch that passes `gate`.
    pub(crate) fn behind(&self, gate: Gate, id: BranchId) -> Self {
        Self {
            id,
            deductions: Vec::new(),
            region: Arc::clone(&self.region),
            gate: Some(gate),
            depth: self.depth + 1,
            has_legs: false,
            weighing: self.weighing.behind(gate),
            ..*self
        }
    }
}
