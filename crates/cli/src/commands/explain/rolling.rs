//! The sentences about a board of fleas or Cube, and about an attempt on it.

use explain::rolling::{Ending, Review, Roll, Waste, review};
use grid_core::{Direction, Outcome};

use super::explanation::{Explanation, comparison};
use crate::terminal::message::counted;

/// What only the caller can put into words, as it depends on the kind of board.
#[derive(Default)]
pub(super) struct Wording {
    /// What is wrong with the attempt's illegal move, if that is not that a die leaves its floor.
    pub(super) illegal: Option<String>,
    /// Why the start cannot be won, if that is so and is known.
    pub(super) impossible: Vec<String>,
}

pub(super) fn explain<P: Roll>(
    start: &P,
    attempt: Option<&[Direction]>,
    wording: &Wording,
    solve: &mut dyn FnMut(&P) -> Outcome,
) -> Explanation {
    let Some(attempt) = attempt else { return of_outcome(&solve(start), wording) };
    let review = review(start, attempt, solve);
    let mut sentences = ending(&review, attempt.len() - review.played, wording);
    sentences.extend(waste(review.waste, attempt));
    let is_won = matches!(review.ending, Ending::Won(_));
    let played = &attempt[..review.played];
    let mut explanation =
        of_outcome(&review.outcome, wording).with_review(played, sentences, is_won);
    if let Waste::First { index, better } = review.waste {
        explanation.waste = Some((index, better));
    }
    explanation
}

fn of_outcome(outcome: &Outcome, wording: &Wording) -> Explanation {
    let mut explanation = Explanation::of(outcome, |cost| moves(cost as usize));
    match outcome {
        Outcome::Impossible => explanation.sentences.extend_from_slice(&wording.impossible),
        Outcome::Bounded { best: Some(_), .. } => {
            let sentence = "The moves below do win; it is only unproven that no fewer would.";
            explanation.sentences.insert(1, sentence.to_owned());
        }
        _ => {}
    }
    explanation
}

fn ending(review: &Review, unplayed: usize, wording: &Wording) -> Vec<String> {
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
                let off_the_floor =
                    format!("move {number} ({direction}) rolls the die off the floor");
                format!("Illegal: {}.", wording.illegal.as_ref().unwrap_or(&off_the_floor))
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
        Outcome::Bounded { lower, best: None } => format!("from there a win takes {lower} or more"),
        Outcome::Bounded { lower, best: Some(best) } => {
            format!("from there a win takes {lower} to {} moves", best.cost)
        }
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
