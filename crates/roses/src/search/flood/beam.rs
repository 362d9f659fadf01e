//! The search over partial paths.
//!
//! A label is a node and the four counts on the way to it. Only a label that is no worse under
//! every facing replaces another. Labels are taken level by level, in order of their total, so a
//! label always comes after any that could replace it.
//!
//! Each level keeps its `width` most promising labels. Any path that the search misses runs through
//! a label that it dropped, so the least bound among those is a proof about everything it missed.
//! When it drops none, the search is exhaustive.

use std::collections::VecDeque;

use grid_core::{Allocate, Stop};
use wide::f32x8;

use super::counts::Counts;
use super::estimates::{Estimate, Estimates};
use super::fronts::Fronts;
use super::network::{Graph, Node};
use crate::search::quota::Quota;
use crate::search::weigh::Weights;

/// A level holds this many times `width` candidates after a trim, as most are duplicates.
const SURPLUS: usize = 3;

/// The work between two looks at the clock.
const WORK_PER_CHECK: usize = 1 << 15;

/// A candidate counts as this much work...
const WORK_PER_CANDIDATE: usize = 4;

/// ...and this many comparisons of labels count as one.
const COMPARISONS_PER_WORK: usize = 16;

/// Stands for the label before the first.
const NO_LABEL: u32 = u32::MAX;

/// The fields are in the order that sorts equal labels together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Label {
    pub(crate) node: Node,
    pub(crate) counts: Counts,
    /// The index of the label that this one extends.
    previous: u32,
}

/// Totally ordered, so that the moves do not depend on how a sort breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: u32,
    label: Label,
    bound: u32,
}

struct Level {
    candidates: Vec<Candidate>,
    /// Candidates ranked after this would not survive the next trim.
    cutoff: u32,
}

/// The memory for one search after another over the same nodes.
pub(crate) struct Beam<'search> {
    pub(crate) estimates: &'search Estimates,
    pub(crate) quota: Quota<'search>,
    /// No count may pass this.
    limit: u32,
    width: usize,

    cost_to_source: f32x8,
    /// The current level and those above it.
    levels: VecDeque<Level>,
    waiting: usize,
    labels: Vec<Label>,
    fronts: Fronts,
    least_dropped: Option<u32>,
    uncounted_work: usize,
}

impl<'search> Beam<'search> {
    pub(crate) fn new(
        nodes: usize,
        estimates: &'search Estimates,
        mut quota: Quota<'search>,
    ) -> Result<Self, Stop> {
        Ok(Self {
            estimates,
            fronts: Fronts::new(nodes, &mut quota)?,
            quota,
            limit: 0,
            width: 0,
            cost_to_source: f32x8::ZERO,
            levels: VecDeque::new(),
            waiting: 0,
            labels: Vec::new(),
            least_dropped: None,
            uncounted_work: 0,
        })
    }

    /// Finds [`labels`](Self::labels) from `source` on, among the paths within `limit`.
    ///
    /// It gives the least weighted bound of a label that it dropped, if it dropped any. Once the
    /// quota's work passes `give_up_at`, it drops all that are left.
    pub(crate) fn search(
        &mut self,
        graph: &impl Graph,
        source: Node,
        limit: u32,
        width: usize,
        give_up_at: u64,
    ) -> Result<Option<u32>, Stop> {
        self.fronts.clear(self.labels.drain(..).map(|label| label.node));
        (self.limit, self.width, self.least_dropped) = (limit, width, None);
        self.cost_to_source = self.estimates.cost_of_reaching(source);
        self.offer(Label { node: source, counts: Counts::default(), previous: NO_LABEL }, 0)?;
        let mut candidates = Vec::new();
        while self.waiting > 0 {
            if self.quota.work() + self.uncounted_work as u64 > give_up_at {
                self.levels.clear();
                (self.waiting, self.least_dropped) = (0, Some(0));
                break;
            }
            // Stepping onto a free node stays on the same level, which then has a second round.
            let level = &mut self.levels[0];
            level.cutoff = u32::MAX;
            if level.candidates.is_empty() {
                self.levels.rotate_left(1);
                continue;
            }
            std::mem::swap(&mut candidates, &mut level.candidates);
            self.waiting -= candidates.len();
            let first = self.labels.len();
            self.select(&mut candidates)?;
            (first..self.labels.len()).try_for_each(|index| self.extend(graph, index))?;
        }
        self.quota.spend(std::mem::take(&mut self.uncounted_work))?;
        Ok(self.least_dropped)
    }

