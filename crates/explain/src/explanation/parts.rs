//! The parts of an explanation one by one, for a front end that shows the moves in its own way.

use grid_core::Outcome;

use super::garden::{self, roses};
use super::{rolls, verdict_alone};
use crate::{Coach, Puzzle, Slip, Slips, reach};

impl Coach<'_> {
    /// What is known of the optimum.
    pub fn verdict(&mut self) -> Vec<String> {
        verdict_alone(self.attempt.opening(), &self.optimum())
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
    pub fn describe_slip(&self, slip: &Slip) -> String {
        self.blame(slip, "")
    }

    /// What there is to say of the moves that are not among `slips`.
    pub fn describe_the_rest(&self, slips: &Slips) -> Option<String> {
        let is_flawless = slips.found.is_empty() && slips.checked == self.moves_that_count();
        is_flawless.then(|| format!("No move {}.", self.fault())).or(self.how_far_checked(slips))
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

    pub(super) fn blame(&self, &Slip { index, better }: &Slip, rank: &str) -> String {
        let (number, played, fault) = (index + 1, self.attempt.moves()[index], self.fault());
        format!("Move {number} ({played}) {rank}{fault}; {better} would not have.")
    }

    /// There is nothing to say if all the moves were checked, or none.
    pub(super) fn how_far_checked(&self, Slips { found, checked }: &Slips) -> Option<String> {
        let (other, fault) = (if found.is_empty() { "" } else { "other " }, self.fault());
        let sentence =
            format!("No {other}move up to move {checked} {fault}; the rest are unproven.");
        (1..self.moves_that_count()).contains(checked).then_some(sentence)
    }

    fn moves_that_count(&self) -> usize {
        self.attempt.finished_after().unwrap_or(self.attempt.moves().len())
    }

    /// What a move that loses ground does.
    fn fault(&self) -> &'static str {
        self.attempt.opening().game().map_or("costs a rose", |_| "wastes time")
    }
}
