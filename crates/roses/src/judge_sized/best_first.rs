//! A best-first search for a path within a limit, for the few gardens that stall the depth-first one.
//!
//! That one may extend a path and only later find a better one to the same plot. This one takes
//! paths in order of the least sum that they can end with. Of two paths to one plot, the one with
//! the smaller sum then comes first, so no path is extended if another dominates it.

use super::lanes::{Lanes, Visits};
use super::quadrant::Quadrant;
use super::seam::Step;
use super::square::{SIDE, STRIDE};

/// Stands for the path before the first step.
const NO_PATH: u32 = u32::MAX;

/// A path, by its last step.
#[derive(Clone, Copy, Debug)]
struct Path {
    lanes: Lanes,
    step: Step,
    /// The index of the path that this one extends.
    previous: u32,
}

/// The working memory, which stays empty until a garden needs it.
#[derive(Debug, Default)]
pub(super) struct BestFirst {
    /// The waiting paths, by how far their least sum is below four times the limit.
    by_slack: Vec<Vec<Path>>,
    extended: Vec<Path>,
    /// For each plot, the counts of the extended paths that end there, the latest last.
    visits: Vec<Vec<Visits>>,
    pub(super) work: u32,
}

impl BestFirst {
    /// The steps of a way to the border within `limit`, and its counts.
    #[cold]
    pub(super) fn search(&mut self, quadrant: &Quadrant, limit: u32) -> Option<(Vec<Step>, Lanes)> {
        let start = Lanes::with_limit(limit);
        self.extended.clear();
        reset(&mut self.by_slack, usize::from(start.room()) + 1);
        reset(&mut self.visits, SIDE * STRIDE);
        self.offer(quadrant, start, Step::FIRST, NO_PATH);
        for slack in (0..self.by_slack.len()).rev() {
            while let Some(path) = self.by_slack[slack].pop() {
                self.work += 1;
                if quadrant.reaches_border(path.step) {
                    return Some((self.steps(path), path.lanes));
                }
                if self.visit(path) {
                    let index = self.extended.len() as u32;
                    self.extended.push(path);
                    for &next in path.step.onwards() {
                        self.offer(quadrant, path.lanes, next, index);
                    }
                }
            }
        }
        None
    }

    #[inline(always)]
    fn offer(&mut self, quadrant: &Quadrant, before: Lanes, step: Step, previous: u32) {
        if let (lanes, true) = quadrant.try_step(before, step) {
            let slack = before.room() - quadrant.least_sum(step);
            self.by_slack[usize::from(slack)].push(Path { lanes, step, previous });
        }
    }

    /// Records the path's counts at its plot, unless an earlier path's dominate them.
    #[inline(always)]
    fn visit(&mut self, Path { lanes, step, .. }: Path) -> bool {
        let visits = &mut self.visits[step.plot()];
        if visits.iter().fold(false, |any, four| any | four.dominate(lanes)) {
            return false;
        }
        if visits.last().is_none_or(|latest| latest.is_full()) {
            visits.push(Visits::NONE);
        }
        visits.last_mut().expect("there is one with room").record(lanes);
        true
    }

    fn steps(&self, last: Path) -> Vec<Step> {
        let earlier = |path: &Path| self.extended.get(path.previous as usize).copied();
        let mut steps: Vec<_> =
            std::iter::successors(Some(last), earlier).map(|p| p.step).collect();
        steps.reverse();
        steps
    }
}

/// Makes `len` empty lists, and keeps their memory.
fn reset<T>(lists: &mut Vec<Vec<T>>, len: usize) {
    lists.resize_with(len, Vec::new);
    lists.iter_mut().for_each(Vec::clear);
}
