//! The parts of an explanation one by one, for a front end that shows the moves in its own way.

use grid_core::Outcome;

use super::garden::{self, roses};
use super::{rolls, verdict};
use crate::{Coach, Puzzle, Slip, Slips, reach};

impl Coach<'_> {
    /// What is known of the optimum.
    pub fn verdict(&mut self) -> Vec<String> {
        verdict(self.attempt.opening(), &self.optimum())
    }

    /// The best that can still be done after the attempt's moves, without saying how.
    pub fn prospect(&mut self) -> String {
        let way_on = self.way_on(self.attempt.moves().len());
        match (self.attempt.opening(), &way_on) {
            (Puzzle::Roses(_), Outcome::Optimal(rest)) => {
                format!("From here the best way out tramples {} in all.", roses(rest.cost))
            }
            (Puzzle::Roses(_), Outcome::Bounded { lower, .. }) => {
                format!("Unproven: from here a way out tramples {} or more in all.", roses(*lower))
            }
            _ => format!("From here {}.", rolls::still_needed(&way_on)),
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

    /// One move that lost ground.
    pub fn describe_slip(&self, &Slip { index, better }: &Slip) -> String {
        let (number, played, fault) = (index + 1, self.attempt.moves()[index], self.fault());
        format!("Move {number} ({played}) {fault}; {better} would not have.")
    }

    /// What there is to say of the moves that are not among `slips`.
    pub fn describe_the_rest(&self, slips: &Slips) -> Option<String> {
        let end = self.attempt.finished_after().unwrap_or(self.attempt.moves().len());
        match (slips.checked < end, slips.found.is_empty()) {
            (true, _) => {
                Some(format!("From move {} on, the moves are unchecked.", slips.checked + 1))
            }
            (false, true) => Some(format!("No move {}.", self.fault())),
            (false, false) => None,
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

    /// What a move that loses ground does.
    pub(super) fn fault(&self) -> &'static str {
        self.attempt.opening().game().map_or("costs a rose", |_| "wastes time")
    }
}
