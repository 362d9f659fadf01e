//! The walks that a proof has not yet ruled out.

use std::collections::BTreeMap;

use super::{Gap, Weights};
use crate::reference::Step;
use crate::reference::roses::{Counts, Garden, PLINTH, Plot};

const UNREACHED: u64 = u64::MAX;

/// Is asked throughout a long search, and ends it by failing.
type GoOn<'a> = &'a dyn Fn() -> Result<(), Gap>;

/// A plot, as reached by walks that have passed the same splits.
#[derive(Clone, Copy)]
pub(super) struct State {
    plot: Plot,
    /// Whether a move onto it tramples a rose, under each facing.
    pub(super) roses: [bool; 4],
    pub(super) is_start: bool,
    pub(super) is_exit: bool,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) states: Vec<State>,
    /// From one state to another, by their places in `states`.
    pub(super) moves: Vec<[u32; 2]>,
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
            graph.states.push(State { plot, roses, is_start, is_exit });
            for next in Step::ALL.map(|step| step.from(plot)) {
                if !is_exit && rows.contains(&next.0) && cols.contains(&next.1) {
                    graph.moves.push([number(plot), number(next)]);
                }
            }
        }
        graph
    }

    /// Deletes each state through which every walk costs more than `limit` roses a facing would.
    pub(super) fn weigh(self, weights: Weights, limit: u32, go_on: GoOn) -> Result<Self, Gap> {
        let budget = cost(weights, [limit; 4]);
        let before = self.distances(weights, End::Start, |_, cost| cost <= budget, go_on)?;
        if !self.states.iter().zip(&before).any(|(state, &cost)| state.is_exit && cost != UNREACHED)
        {
            return Ok(Self::default());
        }
        let fits = |state: usize, cost| before[state].saturating_add(cost) <= budget;
        let after = self.distances(weights, End::Exit, fits, go_on)?;

        let (mut states, mut numbers) = (Vec::new(), Vec::new());
        for (state, is_kept) in self.states.into_iter().zip(after.iter().map(|&it| it != UNREACHED))
        {
            numbers.push(is_kept.then_some(states.len() as u32));
            states.extend(is_kept.then_some(state));
        }
        let renumber =
            |[from, to]: [u32; 2]| Some([numbers[from as usize]?, numbers[to as usize]?]);
        Ok(Self { states, moves: self.moves.iter().copied().filter_map(renumber).collect() })
    }

    /// The same walks backwards, from a new start outside to the old start. Both are free, so the
    /// counts stay the same. The new start has no true plot, so this graph is only fit to be flooded.
    pub(super) fn reversed(mut self) -> Self {
        let outside = self.states.len() as u32;
        self.moves.iter_mut().for_each(|ends| ends.reverse());
        for (number, state) in (0..).zip(&mut self.states) {
            self.moves.extend(state.is_exit.then_some([outside, number]));
            (state.is_start, state.is_exit) = (false, state.is_start);
        }
        self.states.push(State { plot: PLINTH, roses: [false; 4], is_start: true, is_exit: false });
        self
    }

    /// The walks whose first plot on `ring` is one that `admits`.
    ///
    /// A walk is in one copy of the graph until that plot, and in another from there on. Some
    /// states, exits among them, may be on no walk until the graph is weighed.
    pub(super) fn first_reaching(&self, ring: u16, admits: impl Fn(Plot) -> bool) -> Self {
        let plot = |state: u32| self.states[state as usize].plot;
        let is_inside = |(row, col): Plot| row.unsigned_abs().max(col.unsigned_abs()) < ring;
        let (copy, mut moves) = (self.states.len() as u32, Vec::new());
        // If only exits lie on or beyond the ring, the second copy needs no moves.
        let has_way_on = self.states.iter().any(|state| !state.is_exit && !is_inside(state.plot));
        for &[from, to] in &self.moves {
            moves.extend(has_way_on.then_some([copy + from, copy + to]));
            match (is_inside(plot(from)), is_inside(plot(to))) {
                (true, true) => moves.push([from, to]),
                (true, false) if admits(plot(to)) => moves.push([from, copy + to]),
                _ => {}
            }
        }
        let copies = self.states.iter().map(|&state| State { is_start: false, ..state });
        let states = self.states.iter().copied().chain(copies).collect();
        Self { states, moves }
    }

    /// Dijkstra's search: the least cost of a walk between `end` and each state, not counting
    /// the state's own roses.
    ///
    /// It enters a state only if that `fits`, given the walk's cost with the state's own added.
    pub(super) fn distances(
        &self,
        weights: Weights,
        end: End,
        fits: impl Fn(usize, u64) -> bool,
        go_on: GoOn,
    ) -> Result<Vec<u64>, Gap> {
        let (firsts, neighbours) = self.neighbours_away_from(end);
        // The queue has a list of states for each distance, as thousands of states share one.
        let (mut distances, mut queue) = (vec![UNREACHED; self.states.len()], BTreeMap::new());
        let mut enter = |queue: &mut BTreeMap<u64, Vec<usize>>, state: usize, distance: u64| {
            if distance < distances[state] {
                let with_own = distance + cost(weights, self.states[state].roses.map(u32::from));
                if fits(state, with_own) {
                    distances[state] = distance;
                    queue.entry(with_own).or_default().push(state);
                }
            }
        };
        for (number, state) in self.states.iter().enumerate() {
            if (end == End::Start && state.is_start) || (end == End::Exit && state.is_exit) {
                enter(&mut queue, number, 0);
            }
        }
        while let Some((distance, states)) = queue.pop_first() {
            for state in states {
                go_on()?;
                for &next in &neighbours[firsts[state] as usize..firsts[state + 1] as usize] {
                    enter(&mut queue, next as usize, distance);
                }
            }
        }
        Ok(distances)
    }

    /// A counting sort: those of state `s` are `neighbours[firsts[s]..firsts[s + 1]]`.
    fn neighbours_away_from(&self, end: End) -> (Vec<u32>, Vec<u32>) {
        let (near, far) = if end == End::Start { (0, 1) } else { (1, 0) };
        let (mut firsts, mut neighbours) =
            (vec![0; self.states.len() + 1], vec![0; self.moves.len()]);
        self.moves.iter().for_each(|ends| firsts[ends[near] as usize] += 1);
        (1..firsts.len()).for_each(|state| firsts[state] += firsts[state - 1]);
        for ends in &self.moves {
            firsts[ends[near] as usize] -= 1;
            neighbours[firsts[ends[near] as usize] as usize] = ends[far];
        }
        (firsts, neighbours)
    }
}

/// One end of the walks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Start,
    Exit,
}
