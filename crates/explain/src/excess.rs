//! How finished moves compare with the optimum.

use grid_core::Outcome;

/// How much more than the optimum some finished moves cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// Nothing: they are optimal.
    Zero,
    /// This much, which is more than zero.
    Exactly(u32),
    /// This much at most. Only a lower bound on the optimum is proven, so they may be optimal.
    AtMost(u32),
}

impl Excess {
    /// The excess of moves that finish a puzzle for `cost`, given the `outcome` of its search.
    ///
    /// # Panics
    ///
    /// If those moves disprove the outcome, which shows that the solver is wrong.
    pub(crate) fn of(cost: u32, outcome: &Outcome) -> Self {
        let over = |lower| cost.checked_sub(lower).expect("no moves cost less than a lower bound");
        match *outcome {
            Outcome::Optimal(ref best) if best.cost == cost => Self::Zero,
            Outcome::Optimal(ref best) => Self::Exactly(over(best.cost)),
            Outcome::Bounded { lower, .. } if lower == cost => Self::Zero,
            Outcome::Bounded { lower, .. } => Self::AtMost(over(lower)),
            Outcome::Impossible => panic!("moves finish a puzzle that the solver calls impossible"),
        }
    }
}
