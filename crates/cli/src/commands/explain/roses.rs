//! What there is to say about a garden, and about an attempt on it.

use roses::{Direction, Garden, Solver, Trampled, Walk};

use super::explanation::{Explanation, comparison};
use crate::options::limits::LimitArgs;
use crate::terminal::message::counted;
use crate::terminal::progress::Progress;

pub(super) fn explain(
    garden: &Garden,
    attempt: Option<&[Direction]>,
    limits: &LimitArgs,
) -> Explanation {
    let (mut solver, progress) = (Solver::with_limits(limits.limits()), Progress::new());
    let show = |bounds| progress.show_bounds("solving", bounds);
    let outcome = limits.watch(&progress, || solver.solve_with_progress(garden, show));
    progress.clear();
    let roses = |cost: u32| counted(cost.into(), "rose");
    let mut explanation = Explanation::of(&outcome, |cost| format!("{} trampled", roses(cost)));

    let mut walk = Walk::new(garden);
    let walked = attempt.unwrap_or(&explanation.moves).iter().try_for_each(|&step| walk.step(step));
    let Some(attempt) = attempt else {
        explanation.sentences.insert(1, counts(walk.trampled()));
        return explanation;
    };

    let cost = walk.trampled().worst();
    let mut review = Vec::from_iter(walked.err().map(|error| format!("Illegal: {error}.")));
    review.push(match walk.plot() {
        None if walked.is_err() => format!("Up to there, your path tramples {}.", roses(cost)),
        None => format!("Your path tramples {}, {}.", roses(cost), comparison(cost, &outcome)),
        Some(plot) => {
            let (row, column) = (plot.row + 1, plot.col + 1);
            format!("Unfinished: your path ends in the garden, at row {row}, column {column}.")
        }
    });
    review.push(counts(walk.trampled()));
    explanation.reviewing(attempt, review, walked.is_ok() && walk.plot().is_none())
}

fn counts(Trampled([up, right, down, left]): Trampled) -> String {
    format!("Facing up it tramples {up}, right {right}, down {down} and left {left}.")
}
