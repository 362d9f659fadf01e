//! The moves that lost ground, each with its cost.

use std::cmp::Reverse;

use crate::{Coach, Puzzle, Slip, Slips, counted, reach};

/// A review weighs no more moves than this, as each takes searches.
const MOST_WEIGHED: usize = 100;

/// What a review says of single moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistakes {
    /// Each move that lost ground, with its sentence. The costliest is first.
    pub weighed: Vec<(Slip, String)>,
    /// What there is to say of the other moves.
    pub the_rest: Option<String>,
}

impl Coach<'_> {
    /// The moves that lost ground, and what each cost.
    pub fn mistakes(&mut self) -> Mistakes {
        let slips = self.slips(MOST_WEIGHED);
        let mut costs = Vec::from_iter(slips.found.iter().map(|&it| (it, self.cost_of(&it))));
        costs.sort_by_key(|&(_, cost)| Reverse(cost));
        let weighed =
            costs.into_iter().map(|(slip, cost)| (slip, self.blame(slip, cost))).collect();
        Mistakes { weighed, the_rest: self.describe_the_rest(&slips) }
    }

    fn blame(&self, Slip { index, better }: Slip, cost: Option<u32>) -> String {
        let (number, played) = (index + 1, self.attempt.moves()[index]);
        let loss = cost.map_or_else(|| format!("{} or more", self.amount(1)), |it| self.amount(it));
        format!("Move {number} ({played}) costs {loss}; {better} would have cost nothing.")
    }

    fn describe_the_rest(&mut self, &Slips { ref found, checked }: &Slips) -> Option<String> {
        let end = self.attempt.finished_after().unwrap_or(self.attempt.moves().len());
        if checked == end {
            return None;
        }
        let later =
            if checked == 0 { "moves".to_owned() } else { format!("moves after move {checked}") };
        let lost =
            self.best_total(end).zip(self.best_total(checked)).map(|(last, so_far)| last - so_far);
        let in_all = lost.map(|lost| format!(" Together they cost {}.", self.amount(lost)));
        let why = match self.attempt.opening() {
            Puzzle::Roses(garden) if garden.side() > reach::MAX_SIDE => {
                format!("past a side of {}, few of them can be", reach::MAX_SIDE)
            }
            _ if found.len() == MOST_WEIGHED => format!("a review ends at {MOST_WEIGHED} mistakes"),
            _ => "a search was cut short".to_owned(),
        };
        Some(format!(
            "The {later} are not weighed one by one: {why}.{}",
            in_all.unwrap_or_default()
        ))
    }

    /// `cost` in the puzzle's own unit.
    pub fn amount(&self, cost: u32) -> String {
        counted(cost.into(), self.attempt.opening().game().map_or("rose", |_| "move"))
    }
}
