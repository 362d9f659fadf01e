//! The sentences that go with a picture, in the parts that all puzzles share.

use explain::Excess;
use grid_core::{Direction, Outcome};
use io_format::moves;

use crate::status::Status;

/// What there is to say about one case.
pub(super) struct Explanation {
    /// The moves to draw.
    pub(super) moves: Vec<Direction>,
    /// The place in `moves` of the first that wastes time, and a better move.
    pub(super) waste: Option<(usize, Direction)>,
    pub(super) sentences: Vec<String>,
    pub(super) status: Status,
}

impl Explanation {
    /// The optimum and its moves, with `amount` putting a cost into words.
    pub(super) fn of(outcome: &Outcome, amount: impl Fn(u32) -> String) -> Self {
        let moves = outcome.solution().map(|best| best.moves.clone()).unwrap_or_default();
        let verdict = match outcome {
            Outcome::Optimal(best) => format!("Optimal: {}.", amount(best.cost)),
            Outcome::Impossible => "Impossible: no moves win.".to_owned(),
            Outcome::Bounded { lower, best } => {
                let found = best.as_ref().map(|best| format!("; the best found is {}", best.cost));
                let bounds = format!("at least {}{}", amount(*lower), found.unwrap_or_default());
                format!("Unproven: the optimum is {bounds}.")
            }
        };
        let listed = (!moves.is_empty()).then(|| format!("Moves: {}", moves::to_string(&moves)));
        let sentences = [verdict].into_iter().chain(listed).collect();
        Self { moves, waste: None, sentences, status: Status::of(outcome) }
    }

    /// Draws the user's `moves` instead, and puts the `review` of them first.
    pub(super) fn with_review(
        self,
        moves: &[Direction],
        review: Vec<String>,
        is_solution: bool,
    ) -> Self {
        Self {
            moves: moves.to_vec(),
            waste: None,
            sentences: [review, self.sentences].concat(),
            status: if is_solution { self.status } else { Status::CheckFailed },
        }
    }
}

/// The end of a sentence that has just given the cost of the user's moves.
pub(super) fn comparison(excess: Excess) -> String {
    match excess {
        Excess::Zero => "which is optimal".to_owned(),
        Excess::Exactly(excess) => format!("{excess} more than the optimum"),
        Excess::AtMost(excess) => format!("at most {excess} more than the optimum"),
    }
}
