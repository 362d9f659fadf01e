//! The walks that a proof has not yet ruled out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Weights;
use crate::reference::Step;
use crate::reference::roses::{Counts, Garden, PLINTH, Plot};

const UNREACHED: u64 = u64::MAX;

/// A plot, as reached by walks that have passed the same splits.
#[derive(Clone, Copy)]
pub(super) struct State {
    plot: Plot,
    /// Whether a move onto it tramples a rose, under each facing.
    roses: [bool; 4],
    /// The number of rose-free states that it stands for, which passes 1 only by merging.
    pub(super) free_states: u32,
    pub(super) is_start: bool,
    pub(super) is_exit: bool,
}

impl State {
    pub(super) fn counts(&self) -> Counts {
        self.roses.map(u32::from)
    }
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) states: Vec<State>,
    /// From one state to another, by their places in `states`.
    pub(super) moves: Vec<(u32, u32)>,
}

pub(super) fn cost(weights: Weights, counts: Counts) -> u64 {
    (0..4).map(|facing| u64::from(weights[facing]) * u64::from(counts[facing])).sum()
}

impl Graph {
    /// The paths that first reach the border in the top row. Every path is a turn of such a one.
    pub(super) fn of(garden: &Garden) -> Self {
        let (radius, mut graph) = (garden.radius(), Self::default());
        let reach = (radius - 1).max(0);
        let (rows, cols) = (-radius..=reach, -reach..=reach);
        let number =
            |(row, col): Plot| (row + radius) as u32 * cols.len() as u32 + (col + reach) as u32;
        for plot in rows.clone().flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let roses = garden.trample([0; 4], plot).map(|count| count > 0);
            let (is_start, is_exit) = (plot == PLINTH, plot.0 == -radius);
            let free_states = u32::from(roses == [false; 4]);
            graph.states.push(State { plot, roses, free_states, is_start, is_exit });
            for next in Step::ALL.map(|step| step.from(plot)) {
                if !is_exit && rows.contains(&next.0) && cols.contains(&next.1) {
                    graph.moves.push((number(plot), number(next)));
                }
            }
        }
        graph
    }

    /// Deletes each state through which every walk costs more than `limit` roses a facing would.
    pub(super) fn weigh(self, weights: Weights, limit: u32) -> Self {
        let budget = cost(weights, [limit; 4]);
        let is_start = |state: &State| state.is_start;
        let before = self.distances(weights, is_start, |pair| pair, |_, cost| cost <= budget);
        let fits = |state: usize, cost| before[state].saturating_add(cost) <= budget;
        let after = self.distances_to_exit(weights, fits);
        self.renumber(|state| (after[state] != UNREACHED).then_some(state))
    }

    /// The walks whose first plot on `ring` is one that `admits`.
    ///
    /// A walk is in one copy of the graph until that plot, and in another from there on.
    pub(super) fn first_reaching(&self, ring: u16, admits: impl Fn(Plot) -> bool) -> Self {
        let plot = |state: u32| self.states[state as usize].plot;
        let is_inside = |(row, col): Plot| row.unsigned_abs().max(col.unsigned_abs()) < ring;
        let copy = self.states.len() as u32;
        let mut moves = Vec::new();
        for &(from, to) in &self.moves {
            moves.push((copy + from, copy + to));
            match (is_inside(plot(from)), is_inside(plot(to))) {
                (true, true) => moves.push((from, to)),
                (true, false) if admits(plot(to)) => moves.push((from, copy + to)),
                _ => {}
            }
        }
        let copies = self.states.iter().map(|&state| State { is_start: false, ..state });
        let states = self.states.iter().copied().chain(copies).collect();
        // When nothing costs anything, weighing deletes just the states that are on no walk.
        Self { states, moves }.weigh([0; 4], 0)
    }

    /// Makes one state of rose-free states that moves join. That adds walks, and loses none.
    pub(super) fn merge_free_states(self) -> Self {
        let mut earlier: Vec<usize> = (0..self.states.len()).collect();
        let first_of_region = |earlier: &mut [usize], mut state: usize| {
            while earlier[state] != state {
                earlier[state] = earlier[earlier[state]];
                state = earlier[state];
            }
            state
        };
        for ends in self.moves.iter().map(|&(from, to)| [from as usize, to as usize]) {
            if ends.iter().all(|&state| self.states[state].free_states > 0) {
                let [a, b] = ends.map(|state| first_of_region(&mut earlier, state));
                earlier[a.max(b)] = a.min(b);
            }
        }
        let mut merged = self.renumber(|state| Some(earlier[state]));
        merged.moves.sort_unstable();
        merged.moves.dedup();
        merged
    }

    /// What is still to pay after each state, on the cheapest walk to an exit.
    pub(super) fn distances_to_exit(
        &self,
        weights: Weights,
        fits: impl Fn(usize, u64) -> bool,
    ) -> Vec<u64> {
        self.distances(weights, |state| state.is_exit, |(from, to)| (to, from), fits)
    }

    /// Dijkstra's search: the cost of the cheapest walk from a source, up to but without each state.
    ///
    /// It enters a state only if that `fits`, given the walk's cost with the state's own added.
    fn distances(
        &self,
        weights: Weights,
        is_source: impl Fn(&State) -> bool,
        orient: impl Fn((u32, u32)) -> (u32, u32),
        fits: impl Fn(usize, u64) -> bool,
    ) -> Vec<u64> {
        let (firsts, targets) = group(self.states.len(), self.moves.iter().map(|&it| orient(it)));
        let mut distances = vec![UNREACHED; self.states.len()];
        let mut enter = |queue: &mut BinaryHeap<_>, state: usize, distance: u64| {
            if distance < distances[state] {
                let with_own = distance + cost(weights, self.states[state].counts());
                if fits(state, with_own) {
                    distances[state] = distance;
                    queue.push(Reverse((with_own, state)));
                }
            }
        };
        let mut queue = BinaryHeap::new();
        for source in (0..self.states.len()).filter(|&state| is_source(&self.states[state])) {
            enter(&mut queue, source, 0);
        }
        while let Some(Reverse((distance, state))) = queue.pop() {
            for &next in &targets[firsts[state] as usize..firsts[state + 1] as usize] {
                enter(&mut queue, next as usize, distance);
            }
        }
        distances
    }

    /// Keeps each state whose `fate` is itself, merges it into an earlier one, or deletes it.
    fn renumber(mut self, fate: impl Fn(usize) -> Option<usize>) -> Self {
        let (mut states, mut numbers) = (Vec::<State>::new(), Vec::<Option<u32>>::new());
        for (old, state) in self.states.into_iter().enumerate() {
            let number = fate(old).and_then(|kept| {
                if kept == old {
                    states.push(state);
                    return Some(states.len() as u32 - 1);
                }
                let merged = &mut states[numbers[kept]? as usize];
                merged.free_states += state.free_states;
                merged.is_start |= state.is_start;
                merged.is_exit |= state.is_exit;
                numbers[kept]
            });
            numbers.push(number);
        }
        self.moves.retain_mut(|pair| match (numbers[pair.0 as usize], numbers[pair.1 as usize]) {
            (Some(from), Some(to)) => {
                *pair = (from, to);
                from != to
            }
            _ => false,
        });
        self.moves.shrink_to_fit();
        Self { states, moves: self.moves }
    }
}

/// A counting sort: the moves from state `s` lead to `targets[firsts[s]..firsts[s + 1]]`.
fn group(states: usize, moves: impl Iterator<Item = (u32, u32)> + Clone) -> (Vec<u32>, Vec<u32>) {
    let mut firsts = vec![0; states + 1];
    moves.clone().for_each(|(from, _)| firsts[from as usize] += 1);
    (0..states).for_each(|state| firsts[state + 1] += firsts[state]);
    let mut targets = vec![0; firsts[states] as usize];
    for (from, to) in moves {
        firsts[from as usize] -= 1;
        targets[firsts[from as usize] as usize] = to;
    }
    (firsts, targets)
}
