//! One move, in place of the whole solution.

use grid_core::{Direction, Outcome};

use crate::{Coach, counted};

/// What a player who is stuck needs to know, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to make, unless the puzzle is finished or no way on is known.
    pub next: Option<Direction>,
    /// The moves that it then takes to finish, counting that one.
    pub remaining: Option<usize>,
    /// How many moves to take back to be on a best line again, if that is proven.
    pub undo: Option<usize>,
    /// Whether no moves finish the puzzle.
    pub is_impossible: bool,
    /// Whether all of this is proven.
    pub is_proven: bool,
    /// All of it in words.
    pub text: String,
}

impl Coach<'_> {
    /// The hint after all of the attempt's moves.
    pub fn hint(&mut self) -> Hint {
        let played = self.attempt.moves().len();
        let way_on = self.way_on(played);
        let is_impossible = way_on == Outcome::Impossible;
        let undo = self.moves_to_undo().filter(|_| !is_impossible);
        let moves = way_on.solution().map(|rest| &rest.moves);

        let mut text = describe(&way_on, self.attempt.opening().game().is_some());
        let is_done = self.attempt.finished_after().is_some() && undo == Some(0);
        if played > 0 && !is_impossible && !is_done {
            text += &match undo {
                Some(0) => " You are on a best line.".to_owned(),
                Some(undo) => {
                    format!(" To be back on a best line, undo {}.", counted(undo as u64, "move"))
                }
                None => " It is unproven whether you are on a best line.".to_owned(),
            };
        }
        Hint {
            next: moves.and_then(|moves| moves.first().copied()),
            remaining: moves.map(Vec::len),
            undo,
            is_impossible,
            is_proven: is_impossible || (way_on.optimum().is_some() && undo.is_some()),
            text,
        }
    }

    fn moves_to_undo(&mut self) -> Option<usize> {
        let (played, slips) = (self.attempt.moves().len(), self.slips(1));
        match slips.found.first() {
            Some(first) => Some(played - first.index),
            None => (slips.checked == self.attempt.finished_after().unwrap_or(played)).then_some(0),
        }
    }
}

fn describe(way_on: &Outcome, is_game: bool) -> String {
    let Some(rest) = way_on.solution() else {
        return match way_on {
            Outcome::Impossible => "No moves win.",
            _ => "Unproven: no way on from here is known.",
        }
        .to_owned();
    };
    let (more, is_best) =
        (counted(rest.moves.len() as u64, "more move"), way_on.optimum().is_some());
    match (rest.moves.first(), is_game, is_best) {
        (None, true, _) => "The game is won.".to_owned(),
        (None, false, _) => "The path has left the garden.".to_owned(),
        (Some(next), true, true) => format!("Play {next}: a win takes {more}."),
        (Some(next), false, true) => format!("Step {next}: the best way out takes {more}."),
        (Some(next), true, false) => {
            format!("Play {next}: that wins in {more}, but it is unproven that no fewer would.")
        }
        (Some(next), false, false) => {
            format!(
                "Step {next}: that leads out in {more}, but it is unproven that no way is better."
            )
        }
    }
}
