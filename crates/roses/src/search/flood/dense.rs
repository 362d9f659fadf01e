//! Every path over the [legs](super::legs) at once, with a bit for each label.
//!
//! In a garden of many bands, each way of sharing them out between the facings is a label, and none
//! of those millions dominates another. But their totals hardly differ, as the limit leaves little
//! over the least. Three counts and the total tell the fourth, so the labels of one total at one hub
//! are a cube of bits, and to take a leg with all of them is to shift that cube.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use grid_core::{Allocate, Stop};

use super::counts::Counts;
use super::network::{Graph, Network, Node};
use crate::search::quota::Quota;

/// Shifting this many words counts as one unit of work.
const WORDS_PER_WORK: usize = 8;

/// Stands for all the exits, as it does not matter by which a path leaves.
const OUTSIDE: Node = Node::MAX;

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
    /// The leg's last node.
    end: Node,
    added: Counts,
}

/// A search that has been planned, and so is known to be affordable.
pub(crate) struct Dense {
    start: Place,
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
        let hub = |node| if network.is_exit(node) { OUTSIDE } else { node };
        let start = Place { total: 0, hub: hub(network.plinth) };
        let to_exit = least_totals(network, legs, quota)?;
        let most_shifts = work / Cube::work(limit) as u64;
        let (mut places, mut shifts) = (BTreeSet::from([start]), Vec::new());
        while let Some(from) = places.pop_first() {
            if shifts.len() as u64 >= most_shifts {
                return Ok(None);
            }
            if from.hub == OUTSIDE {
                continue;
            }
            let mut taken = BTreeSet::new();
            for (end, added) in legs.steps(from.hub).filter(|(_, added)| added.worst() <= limit) {
                let to = Place { total: from.total + added.total(), hub: hub(end) };
                let fits = to.total.saturating_add(to_exit[end as usize]) <= 4 * limit;
                if fits && taken.insert((to, added)) {
                    quota.push(&mut shifts, Shift { from, to, end, added })?;
                    places.insert(to);
                }
            }
        }
        Ok(Some(Self { start, limit, shifts }))
    }

    /// The cost of the best path within the limit, if there is one.
    pub(crate) fn optimum(&self, quota: Quota) -> Result<Option<u32>, Stop> {
        Ok(best_exit(&self.run(false, quota)?).map(|(_, counts)| counts.worst()))
    }

    /// The nodes of that path. This has to keep every cube, and so takes far more memory.
    pub(crate) fn nodes(&self, legs: &impl Graph, quota: Quota) -> Result<Vec<Node>, Stop> {
        let cubes = self.run(true, quota)?;
        let (mut place, mut counts) = best_exit(&cubes).expect("there is an optimum");
        let mut nodes = Vec::new();
        for &Shift { from, to, end, added } in self.shifts.iter().rev() {
            if to == place && added.is_within(counts) && cubes[&from].contains(counts.minus(added))
            {
                nodes.extend(legs.nodes_of_step(from.hub, end, added));
                (place, counts) = (from, counts.minus(added));
            }
        }
        Ok(nodes)
    }

    /// The labels at the exits, and if it `keeps_all` at every other place too.
    fn run(&self, keeps_all: bool, mut quota: Quota) -> Result<BTreeMap<Place, Cube>, Stop> {
        let mut first = Cube::new(self.limit, &mut quota)?;
        first.words[0] = 1;
        let (mut cubes, mut spare) = (BTreeMap::from([(self.start, first)]), Vec::new());
        for shifts in self.shifts.chunk_by(|one, next| one.from == next.from) {
            let mut source = cubes.remove(&shifts[0].from).expect("an earlier shift led there");
            for &Shift { from, to, added, .. } in shifts {
                let target = cubes.remove(&to).or_else(|| spare.pop());
                let mut target = target.map_or_else(|| Cube::new(self.limit, &mut quota), Ok)?;
                target.add_shifted(&source, from.total, added);
                cubes.insert(to, target);
                quota.spend(Cube::work(self.limit))?;
            }
            if keeps_all {
                cubes.insert(shifts[0].from, source);
            } else {
                source.words.fill(0);
                spare.push(source);
            }
        }
        Ok(cubes)
    }
}

