//! Checks a proof that no path out of a garden tramples fewer roses than the answer.
//!
//! Call a path *better* if no count of it passes the limit, which is the answer less one. The
//! checker holds a graph, and each step keeps this true: if there is a better path, the graph has
//! one from its start to an exit. So once no exit is left, there is none. See `docs/proofs.md`.

mod flood;
mod graph;
mod table;

use thiserror::Error;

use self::graph::Graph;
use super::roses::{Garden, Plot};

/// What a rose costs under each facing.
pub(crate) type Weights = [u32; 4];

/// Low enough that no weighted sum of 32-bit counts comes near 64 bits.
const MAX_WEIGHT: u32 = 1_000_000;
const MAX_FLOOD_WEIGHTS: usize = 8;
const MAX_INWARD_WEIGHTS: usize = 64;

pub(crate) enum Step {
    Weigh(Weights),
    Flood { weights: Vec<Weights>, hub_size: Option<u32> },
    FloodInwards(Vec<Weights>),
    Split { ring: u16, places: [Plot; 2], halves: Vec<Vec<Step>> },
}

/// What the checker is about to hold.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub(crate) states: usize,
    pub(crate) labels: usize,
}

/// Is asked all the time whether the check may go on. It can end a check, but never make one succeed.
pub(crate) type Watch<'a> = &'a dyn Fn(Held) -> Result<(), Gap>;

/// Why some steps are not a proof.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Gap {
    #[error("step {0}: {1}")]
    InStep(usize, Box<Gap>),
    #[error("half {0}: {1}")]
    InHalf(usize, Box<Gap>),
    #[error("there is no step, so every way out is left")]
    NoSteps,
    #[error("a way out is left after this step, which is the last")]
    ExitLeft,
    #[error("there is a way out that tramples only {0}")]
    BetterPath(u32),
    #[error("weights must be from 0 to {MAX_WEIGHT}, and not all 0")]
    Weights,
    #[error("a flood takes from 1 to {1} lists of weights, not {0}")]
    FloodWeights(usize, usize),
    #[error("the garden has no ring {0}")]
    Ring(u16),
    #[error("a split must have 2 halves, not {0}")]
    Halves(usize),
    #[error("a limit ended the check")]
    Stopped,
}

/// Checks that `steps` rule out every path that tramples fewer than `answer` roses.
pub(crate) fn check(garden: &Garden, answer: u32, steps: &[Step], watch: Watch) -> Result<(), Gap> {
    let mut graph = Graph::default();
    if answer > 0 {
        watch(Held { states: garden.rows.len().pow(2), labels: 0 })?;
        graph = Graph::of(garden);
    }
    let radius = garden.radius().unsigned_abs();
    Checker { radius, limit: answer.saturating_sub(1), watch }.require_no_exit(graph, steps, 0)
}

struct Checker<'a> {
    radius: u16,
    limit: u32,
    watch: Watch<'a>,
}

impl Checker<'_> {
    /// Requires `steps` to leave no exit. The splits that they are within hold `held` states.
    fn require_no_exit(&self, mut graph: Graph, steps: &[Step], held: usize) -> Result<(), Gap> {
        for (number, step) in (1..).zip(steps) {
            graph = self.apply(graph, step, held).map_err(|gap| Gap::InStep(number, gap.into()))?;
        }
        match steps.len() {
            _ if !graph.states.iter().any(|state| state.is_exit) => Ok(()),
            0 => Err(Gap::NoSteps),
            last => Err(Gap::InStep(last, Gap::ExitLeft.into())),
        }
    }

    /// What is left of `graph` after `step`. A flood or a split leaves nothing, or fails.
    fn apply(&self, graph: Graph, step: &Step, held: usize) -> Result<Graph, Gap> {
        match step {
            Step::Weigh(weights) => return self.weigh(graph, weights, held),
            Step::Flood { weights, hub_size } => {
                self.flood(graph, weights, MAX_FLOOD_WEIGHTS, *hub_size, held)?
            }
            Step::FloodInwards(weights) => {
                self.flood(graph.reversed(), weights, MAX_INWARD_WEIGHTS, None, held)?
            }
            Step::Split { ring, places, halves } => {
                self.split(&graph, *ring, *places, halves, held + graph.states.len())?;
            }
        }
        Ok(Graph::default())
    }

    fn weigh(&self, graph: Graph, weights: &Weights, held: usize) -> Result<Graph, Gap> {
        if *weights == [0; 4] || weights.iter().any(|&weight| weight > MAX_WEIGHT) {
            return Err(Gap::Weights);
        }
        let states = held + graph.states.len();
        graph.weigh(*weights, self.limit, &|| (self.watch)(Held { states, labels: 0 }))
    }

    fn flood(
        &self,
        graph: Graph,
        weights: &[Weights],
        most_weights: usize,
        hub_size: Option<u32>,
        held: usize,
    ) -> Result<(), Gap> {
        if !(1..=most_weights).contains(&weights.len()) {
            return Err(Gap::FloodWeights(weights.len(), most_weights));
        }
        let graph = weights.iter().try_fold(graph, |graph, one| self.weigh(graph, one, held))?;
        // A flood holds a second graph, and for each list a distance: a twentieth of a state's memory.
        let states = held + graph.states.len() * (32 + weights.len()) / 20;
        let may_hold = |labels| (self.watch)(Held { states, labels });
        flood::flood(graph, self.limit, weights, hub_size, &may_hold)
    }

    fn split(
        &self,
        graph: &Graph,
        ring: u16,
        [a, b]: [Plot; 2],
        halves: &[Vec<Step>],
        held: usize,
    ) -> Result<(), Gap> {
        if !(1..=self.radius).contains(&ring) {
            return Err(Gap::Ring(ring));
        }
        if halves.len() != 2 {
            return Err(Gap::Halves(halves.len()));
        }
        let go_on = || (self.watch)(Held { states: held + 2 * graph.states.len(), labels: 0 });
        go_on()?;
        let half_of =
            |plot| if squared_distance(plot, a) <= squared_distance(plot, b) { 1 } else { 2 };
        (1..).zip(halves).try_for_each(|(number, steps)| {
            let mut half = graph.first_reaching(ring, |plot| half_of(plot) == number);
            // When nothing costs anything, weighing deletes just the states that are on no walk. Any
            // step but a split starts by deleting those too.
            if matches!(steps.first(), None | Some(Step::Split { .. })) {
                half = half.weigh([0; 4], 0, &go_on)?;
            }
            self.require_no_exit(half, steps, held).map_err(|gap| Gap::InHalf(number, gap.into()))
        })
    }
}

fn squared_distance(a: Plot, b: Plot) -> u64 {
    u64::from(a.0.abs_diff(b.0)).pow(2) + u64::from(a.1.abs_diff(b.1)).pow(2)
}
