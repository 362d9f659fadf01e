//! Branch and bound over one region, with a safeguard that keeps it polynomial.
//!
//! Splitting cures a weak bound, and a wide beam cures a swarm of near ties. There is no telling in
//! advance which is the trouble, and splitting alone can double the tree for ever. So the root is
//! also flooded again and again, unsplit, with ever more effort, and gets a fixed share of the
//! work. Sooner or later its beam drops nothing, and so the whole search costs at most a constant
//! times a plain search over undominated labels. Those floods run inwards and outwards by turns, as
//! either can take a hundred times as long as the other.
//!
//! The open branch with the weakest bound goes first, so the bound on the whole rises steadily.
//! Large branches go two at a time. Both start from the same incumbent and their results are merged
//! in a fixed order, so the outcome is the same whether they take one thread or two.

mod branch;
mod choice;
#[cfg(any(test, feature = "stages"))]
pub(crate) mod stages;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use grid_core::{Reporter, Stop};

use super::flood::Heading;
use super::incumbent::Incumbent;
use super::quota::Quota;
use super::region::Region;
use super::transcript::Transcript;
use branch::{Branch, Reach};
use choice::FAR_APART;

/// A branch with fewer plots is over too soon to pay for a thread.
const PLOTS_FOR_A_THREAD: usize = 10_000;

/// About the most memory that tightening a branch takes for each plot, if a gate doubles them.
pub(crate) const BYTES_PER_PLOT: usize = 20;

/// The work that flooding a region takes for each plot, before the beam starts.
const FLOOD_WORK_PER_PLOT: u64 = 16;

/// Where splitting works well, the branches take less work than this for each plot of the root.
const SPLITTING_WORK_PER_PLOT: u64 = 60;

/// A branch that is flooded again gets this many times the effort.
const EFFORT_GROWTH: u64 = 4;

pub(crate) struct Tree {
    pub(crate) best: Incumbent,
    pub(crate) transcript: Transcript,
    root: Branch,
    /// The branches that may hold a better path, the weakest bound last. `None` until the root
    /// has been explored.
    open: Option<Vec<Branch>>,
    /// The work that the root is owed.
    credit: u64,
    /// The work that the branches have done.
    branch_work: u64,
    /// The headings in which the root's floods have fitted in memory, the next in turn first.
    headings: Vec<Heading>,
    /// Smaller branches go one at a time, and so do all once a pair has not fitted in memory.
    least_plots_for_a_pair: usize,
}

impl Tree {
    /// `effort` is the work that a branch's first flood may do.
    pub(crate) fn new(region: Region, best: Incumbent, effort: u64) -> Self {
        let (root, transcript) = (Branch::root(region, effort), Transcript::new());
        Self {
            best,
            transcript,
            root,
            open: None,
            credit: 0,
            branch_work: 0,
            headings: vec![Heading::Inwards, Heading::Outwards],
            least_plots_for_a_pair: PLOTS_FOR_A_THREAD,
        }
    }

    /// No path tramples fewer roses. A closed branch holds none that beats the incumbent.
    pub(crate) fn lower(&self) -> u32 {
        let weakest = |open: &Vec<Branch>| open.last().map_or(u32::MAX, |branch| branch.lower);
        self.open.as_ref().map_or(0, weakest).max(self.root.lower).min(self.best.cost())
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.lower() == self.best.cost()
    }

    /// Whether its steps are likely to have much for two threads to do.
    pub(crate) fn is_large(&self) -> bool {
        self.root.plots() >= 10 * PLOTS_FOR_A_THREAD
    }

    /// The memory that the tree holds between steps.
    pub(crate) fn bytes(&self) -> usize {
        let branches = self.open.iter().flatten().chain([&self.root]);
        branches.map(Branch::bytes).sum::<usize>() + self.transcript.bytes()
    }

    /// Passes on the best path and the lower bound.
    pub(crate) fn report(&self, known: &mut Reporter) {
        self.best.report(known);
        known.prove(self.lower());
    }

    /// Takes the bound that the root's weights give, and no more.
    pub(crate) fn weigh_root(&mut self, quota: Quota) -> Result<(), Stop> {
        self.work_on_root(Branch::weigh_once, quota)
    }

    /// Floods the root, if that fits. Done before any weighing, this settles most evenly planted gardens.
    pub(crate) fn flood_root_above_bound(&mut self, quota: Quota) -> Result<(), Stop> {
        self.flood_root(Reach::AboveBound, quota).map(drop)
    }

    /// Gives the root's next flood to the other heading, and all later ones if this one does not fit.
    fn flood_root_to_limit(&mut self, heading: Heading, quota: Quota) -> Result<(), Stop> {
        let fits = self.flood_root(Reach::ToLimit(heading), quota)?;
        self.headings.retain(|&other| other != heading);
        self.headings.extend(fits.then_some(heading));
        Ok(())
    }

    /// Tells whether the flood fitted in memory.
    fn flood_root(&mut self, reach: Reach, quota: Quota) -> Result<bool, Stop> {
        let flooded = self.work_on_root(|root, best, quota| root.flood(reach, best, quota), quota);
        Ok(quota.budget.if_it_fits(flooded)?.is_some())
    }

    /// Whether or not the `step` is finished, what it deduced goes into the transcript.
    fn work_on_root(
        &mut self,
        step: impl FnOnce(&mut Branch, &mut Incumbent, Quota) -> Result<(), Stop>,
        quota: Quota,
    ) -> Result<(), Stop> {
        let quota = quota.holding(self.bytes() - self.root.bytes());
        let ending = step(&mut self.root, &mut self.best, quota);
        self.transcript.record(self.root.id, &mut self.root.deductions);
        ending
    }

