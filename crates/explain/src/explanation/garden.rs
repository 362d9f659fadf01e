//! The sentences about a garden.

use roses::{Direction, Garden, Outcome, Trampled};

use super::comparison;
use crate::counted;
use crate::roses::{Ending, review};

/// Where the legal `moves` end. Unless they have left the garden, `way_on` is the outcome from there.
pub(super) fn ending(
    garden: &Garden,
    moves: &[Direction],
    optimum: &Outcome,
    way_on: Option<&Outcome>,
) -> Vec<String> {
    let review = review(garden, moves, |_| optimum.clone());
    let ending = match review.ending {
        Ending::Outside(excess) => {
            format!(
                "Your path tramples {}, {}.",
                roses(review.trampled.worst()),
                comparison(excess)
            )
        }
        Ending::Inside(plot) => {
            let (row, col) = (plot.row + 1, plot.col + 1);
            format!("Unfinished: your path ends in the garden, at row {row}, column {col}.")
        }
        Ending::Illegal(_) => unreachable!("an attempt holds only legal moves"),
    };
    let total = way_on.and_then(Outcome::optimum);
    let total = total.map(|total| format!("At best it gets out with {} trampled.", roses(total)));
    [ending, counts(review.trampled)].into_iter().chain(total).collect()
}

pub(super) fn counts(Trampled([up, right, down, left]): Trampled) -> String {
    format!("Facing up it tramples {up}, right {right}, down {down} and left {left}.")
}

pub(super) fn why_not(fewer: u32) -> String {
    format!("With at most {fewer} under every facing, no path reaches the border.")
}

pub(super) fn roses(count: u32) -> String {
    counted(count.into(), "rose")
}