/// For each hub, the least total of the legs from it to an exit, by Bellman and Ford's algorithm.
fn least_totals(network: &Network, legs: &impl Graph, quota: &mut Quota) -> Result<Vec<u32>, Stop> {
    let (mut totals, mut hubs) = (quota.filled(network.len(), u32::MAX)?, Vec::new());
    for node in 0..network.len() as Node {
        if network.is_exit(node) {
            totals[node as usize] = 0;
        } else if legs.steps(node).next().is_some() {
            quota.push(&mut hubs, node)?;
        }
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        quota.spend(0)?;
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

/// The best label at an exit, unless all have a count past the limit.
fn best_exit(cubes: &BTreeMap<Place, Cube>) -> Option<(Place, Counts)> {
    let outside = cubes.iter().filter(|(place, _)| place.hub == OUTSIDE);
    let labels =
        outside.flat_map(|(&place, cube)| cube.labels(place.total).map(move |it| (place, it)));
    labels.min_by_key(|(_, counts)| counts.worst())
}

/// A set of counts that have one total. The first two counts pick a row, and the third a bit of it.
///
/// A label whose third or fourth count has passed the limit may linger. It does no harm, as no leg
/// lowers a count.
struct Cube {
    limit: usize,
    words: Vec<u64>,
}

impl Cube {
    fn new(limit: u32, quota: &mut Quota) -> Result<Self, Stop> {
        Ok(Self { limit: limit as usize, words: quota.filled(Self::words(limit), 0)? })
    }

    fn words(limit: u32) -> usize {
        let values = limit as usize + 1;
        values * values * values.div_ceil(64)
    }

    /// The work of one shift.
    fn work(limit: u32) -> usize {
        Self::words(limit).div_ceil(WORDS_PER_WORK)
    }

    fn row(&self, first: usize, second: usize) -> Range<usize> {
        let (row, words) = (first * (self.limit + 1) + second, self.limit / 64 + 1);
        row * words..(row + 1) * words
    }

    /// Whether it has `counts`, which are within the limit.
    fn contains(&self, counts: Counts) -> bool {
        let [first, second, third, _] = counts.get().map(|count| count as usize);
        self.words[self.row(first, second)][third / 64] >> (third % 64) & 1 == 1
    }

    /// Its labels that are within the limit, given their `total`.
    fn labels(&self, total: u32) -> impl Iterator<Item = Counts> {
        let limit = self.limit as u32;
        // A count leaves the rest of the total to so many others, and none of them may pass the limit.
        let values =
            move |rest: u32, others: u32| rest.saturating_sub(others * limit)..=rest.min(limit);
        let all = values(total, 3).flat_map(move |first| {
            values(total - first, 2).flat_map(move |second| {
                let rest = total - first - second;
                values(rest, 1).map(move |third| Counts::new([first, second, third, rest - third]))
            })
        });
        all.filter(|&counts| self.contains(counts))
    }

    /// Adds each label of `source`, whose labels have this `total`, with `added` on top. That must be
    /// within the limit.
    fn add_shifted(&mut self, source: &Self, total: u32, added: Counts) {
        let [down, across, along, _] = added.get().map(|count| count as usize);
        let (total, limit) = (total as usize, self.limit);
        for first in 0..=total.min(limit - down) {
            let rest = total - first;
            for second in rest.saturating_sub(2 * limit)..=rest.min(limit - across) {
                let (from, to) =
                    (source.row(first, second), self.row(first + down, second + across));
                let mut carry = 0;
                for (to, &from) in self.words[to][along / 64..].iter_mut().zip(&source.words[from])
                {
                    let shifted = u128::from(from) << (along % 64);
                    *to |= shifted as u64 | carry;
                    carry = (shifted >> 64) as u64;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::stages::ample;

    /// The limit takes three words a row, and the legs carry labels across each edge of one.
    #[test]
    fn a_cube_acts_like_a_set_of_counts() {
        const LIMIT: u32 = 130;
        let (mut cube, mut plain) =
            (Cube::new(LIMIT, &mut ample()).unwrap(), BTreeSet::from([[0; 4]]));
        cube.words[0] = 1;
        let mut total = 0;
        for width in [63, 1, 64, 65, 2, 66, 31, 97, 5, 64, 33] {
            let legs = [[width, 0, 0, 0], [0, width, 0, 0], [0, 0, width, 0], [0, 0, 1, width - 1]];
            let mut next = Cube::new(LIMIT, &mut ample()).unwrap();
            legs.iter().for_each(|&leg| next.add_shifted(&cube, total, Counts::new(leg)));
            let sums = plain
                .iter()
                .flat_map(|counts| legs.map(|leg| [0, 1, 2, 3].map(|it| counts[it] + leg[it])));
            plain = sums.filter(|counts| counts.iter().all(|&count| count <= LIMIT)).collect();
            (cube, total) = (next, total + width);
            assert_eq!(
                BTreeSet::from_iter(cube.labels(total).map(Counts::get)),
                plain,
                "at {total}"
            );
        }
        assert!(!plain.is_empty());
    }
}
