//! What a search knows, on its way and at its end.

use crate::Direction;

/// Moves that finish a puzzle, and what they cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The quantity that the puzzle minimises: rolls for fleas, trampled roses for roses.
    pub cost: u32,
    /// The moves, in order.
    pub moves: Vec<Direction>,
}

/// The range in which the optimum is proven to lie, as reported while a search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// No solution costs less.
    pub lower: u32,
    /// The cost of the best solution found, once there is one.
    pub upper: Option<u32>,
}

/// How a search ended.
///
/// ```
/// use grid_core::{Direction, Outcome, Solution};
///
/// let solution = Solution { cost: 3, moves: vec![Direction::Up; 3] };
/// assert_eq!(Outcome::Optimal(solution.clone()).optimum(), Some(3));
///
/// let cut_short = Outcome::Bounded { lower: 2, best: Some(solution.clone()) };
/// assert_eq!(cut_short.optimum(), None);
/// assert_eq!(cut_short.solution(), Some(&solution));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solution, and a proof that none costs less.
    Optimal(Solution),
    /// A proof that there is no solution.
    Impossible,
    /// A [limit](crate::Limits) ended the search before either proof.
    Bounded {
        /// No solution costs less.
        lower: u32,
        /// The best solution found, which costs more than `lower`.
        best: Option<Solution>,
    },
}

impl Outcome {
    /// The least cost, if it is proven.
    pub fn optimum(&self) -> Option<u32> {
        match self {
            Self::Optimal(solution) => Some(solution.cost),
            Self::Impossible | Self::Bounded { .. } => None,
        }
    }

    /// The best solution found, whether or not it is proven optimal.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Optimal(solution) => Some(solution),
            Self::Impossible => None,
            Self::Bounded { best, .. } => best.as_ref(),
        }
    }
}
