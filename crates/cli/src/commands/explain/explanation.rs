//! The sentences that go with a picture, in the parts that both puzzles share.

use grid_core::{Direction, Outcome};
use io_format::moves;

use crate::status::Status;

/// What there is to say about one case.
pub(super) struct Explanation {
    /// The moves to draw.
    pub(super) moves: Vec<Direction>,
    pub(super) sentences: Vec<String>,
    pub(super) status: Status,
}

impl Explanation {
    /// The optimum and its moves, with `amount` putting a cost into words.
    pub(super) fn of(outcome: &Outcome, amount: impl Fn(u32) -> String) -> Self {
        let moves = outcome.solution().map(|best| best.moves.clone()).unwrap_or_default();
        let (verdict, status) = match outcome {
            Outcome::Optimal(best) => (format!("Optimal: {}.", amount(best.cost)), Status::Success),
            Outcome::Impossible => ("Impossible: no moves win.".to_owned(), Status::Success),
            Outcome::Bounded { lower, best } => {
                let found = best.as_ref().map(|best| format!("; the best found is {}", best.cost));
                let bounds = format!("at least {}{}", amount(*lower), found.unwrap_or_default());
                (format!("Unproven: the optimum is {bounds}."), Status::Unproven)
            }
        };
        let listed = (!moves.is_empty()).then(|| format!("Moves: {}", moves::to_string(&moves)));
        Self { moves, sentences: [verdict].into_iter().chain(listed).collect(), status }
    }

    /// Draws the user's `moves` instead, and puts `review` of them first.
    pub(super) fn reviewing(
        self,
        moves: &[Direction],
        review: Vec<String>,
        is_sound: bool,
    ) -> Self {
        Self {
            moves: moves.to_vec(),
            sentences: [review, self.sentences].concat(),
            status: if is_sound { self.status } else { Status::CheckFailed },
        }
    }
}

/// How a finished attempt that costs `cost` compares with the optimum.
pub(super) fn comparison(cost: u32, outcome: &Outcome) -> String {
    let lower = match outcome {
        Outcome::Bounded { lower, .. } => *lower,
        _ => outcome.optimum().unwrap_or(0),
    };
    match (cost - lower, outcome.optimum()) {
        (0, _) => "which is optimal".to_owned(),
        (excess, Some(_)) => format!("{excess} more than the optimum"),
        (excess, None) => format!("at most {excess} more than the optimum"),
    }
}
