//! The sentences about a garden, and about an attempt on it.

use explain::roses::{Ending, Review, review};
use roses::{Direction, Garden, Outcome, Trampled};

use super::explanation::{Explanation, comparison};
use crate::terminal::message::counted;

pub(super) fn explain(
    garden: &Garden,
    attempt: Option<&[Direction]>,
    solve: &mut dyn FnMut(&Garden) -> Outcome,
) -> Explanation {
    let explanation =
        |outcome: &Outcome| Explanation::of(outcome, |cost| format!("{} trampled", roses(cost)));
    let Some(attempt) = attempt else {
        let mut explanation = explanation(&solve(garden));
        if let Ok(trampled) = garden.replay(&explanation.moves) {
            explanation.sentences.insert(1, counts(trampled));
        }
        return explanation;
    };
    let review = review(garden, attempt, solve);
    let mut sentences = ending(&review);
    sentences.push(counts(review.trampled));
    let is_way_out = matches!(review.ending, Ending::Outside(_));
    explanation(&review.outcome).with_review(attempt, sentences, is_way_out)
}

fn ending(review: &Review) -> Vec<String> {
    let cost = roses(review.trampled.worst());
    match review.ending {
        Ending::Outside(excess) => {
            vec![format!("Your path tramples {cost}, {}.", comparison(excess))]
        }
        Ending::Inside(plot) => {
            let (row, col) = (plot.row + 1, plot.col + 1);
            vec![format!("Unfinished: your path ends in the garden, at row {row}, column {col}.")]
        }
        Ending::Illegal(error) => {
            vec![format!("Illegal: {error}."), format!("Up to there, your path tramples {cost}.")]
        }
    }
}

fn counts(Trampled([up, right, down, left]): Trampled) -> String {
    format!("Facing up it tramples {up}, right {right}, down {down} and left {left}.")
}

fn roses(count: u32) -> String {
    counted(count.into(), "rose")
}
