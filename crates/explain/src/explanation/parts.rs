//! The parts of an explanation one by one, for a front end that shows the moves in its own way.

use grid_core::Outcome;

use super::garden::{self, roses};
use super::rolls;
use crate::{Coach, Puzzle, reach};

impl Coach<'_> {
    /// What is known of the optimum.
    pub fn verdict(&mut self) -> Vec<String> {
        let (puzzle, optimum) = (self.attempt.opening(), self.optimum());
        let trampled = if puzzle.game().is_none() { " trampled" } else { "" };
        match optimum {
            Outcome::Optimal(best) => {
                vec![format!("Optimal: {}{trampled}.", self.amount(best.cost))]
            }
            Outcome::Impossible => rolls::why_impossible(puzzle),
            Outcome::Bounded { lower, best } => {
                let found = best.map(|best| format!("; the best found is {}", best.cost));
                let (lower, found) = (self.amount(lower), found.unwrap_or_default());
                vec![format!("Unproven: the optimum is at least {lower}{trampled}{found}.")]
            }
        }
    }

    /// The best that can still be done after the attempt's moves, without saying how. The sentence
    /// names that position as `place`.
    pub fn prospect(&mut self, place: &str) -> String {
        let way_on = self.way_on(self.attempt.moves().len());
        match (self.attempt.opening(), &way_on) {
            (Puzzle::Roses(_), Outcome::Optimal(rest)) => {
                format!("From {place} the best way out tramples {} in all.", roses(rest.cost))
            }
            (Puzzle::Roses(_), Outcome::Bounded { lower, .. }) => {
                format!(
                    "Unproven: from {place} a way out tramples {} or more in all.",
                    roses(*lower)
                )
            }
            _ => format!("From {place} {}.", rolls::still_needed(&way_on)),
        }
    }

    /// Where the attempt ends, and how that compares with the optimum.
    pub fn ending(&mut self) -> Vec<String> {
        let (attempt, optimum) = (self.attempt, self.optimum());
        let way_on = attempt.finished_after().is_none().then(|| self.way_on(attempt.moves().len()));
        match attempt.opening() {
            Puzzle::Roses(plots) => {
                garden::ending(plots, attempt.moves(), &optimum, way_on.as_ref())
            }
            _ => rolls::ending(attempt, &optimum, way_on.as_ref()),
        }
    }

    /// In a garden, why one rose fewer than the optimum is impossible, if that is proven.
    pub fn why_not_fewer_in_words(&mut self) -> Option<String> {
        let Puzzle::Roses(plots) = self.attempt.opening() else { return None };
        Some(match self.optimum().optimum()?.checked_sub(1) {
            None => "No path tramples fewer than none.".to_owned(),
            Some(fewer) if plots.side() <= reach::MAX_SIDE => garden::why_not(fewer),
            Some(fewer) => format!(
                "{} The plots in reach are drawn up to a side of {}; here the proof file shows it.",
                garden::why_not(fewer),
                reach::MAX_SIDE
            ),
        })
    }
}
