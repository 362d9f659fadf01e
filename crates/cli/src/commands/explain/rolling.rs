//! The sentences about a board of fleas or Cube, and about an attempt on it.

use explain::rolling::{Ending, Review, Roll, Waste, review};
use grid_core::{Direction, Outcome};

use super::explanation::{Explanation, comparison};
use crate::terminal::message::counted;

pub(super) fn explain<P: Roll>(
    start: &P,
    attempt: Option<&[Direction]>,
    solve: &mut dyn FnMut(&P) -> Outcome,
) -> Explanation {
    let explanation = |outcome: &Outcome| Explanation::of(outcome, |cost| moves(cost as usize));
    let Some(attempt) = attempt else { return explanation(&solve(start)) };
    let review = review(start, attempt, solve);
    let mut sentences = ending(&review, attempt.len() - review.played);
    sentences.extend(waste(review.waste, attempt));
    let is_won = matches!(review.ending, Ending::Won(_));
    explanation(&review.outcome).with_review(&attempt[..review.played], sentences, is_won)
}

fn ending(review: &Review, unplayed: usize) -> Vec<String> {
    let played = moves(review.played);
    let sentences = match &review.ending {
        Ending::Won(excess) => [
            Some(format!("You win in {played}, {}.", comparison(*excess))),
            (unplayed > 0)
                .then(|| format!("That ends the game, with {} unplayed.", moves(unplayed))),
        ],
        Ending::Unfinished { illegal, rest } => [
            illegal.map(|direction| {
                let number = review.played + 1;
                format!("Illegal: move {number} ({direction}) rolls the die off the floor.")
            }),
            Some(format!("Unfinished after {played}: {}.", still_needed(rest))),
        ],
    };
    sentences.into_iter().flatten().collect()
}

fn still_needed(rest: &Outcome) -> String {
    match rest {
        Outcome::Optimal(rest) => format!("from there a win takes {}", moves(rest.moves.len())),
        Outcome::Impossible => "from there no moves win".to_owned(),
        Outcome::Bounded { lower, .. } => format!("from there a win takes {lower} or more"),
    }
}

fn waste(waste: Waste, attempt: &[Direction]) -> Option<String> {
    Some(match waste {
        Waste::None | Waste::Unknown { checked: 0 } => return None,
        Waste::Unknown { checked } => {
            format!("No move up to move {checked} is wasted; a limit hides the rest.")
        }
        Waste::First { index, better } => format!(
            "Move {} ({}) is the first that wastes time; {better} would not have.",
            index + 1,
            attempt[index],
        ),
    })
}

fn moves(count: usize) -> String {
    counted(count as u64, "move")
}
