//! The sentences about a board of fleas or Cube.

use grid_core::Outcome;
use rules::game::{Game, Position};

use super::{comparison, shortage};
use crate::{Attempt, Excess, Puzzle, counted};

/// Where `attempt` ends. Unless it has won, `way_on` is the outcome from there.
pub(super) fn ending(
    attempt: &Attempt,
    optimum: &Outcome,
    way_on: Option<&Outcome>,
) -> Vec<String> {
    let played = attempt.moves().len();
    if let Some(way_on) = way_on {
        return vec![format!(
            "Unfinished after {}: from there {}.",
            moves(played),
            still_needed(way_on)
        )];
    }
    let to_win = attempt.finished_after().unwrap_or(played);
    let excess = comparison(Excess::of(to_win as u32, optimum));
    let later =
        (played > to_win).then(|| format!("The win stands after {} more.", moves(played - to_win)));
    [format!("You win in {}, {excess}.", moves(to_win))].into_iter().chain(later).collect()
}

pub(super) fn still_needed(way_on: &Outcome) -> String {
    match way_on {
        Outcome::Optimal(rest) => format!("a win takes {}", moves(rest.moves.len())),
        Outcome::Impossible => "no moves win".to_owned(),
        Outcome::Bounded { lower, best: None } => format!("a win takes {lower} or more"),
        Outcome::Bounded { lower, best: Some(best) } => {
            format!("a win takes {lower} to {} moves", best.cost)
        }
    }
}

pub(super) fn why_impossible(puzzle: &Puzzle) -> Vec<String> {
    let verdict = "Impossible: no moves win.".to_owned();
    match puzzle.game().and_then(Game::position) {
        None => vec![crate::lesson::too_few_to_win(puzzle)],
        Some(Position::Cube(_)) => vec![verdict],
        Some(Position::Triangular(start)) => [vec![verdict], shortage::reasons(&start)].concat(),
    }
}

fn moves(count: usize) -> String {
    counted(count as u64, "move")
}
