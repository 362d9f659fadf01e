//! The way in to the proof checker, which translates a solver's proof into the checker's terms.

mod watch;

use std::sync::atomic::AtomicBool;

use grid_core::{Budget, Limits, Outcome, Solution, Stop};
use io_format::proof::Record;
use rules::roses::Garden;
use rules::roses::proof::Step;
use thiserror::Error;

use crate::Puzzle;
use crate::puzzle::roses::plain;
use crate::reference::checker::{self, Gap};
use watch::Watch;

/// The memory that the checker gets by default, in bytes. Being plain, it needs several times what
/// the solver does: this is room to split the largest garden before any of it is ruled out.
pub const CHECKER_MEMORY: u64 = 8 << 30;

/// Why a solution and its proof are not accepted. It prints as the step, if any, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct Rejection(Reason);

impl Rejection {
    /// Whether the proof is wrong, and not only absent or unchecked.
    pub fn is_fault(&self) -> bool {
        !matches!(self.0, Reason::NoClaim | Reason::Stopped(_))
    }

    /// The limit that ended the check, if one did.
    pub fn stop(&self) -> Option<Stop> {
        if let Reason::Stopped(stop) = self.0 { Some(stop) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Reason {
    #[error("the input ends before this case")]
    NoGarden,
    #[error("the proof ends before this case")]
    NoRecord,
    #[error("it is missing, and case {0} is in its place")]
    OtherCase(u64),
    #[error("there is no proof, because the search was cut short")]
    NoClaim,
    #[error("the check reached its limit of {}", if *.0 == Stop::Time { "time" } else { "memory" })]
    Stopped(Stop),
    #[error("the moves do not leave the garden, or go on after leaving it")]
    BadMoves,
    #[error("the answer is {answer}, but its moves trample {trampled}")]
    WrongCost { answer: u32, trampled: u32 },
    #[error(transparent)]
    Gap(Gap),
}

/// Checks that `solution` is a way out at its stated cost, and that `proof` rules out a better one.
///
/// This trusts neither of them, and works at every size. `docs/proofs.md` gives the rules.
///
/// ```
/// use rules::roses::proof::Step;
/// use grid_core::{Direction::Up, Solution};
/// use rules::roses::Garden;
///
/// let full = Garden::from_fn(5, |_| true)?;
/// let straight = Solution { cost: 2, moves: vec![Up; 3] };
/// assert!(oracle::check_proof(&full, &straight, &[Step::Weigh([1; 4])]).is_ok());
/// assert!(oracle::check_proof(&full, &straight, &[]).is_err());
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
pub fn check_proof(garden: &Garden, solution: &Solution, proof: &[Step]) -> Result<(), Rejection> {
    let limits = Limits::default().with_memory(CHECKER_MEMORY.try_into().unwrap_or(usize::MAX));
    check_within(limits, None, garden, solution, proof).map_err(Rejection)
}

/// A solver that the checker may ask for a path that beats a claim. No proof is accepted on its word.
type PathFinder = fn(&Garden, Limits) -> Outcome;

/// One case of an input, and what its record in a proof file came to.
pub struct Verdict {
    /// The case's number, counted from one.
    pub case: u64,
    /// Its garden, unless the input has fewer cases than the proof.
    pub garden: Option<Garden>,
    /// The solution that is proven optimal.
    pub result: Result<Solution, Rejection>,
}

/// Checks each of `records` against its garden, within `limits`, until both lists have ended.
///
/// The checker takes long to reject a false claim about a large garden. It then asks `solver` for a
/// better path, and replays that under the reference's rules.
pub fn verify<E>(
    mut gardens: impl Iterator<Item = Result<Garden, E>>,
    mut records: impl Iterator<Item = Result<Record, E>>,
    limits: Limits,
    solver: fn(&Garden, Limits) -> Outcome,
) -> impl Iterator<Item = Result<Verdict, E>> {
    let mut check = move |case| {
        let garden = gardens.next().transpose()?;
        let result = match (&garden, records.next().transpose()?) {
            (None, None) => return Ok(None),
            (None, Some(_)) => Err(Reason::NoGarden),
            (Some(_), None) => Err(Reason::NoRecord),
            (_, Some(record)) if record.case != case => Err(Reason::OtherCase(record.case)),
            (_, Some(Record { claim: None, .. })) => Err(Reason::NoClaim),
            (Some(garden), Some(Record { claim: Some((solution, steps)), .. })) => {
                check_within(limits, Some(solver), garden, &solution, &steps).map(|()| solution)
            }
        };
        Ok(Some(Verdict { case, garden, result: result.map_err(Rejection) }))
    };
    (1..).map_while(move |case| check(case).transpose())
}

fn check_within(
    limits: Limits,
    solver: Option<PathFinder>,
    garden: &Garden,
    solution: &Solution,
    proof: &[Step],
) -> Result<(), Reason> {
    let answer = solution.cost;
    let trampled = garden.reference_cost(&solution.moves).ok_or(Reason::BadMoves)?;
    if trampled != answer {
        return Err(Reason::WrongCost { answer, trampled });
    }
    let steps = plain_steps(proof);
    let never = AtomicBool::new(false);
    let budget = Budget::new(limits, &never);
    let watch = Watch::new(garden, answer, &budget, solver);
    checker::check(&plain(garden), answer, &steps, &|held| watch.allow(held))
        .map_err(|gap| watch.stop().map_or(Reason::Gap(gap), Reason::Stopped))
}

fn plain_steps(steps: &[Step]) -> Vec<checker::Step> {
    let plain_step = |step: &Step| match step {
        Step::Weigh(weights) => checker::Step::Weigh(*weights),
        Step::Flood { weights, hub_size } => {
            checker::Step::Flood { weights: weights.clone(), hub_size: *hub_size }
        }
        Step::FloodInwards(weights) => checker::Step::FloodInwards(weights.clone()),
        Step::Split { ring, places, halves } => checker::Step::Split {
            ring: *ring,
            places: places.map(Into::into),
            halves: halves.iter().map(|half| plain_steps(half)).collect(),
        },
    };
    steps.iter().map(plain_step).collect()
}
