//! What there is to say about a board, and about an attempt on it.

use fleas::{Direction, Outcome, Position, Solver};
use io_format::moves::letter;

use super::explanation::{Explanation, comparison};
use crate::options::limits::LimitArgs;
use crate::terminal::message::counted;
use crate::terminal::progress::Progress;

pub(super) fn explain(
    start: &Position,
    attempt: Option<&[Direction]>,
    limits: &LimitArgs,
) -> Explanation {
    let (mut solver, progress) = (Solver::with_limits(limits.limits()), Progress::new());
    let mut solve = |position: &Position| {
        let show = |bounds| progress.show_bounds("solving", bounds);
        limits.watch(&progress, || solver.solve_with_progress(position, show))
    };
    let outcome = solve(start);
    let explanation = Explanation::of(&outcome, |cost| moves(cost as usize));
    let Some(attempt) = attempt else { return explanation };

    let positions = positions(start, attempt);
    let (played, end) = (positions.len() - 1, &positions[positions.len() - 1]);
    let mut review = Vec::new();
    if end.is_won() {
        review.push(format!(
            "You win in {}, {}.",
            moves(played),
            comparison(played as u32, &outcome)
        ));
        if played < attempt.len() {
            review.push(format!(
                "That ends the game, with {} unplayed.",
                moves(attempt.len() - played)
            ));
        }
    } else {
        if let Some(&direction) = attempt.get(played) {
            let (number, letter) = (played + 1, letter(direction));
            review.push(format!("Illegal: move {number} ({letter}) rolls the die off the floor."));
        }
        review.push(format!("Unfinished after {}: {}.", moves(played), still_needed(&solve(end))));
    }
    if let Some(best) = outcome.solution().filter(|_| outcome.optimum().is_some()) {
        review.extend(first_waste(&positions, attempt, &best.moves, solve));
    }
    explanation.reviewing(&attempt[..played], review, end.is_won())
}

fn moves(count: usize) -> String {
    counted(count as u64, "move")
}

/// The start and the position after each move, until the game is won or a move is illegal.
fn positions(start: &Position, attempt: &[Direction]) -> Vec<Position> {
    let mut moves = attempt.iter();
    let next = |position: &Position| position.roll(*moves.next()?).filter(|_| !position.is_won());
    std::iter::successors(Some(*start), next).collect()
}

fn still_needed(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Optimal(rest) => format!("from there a win takes {}", moves(rest.moves.len())),
        Outcome::Impossible => "from there no moves win".to_owned(),
        Outcome::Bounded { lower, .. } => format!("from there a win takes {lower} or more"),
    }
}

/// The first move after which an optimal total is out of reach, and what to play instead.
///
/// A move lowers the distance by at most one, so time once wasted is never made up, and bisection
/// finds the move with a few searches.
fn first_waste(
    positions: &[Position],
    attempt: &[Direction],
    optimal: &[Direction],
    mut solve: impl FnMut(&Position) -> Outcome,
) -> Option<String> {
    // After `good` moves, `finish` still makes an optimal total. After `bad` moves, nothing does.
    let (mut good, mut finish) = (0, optimal.to_vec());
    let mut bad = positions.len().min(optimal.len() + 1);
    while good + 1 < bad {
        let middle = good.midpoint(bad);
        let (outcome, allowed) = (solve(&positions[middle]), (optimal.len() - middle) as u32);
        match (outcome.solution(), &outcome) {
            (Some(rest), _) if rest.cost == allowed => {
                (good, finish) = (middle, rest.moves.clone())
            }
            (_, Outcome::Bounded { lower, .. }) if *lower <= allowed => {
                return Some(format!(
                    "No move up to move {good} is wasted; a limit hides the rest."
                ));
            }
            _ => bad = middle,
        }
    }
    (bad < positions.len()).then(|| {
        let (played, better) = (letter(attempt[good]), letter(finish[0]));
        format!("Move {bad} ({played}) is the first that wastes time; {better} would not have.")
    })
}
