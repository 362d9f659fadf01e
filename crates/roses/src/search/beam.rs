//! The search over partial paths, from the exits inwards.
//!
//! A label is a node and the four counts between it and an exit. Only a label that is no worse
//! under every facing replaces another. Labels are taken level by level, in order of their total,
//! so a label always comes after any that could replace it.
//!
//! Each level keeps its `width` most promising labels. Any path that the search misses runs through
//! a label that it dropped, so the least bound among those is a proof about everything it missed.
//! When it drops none, the search is exhaustive.

use std::collections::VecDeque;

use grid_core::Deadline;

use super::counts::Counts;
use super::network::{ABSENT, Id, Network};
use super::orbit::Orbit;
use super::outlook::{Outlook, Prospect};
use super::route::Route;
use super::weights::Weights;

/// A level holds this many times `width` candidates after a trim, as most are duplicates.
const SURPLUS: usize = 3;

/// The levels that can hold candidates at once, as a step adds zero to four roses.
const WINDOW: usize = 5;

pub(super) struct Findings {
    /// The best route found within the limit.
    pub(super) route: Option<Route>,
    /// The least weighted bound of a dropped label, if one was dropped.
    pub(super) least_dropped: Option<u32>,
}

#[derive(Clone, Copy)]
struct Candidate {
    bound: u32,
    rank: u32,
    counts: Counts,
    step: Step,
}

impl Candidate {
    /// A total order, so that the moves do not depend on how a sort breaks ties.
    fn order(&self) -> impl Ord + use<> {
        (self.rank, self.step.node, self.counts, self.step.previous)
    }
}

#[derive(Clone, Copy)]
struct Step {
    node: Id,
    /// The index of the step nearer the exit, or [`ABSENT`].
    previous: u32,
}

struct Level {
    candidates: Vec<Candidate>,
    /// Candidates ranked after this would not survive the next trim.
    cutoff: u32,
}

impl Default for Level {
    fn default() -> Self {
        Self { candidates: Vec::new(), cutoff: u32::MAX }
    }
}

struct Beam<'network> {
    network: &'network Network,
    outlook: &'network Outlook,
    orbit_counts: [(Counts, usize); Orbit::KINDS],
    width: usize,
    limit: u32,
    /// The current level and those above it.
    levels: VecDeque<Level>,
    steps: Vec<Step>,
    /// The counts of the labels kept at each node.
    fronts: Vec<Vec<Counts>>,
    findings: Findings,
}

/// The number of levels in a search with `limit`: one for each total from zero up.
pub(super) fn levels(limit: u32) -> usize {
    4 * limit as usize + 1
}

/// The most memory that each unit of width takes, counting the slack of growing vectors.
pub(super) fn bytes_per_width(limit: u32) -> usize {
    let kept = 2 * levels(limit) * (size_of::<Step>() + size_of::<Counts>());
    let waiting = (WINDOW + 1) * 2 * SURPLUS * size_of::<Candidate>();
    2 * (kept + waiting)
}

/// Looks for the best route that tramples at most `limit` roses.
pub(super) fn search(
    network: &Network,
    outlook: &Outlook,
    limit: u32,
    width: usize,
    deadline: Deadline,
) -> Findings {
    let mut beam = Beam {
        network,
        outlook,
        orbit_counts: Orbit::tabulate(|orbit| (Counts::of(orbit), orbit.total() as usize)),
        width,
        limit,
        levels: (0..WINDOW).map(|_| Level::default()).collect(),
        steps: Vec::new(),
        fronts: vec![Vec::new(); network.len()],
        findings: Findings { route: None, least_dropped: None },
    };
    network.exits.iter().for_each(|&exit| beam.offer(exit, Counts::default(), ABSENT));
    while beam.levels.iter().any(|level| !level.candidates.is_empty()) {
        if deadline.has_passed() {
            beam.findings.least_dropped = Some(0);
            break;
        }
        beam.expand_level();
    }
    beam.findings
}

impl Beam<'_> {
    /// Stepping onto a free node stays on the same level, which then has a second round.
    fn expand_level(&mut self) {
        let mut candidates = std::mem::take(&mut self.levels[0]).candidates;
        if candidates.is_empty() {
            return self.levels.rotate_left(1);
        }
        candidates.sort_unstable_by_key(Candidate::order);
        let full = self.steps.len() + self.width;
        for candidate in candidates {
            if candidate.bound > self.limit * Weights::ROSE || self.is_dominated(&candidate) {
                continue;
            }
            if self.steps.len() < full {
                self.keep(candidate);
            } else {
                self.findings.note_dropped(candidate.bound);
            }
        }
    }

    fn is_dominated(&self, candidate: &Candidate) -> bool {
        let front = &self.fronts[candidate.step.node as usize];
        front.iter().rev().any(|kept| kept.is_within(candidate.counts))
    }

    fn keep(&mut self, Candidate { counts, step, .. }: Candidate) {
        let index = self.steps.len() as u32;
        self.steps.push(step);
        self.fronts[step.node as usize].push(counts);
        if step.node == self.network.plinth {
            return self.finish(index);
        }
        let came_from = self.steps.get(step.previous as usize).map_or(ABSENT, |step| step.node);
        for &next in self.network.neighbours(step.node) {
            if next != came_from {
                self.offer(next, counts, index);
            }
        }
    }

    fn finish(&mut self, index: u32) {
        let outwards = |step: &&Step| self.steps.get(step.previous as usize);
        let steps = std::iter::successors(self.steps.get(index as usize), outwards);
        let route = Route::new(self.network, steps.map(|step| step.node));
        let cost = route.trampled.worst();
        if self.findings.route.as_ref().is_none_or(|best| cost < best.trampled.worst()) {
            self.limit = cost.saturating_sub(1);
            self.findings.route = Some(route);
        }
    }

    fn offer(&mut self, node: Id, counts: Counts, previous: u32) {
        let (added, total) = self.orbit_counts[self.network.node(node).orbit.index()];
        let counts = counts.plus(added);
        if !counts.is_within(Counts::new([self.limit; 4])) {
            return;
        }
        let Prospect { bound, rank } = self.outlook.assess(node, counts);
        if bound > self.limit * Weights::ROSE {
            return;
        }
        let level = &mut self.levels[total];
        if rank > level.cutoff {
            return self.findings.note_dropped(bound);
        }
        level.candidates.push(Candidate { bound, rank, counts, step: Step { node, previous } });
        let kept = SURPLUS * self.width;
        if level.candidates.len() >= 2 * kept {
            level.cutoff =
                level.candidates.select_nth_unstable_by_key(kept, Candidate::order).1.rank;
            level
                .candidates
                .drain(kept..)
                .for_each(|worse| self.findings.note_dropped(worse.bound));
        }
    }
}

impl Findings {
    fn note_dropped(&mut self, bound: u32) {
        self.least_dropped = Some(self.least_dropped.map_or(bound, |least| least.min(bound)));
    }
}