    /// Does the next piece of work on a tree that is not closed.
    pub(crate) fn advance(&mut self, quota: Quota) -> Result<(), Stop> {
        let started_at = quota.work();
        if self.open.is_none() {
            self.explore_root(quota)
        } else if let Some(heading) = self.flood_due() {
            self.root.effort = self.credit;
            let flooded = self.flood_root_to_limit(heading, quota);
            self.credit = self.credit.saturating_sub(quota.work() - started_at);
            flooded
        } else {
            self.explore_weakest(quota)?;
            let work = quota.work() - started_at;
            self.credit += work * self.root_percent() / 100;
            self.branch_work += work;
            Ok(())
        }
    }

    /// The heading of the root's next flood, once it has earned twice the effort of its last.
    ///
    /// In a garden of bands it is always outwards, as only those floods run over legs.
    fn flood_due(&self) -> Option<Heading> {
        let price = self.root.plots() as u64 * FLOOD_WORK_PER_PLOT + 2 * self.root.effort;
        let suits = |&heading: &Heading| heading == Heading::Outwards || !self.root.has_legs;
        self.headings.iter().copied().find(suits).filter(|_| self.credit >= price)
    }

    /// The work that the unsplit root earns, as a percentage of what the branches do.
    ///
    /// Splitting settles most gardens soon. A flood mostly wins where it has not, among bands, and
    /// among solid shapes.
    fn root_percent(&self) -> u64 {
        let is_overdue = self.branch_work > self.root.plots() as u64 * SPLITTING_WORK_PER_PLOT;
        if is_overdue || self.root.has_legs || self.root.has_weak_root(&self.best) {
            300
        } else {
            25
        }
    }

    fn explore_root(&mut self, quota: Quota) -> Result<(), Stop> {
        self.work_on_root(explore, quota)?;
        if self.is_closed() {
            return Ok(());
        }
        self.open = split(&self.root, &self.best, &mut self.transcript).map(Vec::from);
        if self.open.is_none() {
            self.root.effort = self.root.effort.saturating_mul(EFFORT_GROWTH);
        }
        Ok(())
    }

    /// Explores the weakest branch or two.
    fn explore_weakest(&mut self, quota: Quota) -> Result<(), Stop> {
        let count = self.branches_to_take(quota)?;
        let open = self.open.as_mut().expect("the root has been split");
        let mut taken: Vec<_> = open.drain(open.len() - count..).rev().collect();
        let others = open.iter().chain([&self.root]).map(Branch::bytes).sum();
        let quota = quota.holding(others).holding(self.transcript.bytes());
        let results = match &mut taken[..] {
            [first, second] => explore_both(first, second, &mut self.best, quota).to_vec(),
            [only] => vec![explore(only, &mut self.best, quota)],
            _ => unreachable!("an open tree has a weakest branch"),
        };
        for (mut branch, result) in taken.into_iter().zip(&results) {
            self.transcript.record(branch.id, &mut branch.deductions);
            if branch.lower >= self.best.cost() {
                continue;
            }
            match result.ok().and_then(|()| split(&branch, &self.best, &mut self.transcript)) {
                Some(halves) => open.extend(halves),
                None => {
                    branch.effort = branch.effort.saturating_mul(EFFORT_GROWTH);
                    open.push(branch);
                }
            }
        }
        open.retain(|branch| branch.lower < self.best.cost());
        // Of equal bounds, one that has been flooded in vain waits: another may hold the best path.
        open.sort_by_key(|branch| Reverse((branch.lower, branch.effort)));
        if let [only] = results[..] {
            return only;
        }
        // A branch that did not fit beside another may yet fit alone.
        if results.iter().any(Result::is_err) {
            self.least_plots_for_a_pair = usize::MAX;
        }
        results.into_iter().try_for_each(|result| quota.budget.if_it_fits(result).map(drop))
    }

    /// Two if the weakest two are large enough to pay for a thread and fit in memory together.
    fn branches_to_take(&self, quota: Quota) -> Result<usize, Stop> {
        let Some([.., second, first]) = self.open.as_deref() else { return Ok(1) };
        if first.plots().min(second.plots()) < self.least_plots_for_a_pair {
            return Ok(1);
        }
        let each = first.plots().max(second.plots()) * BYTES_PER_PLOT;
        Ok(if quota.holding(self.bytes()).has_room_for(2 * each)? { 2 } else { 1 })
    }
}

/// A flood that does not fit is no loss while the branch can be split into smaller ones.
fn explore(branch: &mut Branch, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
    branch.tighten(best, quota)?;
    if branch.lower >= best.cost()
        || branch.gates(best).is_some_and(|(_, score)| score >= FAR_APART)
    {
        return Ok(());
    }
    branch.flood(Reach::AboveBound, best, quota).or_else(|stop| match branch.gates(best) {
        Some(_) => quota.budget.if_it_fits::<()>(Err(stop)).map(drop),
        None => Err(stop),
    })
}

/// Gives each branch half of the memory, and the second a thread if one is to be had.
fn explore_both(
    first: &mut Branch,
    second: &mut Branch,
    best: &mut Incumbent,
    quota: Quota,
) -> [Result<(), Stop>; 2] {
    let mut second_best = best.clone();
    let (first_result, second_result) = quota.join(
        |quota| explore(first, best, quota),
        |quota| explore(second, &mut second_best, quota),
    );
    best.consider(second_best.route());
    [first_result, second_result]
}

fn split(branch: &Branch, best: &Incumbent, transcript: &mut Transcript) -> Option<[Branch; 2]> {
    let (gates, _) = branch.gates(best)?;
    let ids = transcript.split(branch.id, gates[0]);
    Some([0, 1].map(|half| branch.behind(gates[half], ids[half])))
}
