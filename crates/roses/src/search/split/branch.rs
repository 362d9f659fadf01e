//! One part of the search: the paths through some gates.

use std::sync::Arc;

use grid_core::Stop;

use super::gate::Gate;
use crate::proof::Step;
use crate::search::flood::Flood;
use crate::search::incumbent::Incumbent;
use crate::search::quota::Quota;
use crate::search::region::Region;
use crate::search::transcript::{BranchId, Deduction};
use crate::search::weigh::{Ways, Weighing, Weights};

/// Rounding the weights can keep the bound from ever meeting the game's value.
const MAX_ROUNDS: usize = 30;

/// A flood looks one rose above the bound, or all the way to the limit if that is within this many.
const SMALL_GAP: u32 = 3;

/// A region with fewer plots is weighed too soon to pay for a thread.
const PLOTS_FOR_BOTH_ENDS: usize = 30_000;

/// A branch with this many plots is split without a flood if its gates have this score.
const PLOTS_FOR_A_COSTLY_FLOOD: usize = 50_000;
const FAR_APART: f64 = 0.05;

/// No branch is behind more gates than this, which bounds the nesting of a proof.
const MAX_DEPTH: u32 = 30;

/// Whatever stops a method leaves the branch true, so the method can be called again.
pub(crate) struct Branch {
    pub(crate) id: BranchId,
    /// Each path of the branch that beats the incumbent tramples at least this many roses.
    pub(crate) lower: u32,
    /// The deductions that the transcript has yet to take.
    pub(crate) deductions: Vec<Deduction>,
    /// The work that its next flood may do.
    pub(crate) effort: u64,
    /// Whether its last flood ran over [legs](crate::search::flood::legs).
    pub(crate) has_legs: bool,

    /// Shared between the two halves of a split until each applies its gate.
    region: Arc<Region>,
    /// Applied only when the branch is explored, as many never are.
    gate: Option<Gate>,
    depth: u32,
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
    /// So it is done in the first round, and again whenever the gap has shrunk by a third.
    pub(crate) fn tighten(&mut self, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
        if let Some(gate) = self.gate {
            self.region = Arc::new(gate.apply(&self.region, self.holding_own(quota))?);
            self.gate = None;
        }
        let mut weights = self.weighing.best_weights();
        let mut gap_to_prune_at = u32::MAX;
        for _ in 0..MAX_ROUNDS {
            let (region, quota) = (Arc::clone(&self.region), self.holding_own(quota));
            let Some(ways) = self.weigh(&region, weights, best, quota)? else { break };
            let gap = best.cost() - self.lower;
            if gap <= gap_to_prune_at && weights == self.weighing.best_weights() {
                gap_to_prune_at = gap - gap / 3;
                self.region = Arc::new(ways.survivors(best.ceiling(), quota)?);
                let deduction = self.deductions.last_mut().expect("weighing made one");
                deduction.prunes = self.region.plots() < region.plots();
            }
            let Some(next) = self.weighing.propose(best.ceiling()) else { break };
            weights = next;
        }
        Ok(())
    }

    /// Takes the bound that the best weights give, and rules out no plots.
    pub(crate) fn weigh_once(&mut self, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
        let (region, quota) = (Arc::clone(&self.region), self.holding_own(quota));
        self.weigh(&region, self.weighing.best_weights(), best, quota).map(drop)
    }

    /// Runs a [flood](crate::search::flood) just above the bound.
    pub(crate) fn flood(&mut self, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
        if self.lower >= best.cost() {
            return Ok(());
        }
        let (region, quota) = (Arc::clone(&self.region), self.holding_own(quota));
        let strongest = self.weighing.best_weights();
        let Some(ways) = self.weigh(&region, strongest, best, quota)? else { return Ok(()) };
        let flood = Flood {
            weights: self.weighing.varied_weights(),
            limit: if best.limit() <= self.lower + SMALL_GAP {
                best.limit()
            } else {
                self.lower + 1
            },
            effort: self.effort,
            expects_legs: self.has_legs,
        };
        let deduction = flood.run(ways, best, quota)?;
        self.has_legs = matches!(deduction.step, Step::Flood { hub_size: Some(_), .. });
        self.deduce(deduction);
        Ok(())
    }

    /// Takes the bound and the route that `weights` give. `None` means that the branch is closed.
    fn weigh<'region>(
        &mut self,
        region: &'region Region,
        weights: Weights,
        best: &mut Incumbent,
        quota: Quota,
    ) -> Result<Option<Ways<'region>>, Stop> {
        let ways = match self.should_weigh_from_both_ends(region, best, quota)? {
            true => Ways::from_both_ends(region, weights, best.ceiling(), quota)?,
            false => Ways::from_exits(region, weights, best.ceiling(), quota)?,
        };
        let mut lower = best.cost();
        if let Some(route) = ways.cheapest_route(quota)?.map(Arc::new) {
            lower = weights.cost(route.trampled.0).div_ceil(Weights::ROSE);
            best.consider(&route);
            self.weighing.learn(weights, route);
        }
        self.deduce(Deduction { step: Step::Weigh(weights.get()), lower, prunes: false });
        Ok((self.lower < best.cost()).then_some(ways))
    }

    /// Under a loose ceiling, the searches from both ends would each cover the whole region.
    fn should_weigh_from_both_ends(
        &self,
        region: &Region,
        best: &Incumbent,
        quota: Quota,
    ) -> Result<bool, Stop> {
        Ok(region.plots() >= PLOTS_FOR_BOTH_ENDS
            && 3 * self.lower >= 2 * best.cost()
            && quota.has_room_for(region.states().len() * Ways::BYTES_PER_PLOT)?)
    }

    fn deduce(&mut self, deduction: Deduction) {
        self.lower = self.lower.max(deduction.lower);
        self.deductions.push(deduction);
    }

    fn holding_own<'search>(&self, quota: Quota<'search>) -> Quota<'search> {
        quota.holding(self.region.bytes() + self.weighing.bytes())
    }

    /// The gates at which to split the branch, if any would help.
    pub(crate) fn gates(&self) -> Option<[Gate; 2]> {
        self.scored_gates().map(|(gates, _)| gates)
    }

    /// Whether the branch is large, and its bound rests on routes that are far apart.
    ///
    /// A flood would then cost as much as many rounds of weighing, and its beam would be drawn
    /// towards the blend, which is no path.
    pub(crate) fn should_split_unflooded(&self) -> bool {
        self.plots() >= PLOTS_FOR_A_COSTLY_FLOOD
            && self.scored_gates().is_some_and(|(_, score)| score >= FAR_APART)
    }

    fn scored_gates(&self) -> Option<([Gate; 2], f64)> {
        self.weighing.gates(self.region.radius()).filter(|_| self.depth < MAX_DEPTH)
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
