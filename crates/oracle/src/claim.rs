//! What a solver says about a puzzle, and whether it is true.

use grid_core::{Bounds, Outcome, Solution};
use io_format::moves;
use thiserror::Error;

use crate::{Puzzle, TooLarge};

/// Whatever a solver, or one stage of a solver, says about a puzzle.
///
/// It converts from an [`Outcome`], from [`Bounds`], from a `u32` (the optimum without moves) and
/// from an `Option` of any of them, where `None` claims nothing.
///
/// ```
/// use oracle::compare;
/// use roses::{Bounds, Garden};
///
/// let full = Garden::from_fn(5, |_| true)?;
/// assert!(compare(&full, |_| 2).is_ok());
/// assert!(compare(&full, |_| Bounds { lower: 1, upper: Some(4) }).is_ok());
/// assert!(compare(&full, |_| Bounds { lower: 3, upper: None }).is_err());
/// # Ok::<(), roses::GardenError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Claim(Said);

#[derive(Clone, Debug)]
enum Said {
    Outcome(Outcome),
    Bounds(Bounds),
}

impl From<Outcome> for Claim {
    fn from(outcome: Outcome) -> Self {
        Self(Said::Outcome(outcome))
    }
}

impl From<Bounds> for Claim {
    fn from(bounds: Bounds) -> Self {
        Self(Said::Bounds(bounds))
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

/// How a claim falls short.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Flaw {
    #[error("the solver says {claimed}, but the reference says {truth}")]
    False { claimed: String, truth: String },
    #[error("the solver's moves {0:?} are illegal or do not finish")]
    Unplayable(String),
    #[error("the solver's moves {moves:?} cost {actual}, not {claimed}")]
    Mispriced { moves: String, claimed: u32, actual: u32 },
    #[error("the solver's bounds meet at {0}, yet it does not call that optimal")]
    Undeclared(u32),
    #[error("the solver proves only that the answer is {0}")]
    Unproven(String),
    #[error(transparent)]
    Unchecked(#[from] TooLarge),
}

impl Claim {
    /// Holds the claim against the reference's answer, and its moves against the reference's rules.
    pub(crate) fn check_true(&self, puzzle: &impl Puzzle) -> Result<(), Flaw> {
        let truth = puzzle.reference()?;
        if !self.allows(truth.optimum()) {
            let truth = Self::from(truth).describe();
            return Err(Flaw::False { claimed: self.describe(), truth });
        }
        match &self.0 {
            Said::Outcome(Outcome::Bounded { lower, best: Some(best) }) if best.cost == *lower => {
                Err(Flaw::Undeclared(*lower))
            }
            Said::Outcome(outcome) => outcome.solution().map_or(Ok(()), |it| replay(it, puzzle)),
            Said::Bounds(_) => Ok(()),
        }
    }

    /// Requires the claim to leave only one answer open.
    pub(crate) fn check_exact(&self) -> Result<(), Flaw> {
        match self.bounds() {
            Some(Bounds { lower, upper }) if upper != Some(lower) => {
                Err(Flaw::Unproven(self.describe()))
            }
            _ => Ok(()),
        }
    }

    /// `None` is the claim that there is no solution.
    fn bounds(&self) -> Option<Bounds> {
        match &self.0 {
            Said::Bounds(bounds) => Some(*bounds),
            Said::Outcome(Outcome::Impossible) => None,
            Said::Outcome(Outcome::Optimal(best)) => Self::from(best.cost).bounds(),
            Said::Outcome(Outcome::Bounded { lower, best }) => {
                Some(Bounds { lower: *lower, upper: best.as_ref().map(|best| best.cost) })
            }
        }
    }

    /// Without a solution, every lower bound is true and no upper bound is.
    fn allows(&self, optimum: Option<u32>) -> bool {
        match (self.bounds(), optimum) {
            (None, _) => optimum.is_none(),
            (Some(bounds), None) => bounds.upper.is_none(),
            (Some(Bounds { lower, upper }), Some(optimum)) => {
                (lower..=upper.unwrap_or(u32::MAX)).contains(&optimum)
            }
        }
    }

    fn describe(&self) -> String {
        match self.bounds() {
            None => "impossible".to_owned(),
            Some(Bounds { lower, upper: None }) => format!("at least {lower}"),
            Some(Bounds { lower, upper: Some(upper) }) if lower == upper => lower.to_string(),
            Some(Bounds { lower, upper: Some(upper) }) => format!("from {lower} to {upper}"),
        }
    }
}

fn replay(solution: &Solution, puzzle: &impl Puzzle) -> Result<(), Flaw> {
    let moves = || moves::to_string(&solution.moves);
    match puzzle.reference_cost(&solution.moves) {
        Some(actual) if actual == solution.cost => Ok(()),
        Some(actual) => Err(Flaw::Mispriced { moves: moves(), claimed: solution.cost, actual }),
        None => Err(Flaw::Unplayable(moves())),
    }
}
