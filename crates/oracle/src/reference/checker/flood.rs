//! The step that tries every undominated walk that is left.

use std::collections::BTreeSet;
use std::mem::take;

use super::graph::{End, Graph, cost};
use super::{Gap, Weights, table};
use crate::reference::roses::{Counts, worst};

/// The state at which a walk ends, and what the walk tramples after its first state.
type Label = (usize, Counts);

/// Is asked before the search holds so many labels, and ends it by failing.
type MayHold<'a> = &'a dyn Fn(usize) -> Result<(), Gap>;

/// The search over whole legs lists this many labels before it turns to a [`table`]. The gardens
/// that a fuzzer can afford never have that many, so it turns far sooner.
const LABELS_FOR_A_LIST: usize = if cfg!(fuzzing) { 6 } else { 10_000 };

/// A table suits it only if no label's total can be more than this above the least at its state.
const SLACK_FOR_A_TABLE: u64 = 32;

/// Requires every walk from the start to an exit to have a count past `limit`.
///
/// It finds the legs from each hub to the next ones, and then searches over whole legs. If the
/// start is the only hub, the search for its legs is the whole of the work.
pub(super) fn flood(
    mut graph: Graph,
    limit: u32,
    weights: &[Weights],
    hub_size: Option<u32>,
    may_hold: MayHold,
) -> Result<(), Gap> {
    let sizes = merge_free_states(&mut graph);
    let states = &graph.states;
    let Some(start) = states.iter().position(|state| state.is_start) else { return Ok(()) };
    let is_large = |state: usize| hub_size.is_some_and(|size| sizes[state] >= size);
    let is_hub = |state: usize| state == start || states[state].is_exit || is_large(state);

    let mut moves = vec![Vec::new(); states.len()];
    for &[from, to] in &graph.moves {
        moves[from as usize].push((to as usize, states[to as usize].roses.map(u32::from)));
    }
    let to_exit = |&one| Ok((one, graph.distances(one, End::Exit, |_, _| true, &|| may_hold(0))?));
    let to_exit = weights.iter().map(to_exit).collect::<Result<_, _>>()?;
    let fronts = vec![Vec::new(); states.len()];
    let mut search =
        Search { graph: &graph, start, limit, to_exit, fronts, may_hold, legs_found: 0 };

    let mut legs = vec![Vec::new(); states.len()];
    for hub in (0..states.len()).filter(|&state| is_hub(state) && !states[state].is_exit) {
        let is_end = |state| state != hub && is_hub(state);
        legs[hub] = search.run(hub, &moves, is_end, usize::MAX)?.expect("no number is too many");
    }

    if search.run(start, &legs, |_| false, LABELS_FOR_A_LIST)?.is_some() {
        return Ok(());
    }
    let least_total = graph.distances([1; 4], End::Exit, |_, _| true, &|| may_hold(0))?;
    if (4 * u64::from(limit)).saturating_sub(least_total[start]) > SLACK_FOR_A_TABLE {
        return search.run(start, &legs, |_| false, usize::MAX).map(drop);
    }
    let may_hold = |labels| may_hold(search.legs_found + labels);
    table::search(start, &legs, |state| states[state].is_exit, &least_total, limit, &may_hold)
}

/// Makes one state of rose-free states that moves join. That adds walks, and loses none.
///
/// The first of them takes over the moves of the rest. Returns how many each state stands for.
fn merge_free_states(Graph { states, moves }: &mut Graph) -> Vec<u32> {
    let mut sizes = Vec::from_iter(states.iter().map(|it| u32::from(it.roses == [false; 4])));
    let mut parents = Vec::from_iter(0..states.len());
    let first_of_region = |parents: &mut [usize], mut state: usize| {
        while parents[state] != state {
            parents[state] = parents[parents[state]];
            state = parents[state];
        }
        state
    };
    for ends in moves.iter() {
        let [a, b] = ends.map(|state| first_of_region(&mut parents, state as usize));
        if a != b && sizes[a] > 0 && sizes[b] > 0 {
            let (first, other) = (a.min(b), a.max(b));
            parents[other] = first;
            sizes[first] += take(&mut sizes[other]);
            states[first].is_start |= take(&mut states[other].is_start);
            states[first].is_exit |= take(&mut states[other].is_exit);
        }
    }
    for state in moves.as_flattened_mut() {
        *state = first_of_region(&mut parents, *state as usize) as u32;
    }
    moves.sort_unstable();
    moves.dedup();
    sizes
}

struct Search<'graph> {
    graph: &'graph Graph,
    start: usize,
    limit: u32,
    /// Each list of weights, with every state's distance to an exit, which weighing left finite.
    to_exit: Vec<(Weights, Vec<u64>)>,
    /// The counts with which this run has reached each state. Empty between runs.
    fronts: Vec<Vec<Counts>>,
    may_hold: MayHold<'graph>,
    /// The number of labels that earlier runs have returned.
    legs_found: usize,
}

impl Search<'_> {
    /// The undominated walks from `origin`, made of `pieces`, to the first state that `is_end`.
    /// It gives `None` if it takes over `most_labels` to find them.
    ///
    /// Labels leave the queue in order of their total, so none is dominated by a later one.
    fn run(
        &mut self,
        origin: usize,
        pieces: &[Vec<Label>],
        is_end: impl Fn(usize) -> bool,
        most_labels: usize,
    ) -> Result<Option<Vec<Label>>, Gap> {
        let mut queue = BTreeSet::from([(0, origin, [0; 4])]);
        let mut reached = Vec::new();
        while let Some((_, state, counts)) = queue.pop_first() {
            if self.fronts[state].iter().any(|other| (0..4).all(|it| other[it] <= counts[it])) {
                continue;
            }
            if origin == self.start && self.graph.states[state].is_exit {
                return Err(Gap::BetterPath(worst(counts)));
            }
            if reached.len() == most_labels {
                self.fronts.fill(Vec::new());
                return Ok(None);
            }
            self.fronts[state].push(counts);
            reached.push((state, counts));
            for &(next, added) in pieces[state].iter().filter(|_| !is_end(state)) {
                let counts = [0, 1, 2, 3].map(|facing| counts[facing] + added[facing]);
                if self.may_be_better(origin, (next, counts)) {
                    queue.insert((cost([1; 4], counts), next, counts));
                }
            }
            (self.may_hold)(self.legs_found + reached.len() + queue.len())?;
        }
        reached.iter().for_each(|&(state, _)| self.fronts[state] = Vec::new());
        let ends: Vec<_> = reached.into_iter().filter(|&(state, _)| is_end(state)).collect();
        self.legs_found += ends.len();
        Ok(Some(ends))
    }

    /// Whether this walk from `origin` could be part of one that keeps within the limit.
    fn may_be_better(&self, origin: usize, (state, counts): Label) -> bool {
        worst(counts) <= self.limit
            && self.to_exit.iter().all(|(weights, to_exit)| {
                // A cheaper way to `origin` would make a cheaper way from the start to an exit.
                let before = to_exit[self.start].saturating_sub(to_exit[origin]);
                before + cost(*weights, counts) + to_exit[state] <= cost(*weights, [self.limit; 4])
            })
    }
}