    /// The labels that the last search kept.
    pub(crate) fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The label at `index`, the one that it extends, and so on back to the source.
    pub(crate) fn trace(&self, index: usize) -> impl Iterator<Item = &Label> {
        std::iter::successors(self.labels.get(index), |label| {
            self.labels.get(label.previous as usize)
        })
    }

    /// Moves the best undominated candidates to the labels.
    ///
    /// Their totals are equal, so one replaces another only if the two are the same. Sorting puts
    /// those side by side, and each is compared with the labels of lower levels alone.
    fn select(&mut self, candidates: &mut Vec<Candidate>) -> Result<(), Stop> {
        candidates.sort_unstable();
        candidates.dedup_by_key(|candidate| (candidate.label.node, candidate.label.counts));
        let full = self.labels.len().saturating_add(self.width);
        for Candidate { label, bound, .. } in candidates.drain(..) {
            let is_full = self.labels.len() == full;
            if is_full && self.least_dropped.is_some_and(|least| least <= bound)
                || self.is_dominated(label)?
            {
                continue;
            }
            if is_full {
                self.note_dropped(bound);
            } else {
                self.quota.push(&mut self.labels, label)?;
            }
        }
        Ok(())
    }

    fn is_dominated(&mut self, label: Label) -> Result<bool, Stop> {
        let front = self.fronts.get(label.node);
        let found = front.iter().rev().position(|kept| kept.is_within(label.counts));
        self.count_work(found.unwrap_or(front.len()) / COMPARISONS_PER_WORK)?;
        Ok(found.is_some())
    }

    fn extend(&mut self, graph: &impl Graph, index: usize) -> Result<(), Stop> {
        let Label { node, counts, previous } = self.labels[index];
        self.fronts.add(node, counts, &mut self.quota)?;
        let came_from = self.labels.get(previous as usize).map(|label| label.node);
        for (next, added) in graph.steps(node).filter(|&(next, _)| Some(next) != came_from) {
            let label = Label { node: next, counts: counts.plus(added), previous: index as u32 };
            self.offer(label, added.total() as usize)?;
        }
        Ok(())
    }

    /// Offers a label to the level that is `rise` above the current one.
    #[inline]
    fn offer(&mut self, label: Label, rise: usize) -> Result<(), Stop> {
        self.count_work(WORK_PER_CANDIDATE)?;
        let Estimate { bound, rank } =
            self.estimates.assess(self.cost_to_source, label.counts, label.node);
        if bound > self.limit * Weights::ROSE
            || !label.counts.is_within(Counts::new([self.limit; 4]))
        {
            return Ok(());
        }
        while self.levels.len() <= rise {
            self.levels.push_back(Level { candidates: Vec::new(), cutoff: u32::MAX });
        }
        let level = &mut self.levels[rise];
        if rank > level.cutoff {
            self.note_dropped(bound);
            return Ok(());
        }
        self.quota.push(&mut level.candidates, Candidate { rank, label, bound })?;
        self.waiting += 1;
        if level.candidates.len() / (2 * SURPLUS) >= self.width {
            self.trim(rise);
        }
        Ok(())
    }

    fn trim(&mut self, rise: usize) {
        let (level, kept) = (&mut self.levels[rise], SURPLUS * self.width);
        level.cutoff = level.candidates.select_nth_unstable(kept).1.rank;
        self.waiting -= level.candidates.len() - kept;
        let least = level.candidates.drain(kept..).map(|worse| worse.bound).min();
        self.note_dropped(least.expect("the level was overfull"));
    }

    fn note_dropped(&mut self, bound: u32) {
        self.least_dropped = Some(self.least_dropped.map_or(bound, |least| least.min(bound)));
    }

    #[inline]
    fn count_work(&mut self, work: usize) -> Result<(), Stop> {
        self.uncounted_work += work;
        if self.uncounted_work < WORK_PER_CHECK {
            return Ok(());
        }
        self.quota.spend(std::mem::take(&mut self.uncounted_work))
    }
}
