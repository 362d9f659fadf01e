//! How a finished game compares with the best, and what a player's record makes of it.

use explain::{Attempt, Coach, Excess, Puzzle, Solve, Solver, counted};
use serde::{Deserialize, Serialize};

/// How good a finished game is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// It is optimal.
    Perfect,
    /// It costs one more than the optimum, or at most a quarter more.
    Close,
    /// It costs more than that.
    Poor,
    /// It may be optimal, but only a lower bound is proven.
    Unproven,
}

/// What the page has given away of one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Help {
    /// How many times a hint, or the cost from a position, was shown.
    pub hints: u32,
    /// Whether best moves were shown, as they are in a review.
    pub saw_best: bool,
    /// Whether some moves came from a link or a file.
    pub was_given: bool,
}

impl Help {
    /// The sentence about it, unless there was none.
    pub fn in_words(self) -> Option<String> {
        let kinds = [
            (self.hints > 0, counted(self.hints.into(), "hint")),
            (self.saw_best, "a look at the best moves".to_owned()),
            (self.was_given, "moves from a link or a file".to_owned()),
        ];
        let used =
            Vec::from_iter(kinds.into_iter().filter_map(|(is_used, it)| is_used.then_some(it)));
        (!used.is_empty()).then(|| format!("With {}.", used.join(" and ")))
    }
}

/// The grade of the coach's attempt and the sentence for it, if the attempt is finished.
pub(crate) fn par(coach: &mut Coach) -> Option<(Grade, String)> {
    let (cost, excess) = coach.score()?;
    Some(match excess {
        Excess::Zero => (Grade::Perfect, format!("Perfect: the best is {}.", coach.amount(cost))),
        Excess::Exactly(over) => (
            if over <= ((cost - over) / 4).max(1) { Grade::Close } else { Grade::Poor },
            format!("{over} over par: the best is {}.", coach.amount(cost - over)),
        ),
        Excess::AtMost(over) => (
            Grade::Unproven,
            format!(
                "At most {over} over par: the best is unproven, but at least {}.",
                coach.amount(cost - over)
            ),
        ),
    })
}

/// The result of a finished daily puzzle, which gives no move away.
pub fn daily_result(attempt: &Attempt, help: Help) -> Option<String> {
    let mut solver = Solver::default();
    let solve = &mut |puzzle: &Puzzle| solver.solve(puzzle);
    let mut coach = Coach::new(attempt, solve);
    let ((cost, _), (_, par)) = (coach.score()?, par(&mut coach)?);
    let help = help.in_words().unwrap_or_else(|| "With no help.".to_owned());
    Some(format!("{}. {par} {help}", coach.amount(cost)))
}

/// How many days in a row are among `days`, up to `today` or, as today is not over, up to yesterday.
pub fn streak(days: &[u32], today: u32) -> usize {
    let last = today.saturating_sub(u32::from(!days.contains(&today)));
    (0..=last).rev().take_while(|day| days.contains(day)).count()
}
