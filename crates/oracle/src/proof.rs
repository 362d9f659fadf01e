//! The way in to the proof checker, which translates a solver's proof into the checker's terms.

use grid_core::Solution;
use roses::Garden;
use roses::proof::Step;
use thiserror::Error;

use crate::Puzzle;
use crate::puzzle::roses::plain;
use crate::reference::checker::{self, Capacity, Gap};

/// Room to split the largest garden before any of it is ruled out.
const CAPACITY: Capacity = Capacity { states: 50_000_000, labels: 20_000_000 };

/// Why a solution and its proof are not accepted. It prints as the step, if any, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct Rejection(Reason);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Reason {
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
/// use roses::proof::Step;
/// use roses::{Direction::Up, Garden, Solution};
///
/// let full = Garden::from_fn(5, |_| true)?;
/// let straight = Solution { cost: 2, moves: vec![Up; 3] };
/// assert!(oracle::check_proof(&full, &straight, &[Step::Weigh([1; 4])]).is_ok());
/// assert!(oracle::check_proof(&full, &straight, &[]).is_err());
/// # Ok::<(), roses::GardenError>(())
/// ```
pub fn check_proof(garden: &Garden, solution: &Solution, proof: &[Step]) -> Result<(), Rejection> {
    let answer = solution.cost;
    let trampled = garden.reference_cost(&solution.moves).ok_or(Rejection(Reason::BadMoves))?;
    if trampled != answer {
        return Err(Rejection(Reason::WrongCost { answer, trampled }));
    }
    checker::check(&plain(garden), answer, &plain_steps(proof), CAPACITY)
        .map_err(|gap| Rejection(Reason::Gap(gap)))
}

fn plain_steps(steps: &[Step]) -> Vec<checker::Step> {
    let plain_step = |step: &Step| match step {
        Step::Weigh(weights) => checker::Step::Weigh(*weights),
        Step::Flood { weights, hub_size } => {
            checker::Step::Flood { weights: weights.clone(), hub_size: *hub_size }
        }
        Step::Split { ring, places, halves } => checker::Step::Split {
            ring: *ring,
            places: places.map(Into::into),
            halves: halves.iter().map(|half| plain_steps(half)).collect(),
        },
    };
    steps.iter().map(plain_step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that 2 is a lower bound for a garden of side 9 in which one plot of each orbit has a rose.
    fn verdict(step: checker::Step, states: usize, labels: usize) -> String {
        let garden = Garden::from_fn(9, |plot| plot.row < 4 && plot.col >= 4).unwrap();
        let result = checker::check(&plain(&garden), 2, &[step], Capacity { states, labels });
        result.map_or_else(|gap| gap.to_string(), |()| "accepted".into())
    }

    fn flood() -> checker::Step {
        checker::Step::Flood { weights: vec![[1; 4]], hub_size: None }
    }

    fn splits(depth: usize) -> checker::Step {
        let first = if depth == 1 { flood() } else { splits(depth - 1) };
        let halves = vec![vec![first], vec![flood()]];
        checker::Step::Split { ring: 1, places: [(0, 0); 2], halves }
    }

    #[test]
    fn a_flood_is_refused_past_its_labels() {
        assert_eq!(verdict(flood(), 0, 1000), "accepted");
        let refusal = "step 1: the flood is past the checker's limit of 1 labels";
        assert_eq!(verdict(flood(), 0, 1), refusal);
    }

    #[test]
    fn the_states_of_nested_splits_add_up() {
        let three_copies = 3 * 8 * 7;
        assert_eq!(verdict(splits(1), three_copies, 1000), "accepted");
        let refusal = "step 1: the split is past the checker's limit of 167 states";
        assert_eq!(verdict(splits(1), three_copies - 1, 1000), refusal);
        let nested = verdict(splits(2), three_copies + 10, 1000);
        assert!(nested.starts_with("step 1: half 1: step 1: the split is past"), "{nested}");
    }
}
