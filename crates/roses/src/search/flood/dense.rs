//! Every path over the [legs](super::legs) at once, with a bit for each label.
//!
//! In a garden of many bands, each way of sharing them out between the facings is a label, and none
//! of those millions dominates another. But their totals hardly differ, as the limit leaves little
//! over the least. Three counts and the total tell the fourth, so the labels of one total at one hub
//! are a set of bits, and to take a leg with all of them is to shift that set.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::{Allocate, Stop};

use super::counts::Counts;
use super::label_bits::LabelBits;
use super::network::{Graph, Network, Node};
use crate::search::quota::Quota;

/// Where some paths have got to. Every leg tramples a rose, so it leads to a later place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    total: u32,
    hub: Node,
}

/// One leg, taken by all the paths at one place.
#[derive(Clone, Copy)]
struct Shift {
    from: Place,
    to: Place,
    added: Counts,
}

/// A search that has been planned, and so is known to be affordable.
pub(crate) struct Dense {
    start: Place,
    goal: Node,
    limit: u32,
    /// In the order of the places that they leave.
    shifts: Vec<Shift>,
}

impl Dense {
    /// The search for the paths within `limit`, unless it would take more than `work`.
    pub(crate) fn plan(
        network: &Network,
        legs: &impl Graph,
        limit: u32,
        work: u64,
        quota: &mut Quota,
    ) -> Result<Option<Self>, Stop> {
        let start = Place { total: 0, hub: network.start };
        let to_goal = least_totals(network, legs, quota)?;
        let most_shifts = work / LabelBits::work(limit) as u64;
        let (mut places, mut shifts) = (BTreeSet::from([start]), Vec::new());
        while let Some(from) = places.pop_first() {
            if shifts.len() as u64 >= most_shifts {
                return Ok(None);
            }
            let mut taken = BTreeSet::new();
            for (end, added) in legs.steps(from.hub).filter(|(_, added)| added.worst() <= limit) {
                let to = Place { total: from.total + added.total(), hub: end };
                let fits = to.total.saturating_add(to_goal[end as usize]) <= 4 * limit;
                if fits && taken.insert((to, added)) {
                    quota.push(&mut shifts, Shift { from, to, added })?;
                    places.insert(to);
                }
            }
        }
        Ok(Some(Self { start, goal: network.goal, limit, shifts }))
    }

    /// The cost of the best path within the limit, if there is one.
    pub(crate) fn optimum(&self, quota: Quota) -> Result<Option<u32>, Stop> {
        Ok(self.best_label(&self.run(false, quota)?).map(|(_, counts)| counts.worst()))
    }

    /// The nodes of that path. This has to keep every set, and so takes far more memory.
    pub(crate) fn nodes(&self, legs: &impl Graph, quota: Quota) -> Result<Vec<Node>, Stop> {
        let sets = self.run(true, quota)?;
        let (mut place, mut counts) = self.best_label(&sets).expect("there is an optimum");
        let mut nodes = Vec::new();
        for &Shift { from, to, added } in self.shifts.iter().rev() {
            if to == place && added.is_within(counts) && sets[&from].contains(counts.minus(added)) {
                nodes.extend(legs.nodes_of_step(from.hub, to.hub, added));
                (place, counts) = (from, counts.minus(added));
            }
        }
        Ok(nodes)
    }

    /// The best label at the goal, unless all have a count past the limit.
    fn best_label(&self, sets: &BTreeMap<Place, LabelBits>) -> Option<(Place, Counts)> {
        let ended = sets.iter().filter(|(place, _)| place.hub == self.goal);
        let labels =
            ended.flat_map(|(&place, set)| set.labels(place.total).map(move |it| (place, it)));
        labels.min_by_key(|(_, counts)| counts.worst())
    }

    /// The labels at the goal, and if it `keeps_all` at every other place too.
    fn run(&self, keeps_all: bool, mut quota: Quota) -> Result<BTreeMap<Place, LabelBits>, Stop> {
        let first = LabelBits::origin(self.limit, &mut quota)?;
        let (mut sets, mut spare) = (BTreeMap::from([(self.start, first)]), Vec::new());
        for shifts in self.shifts.chunk_by(|one, next| one.from == next.from) {
            let mut source = sets.remove(&shifts[0].from).expect("an earlier shift led there");
            for &Shift { from, to, added } in shifts {
                let target = sets.remove(&to).or_else(|| spare.pop());
                let mut target =
                    target.map_or_else(|| LabelBits::new(self.limit, &mut quota), Ok)?;
                target.add_shifted(&source, from.total, added, quota.budget);
                sets.insert(to, target);
                quota.spend(LabelBits::work(self.limit))?;
            }
            if keeps_all {
                sets.insert(shifts[0].from, source);
            } else {
                source.clear();
                spare.push(source);
            }
        }
        Ok(sets)
    }
}

/// For each hub, the least total of the legs from it to the goal, by Bellman and Ford's algorithm.
fn least_totals(network: &Network, legs: &impl Graph, quota: &mut Quota) -> Result<Vec<u32>, Stop> {
    let (mut totals, mut hubs) = (quota.filled(network.len(), u32::MAX)?, Vec::new());
    for node in 0..network.len() as Node {
        if node == network.goal {
            totals[node as usize] = 0;
        } else if legs.steps(node).next().is_some() {
            quota.push(&mut hubs, node)?;
        }
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        quota.check_clock()?;
        for &hub in &hubs {
            for (end, added) in legs.steps(hub) {
                let total = totals[end as usize].saturating_add(added.total());
                has_changed |= total < totals[hub as usize];
                totals[hub as usize] = totals[hub as usize].min(total);
            }
        }
    }
    Ok(totals)
}
