//! What a solver says about a puzzle, and whether it is true.

use grid_core::{Bounds, Outcome, Solution};
use io_format::moves;
use thiserror::Error;

use crate::{Puzzle, Rejection, TooLarge};

/// Whatever a solver, or one stage of a solver, says about a puzzle.
///
/// It converts from an [`Outcome`], from [`Bounds`], from a `u32` (the optimum without moves) and
/// from an `Option` of any of them, where `None` claims nothing.
///
/// ```
/// use oracle::compare;
/// use grid_core::Bounds;
/// use rules::roses::Garden;
///
/// let full = Garden::from_fn(5, |_| true)?;
/// assert!(compare(&full, |_| 2).is_ok());
/// assert!(compare(&full, |_| Bounds { lower: 1, upper: Some(4) }).is_ok());
/// assert!(compare(&full, |_| Bounds { lower: 3, upper: None }).is_err());
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Claim {
    /// The range of the optimum, or `None` if the claim is that there is no solution.
    bounds: Option<Bounds>,
    /// The outcome that gave the range, if one did.
    outcome: Option<Outcome>,
}

impl From<Outcome> for Claim {
    fn from(outcome: Outcome) -> Self {
        let upper = outcome.solution().map(|best| best.cost);
        let bounds = match outcome {
            Outcome::Optimal(Solution { cost: lower, .. }) | Outcome::Bounded { lower, .. } => {
                Some(Bounds { lower, upper })
            }
            Outcome::Impossible => None,
        };
        Self { bounds, outcome: Some(outcome) }
    }
}

impl From<Bounds> for Claim {
    fn from(bounds: Bounds) -> Self {
        Self { bounds: Some(bounds), outcome: None }
    }
}

impl From<u32> for Claim {
    fn from(optimum: u32) -> Self {
        Bounds { lower: optimum, upper: Some(optimum) }.into()
    }
}

impl<T: Into<Claim>> From<Option<T>> for Claim {
    fn from(claim: Option<T>) -> Self {
        claim.map_or(Bounds { lower: 0, upper: None }.into(), T::into)
    }
}

/// What is wrong with a claim.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Flaw {
    #[error("the solver says {claimed}, but the reference says {truth}")]
    WrongAnswer { claimed: String, truth: String },
    #[error("the solver's moves {0:?} are illegal or do not finish")]
    BadMoves(String),
    #[error("the solver's moves {moves:?} cost {actual}, not {claimed}")]
    WrongCost { moves: String, claimed: u32, actual: u32 },
    #[error("the solver's bounds meet at {0}, yet it does not call that optimal")]
    NotCalledOptimal(u32),
    #[error("the solver proves only that the answer is {0}")]
    Unproven(String),
    #[error("the solver gives no proof of its answer")]
    NoProof,
    #[error("the solver's proof of {0} is rejected: {1}")]
    Rejected(u32, Rejection),
    #[error("the solver {0}")]
    Panic(String),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

impl Claim {
    /// Checks the claim against the reference's answer, and its moves against the reference's rules.
    pub(crate) fn check_true(&self, puzzle: &impl Puzzle) -> Result<(), Flaw> {
        let truth = puzzle.reference()?;
        if !self.is_true_of(truth.optimum()) {
            let truth = Self::from(truth).describe();
            return Err(Flaw::WrongAnswer { claimed: self.describe(), truth });
        }
        match &self.outcome {
            Some(Outcome::Bounded { lower, best: Some(best) }) if best.cost == *lower => {
                Err(Flaw::NotCalledOptimal(*lower))
            }
            Some(outcome) => outcome.solution().map_or(Ok(()), |best| check_moves(best, puzzle)),
            None => Ok(()),
        }
    }

    /// Checks that the claim gives one answer, not a range.
    pub(crate) fn check_exact(&self) -> Result<(), Flaw> {
        match self.bounds {
            Some(Bounds { lower, upper }) if upper != Some(lower) => {
                Err(Flaw::Unproven(self.describe()))
            }
            _ => Ok(()),
        }
    }

    /// Whether the claim is true of a puzzle with this `optimum`, which is `None` if the puzzle has
    /// no solution. Of such a puzzle every lower bound is true, and no upper bound is.
    fn is_true_of(&self, optimum: Option<u32>) -> bool {
        match (self.bounds, optimum) {
            (None, _) => optimum.is_none(),
            (Some(bounds), None) => bounds.upper.is_none(),
            (Some(Bounds { lower, upper }), Some(optimum)) => {
                (lower..=upper.unwrap_or(u32::MAX)).contains(&optimum)
            }
        }
    }

    fn describe(&self) -> String {
        match self.bounds {
            None => "impossible".to_owned(),
            Some(Bounds { lower, upper: None }) => format!("at least {lower}"),
            Some(Bounds { lower, upper: Some(upper) }) if lower == upper => lower.to_string(),
            Some(Bounds { lower, upper: Some(upper) }) => format!("from {lower} to {upper}"),
        }
    }
}

fn check_moves(solution: &Solution, puzzle: &impl Puzzle) -> Result<(), Flaw> {
    let moves = || moves::to_string(&solution.moves);
    match puzzle.reference_cost(&solution.moves) {
        Some(actual) if actual == solution.cost => Ok(()),
        Some(actual) => Err(Flaw::WrongCost { moves: moves(), claimed: solution.cost, actual }),
        None => Err(Flaw::BadMoves(moves())),
    }
}
