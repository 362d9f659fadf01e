//! How a search ended, and why if it was cut short.

use crate::{Outcome, Solution};

/// Why a search ended before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It reached the time limit.
    Time,
    /// Its next step would pass the memory limit, or the system refused the memory for it.
    Memory {
        /// About how many bytes it takes to go on. Later steps may take more. If this is within
        /// the limit, it was the system that refused.
        needed: usize,
    },
    /// The caller cancelled it.
    Cancelled,
    /// It had no time limit and no proof in sight, and ended by itself after a fixed amount of work.
    /// With a time limit it goes on until then.
    Effort,
}

/// What a [search](crate::Solve::search) gives back.
///
/// ```
/// use grid_core::{Direction, Outcome, Report, Solution, Stop};
///
/// let best = Solution { cost: 3, moves: vec![Direction::Up; 3] };
/// assert_eq!(Report::stopped(Stop::Time, 2, Some(best.clone())).stop, Some(Stop::Time));
///
/// // Bounds that meet are a proof, whatever stopped the search.
/// let met = Report::stopped(Stop::Time, 3, Some(best.clone()));
/// assert_eq!((met.outcome, met.stop), (Outcome::Optimal(best), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What the search proved and found.
    pub outcome: Outcome,
    /// What cut it short, if the outcome is [`Outcome::Bounded`].
    pub stop: Option<Stop>,
}

impl Report {
    /// The report of a search that `stop` ended when it had proven `lower` and found `best`.
    ///
    /// # Panics
    ///
    /// If `best` costs less than `lower`, which shows that the bound is unsound.
    pub fn stopped(stop: Stop, lower: u32, best: Option<Solution>) -> Self {
        match best {
            Some(best) if best.cost <= lower => {
                assert_eq!(best.cost, lower, "a solution costs less than the lower bound");
                Outcome::Optimal(best).into()
            }
            best => Self { outcome: Outcome::Bounded { lower, best }, stop: Some(stop) },
        }
    }
}

impl From<Outcome> for Report {
    /// The report of a search that ran to its end.
    fn from(outcome: Outcome) -> Self {
        Self { outcome, stop: None }
    }
}
