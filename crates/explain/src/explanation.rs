//! A picture and the sentences that go with it: about the optimum, or about someone's moves.

mod garden;
mod mistakes;
mod parts;
mod rolls;
mod shortage;

use draw::roses::Reach;
use grid_core::{Direction, Outcome};
use io_format::moves;
use roses::Walk;

pub use self::mistakes::Mistakes;
use crate::{Attempt, Coach, Excess, Picture, Puzzle, reach};

/// What there is to say about one puzzle.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// Each is a paragraph.
    pub sentences: Vec<String>,
    /// There is none of a cube with too few blue squares.
    pub picture: Option<Picture>,
}

impl Coach<'_> {
    /// Shows the optimum and its moves, and ignores the attempt's own.
    pub fn explain_optimum(&mut self) -> Explanation {
        let (optimum, reach) = (self.optimum(), self.why_not_fewer());
        let best = Attempt::new(self.attempt.opening(), moves_of(&optimum));
        let mut sentences = self.verdict_before_moves();
        let whole_path = best.finished_after().and_then(|steps| best.walk_after(steps));
        sentences.extend(whole_path.map(|walk| garden::counts(walk.trampled())));
        sentences.extend(reach.as_ref().map(|reach| garden::why_not(reach.roses)));
        sentences.extend(listed("Moves", &optimum));
        Explanation { sentences, picture: Picture::marked(&best, None, reach) }
    }

    /// Shows the attempt's moves, how they compare with the optimum, and the way on from there.
    pub fn review(&mut self) -> Explanation {
        let (attempt, optimum) = (self.attempt, self.optimum());
        let Mistakes { weighed, the_rest } = self.mistakes();
        let first_slip = weighed.iter().map(|&(slip, _)| slip).min_by_key(|slip| slip.index);
        let played = attempt.moves().len();
        let way_on = attempt.finished_after().is_none().then(|| self.way_on(played));

        let mut sentences = Vec::from_iter(attempt.illegal().map(|why| format!("Illegal: {why}.")));
        sentences.extend(self.ending());
        sentences.extend(way_on.and_then(|way_on| listed("The way on from there", &way_on)));
        sentences.extend(weighed.into_iter().map(|(_, sentence)| sentence).chain(the_rest));
        sentences.extend(self.verdict_before_moves());
        sentences.extend(listed("Moves from the start", &optimum));
        Explanation { sentences, picture: Picture::marked(attempt, first_slip, None) }
    }

    /// In a small garden, the plots in reach for one rose fewer than the optimum. None leads out.
    ///
    /// # Panics
    ///
    /// If one does, which shows that the solver is wrong.
    pub fn why_not_fewer(&mut self) -> Option<Reach> {
        let Puzzle::Roses(garden) = self.attempt.opening() else { return None };
        let roses = self
            .optimum()
            .optimum()?
            .checked_sub(1)
            .filter(|_| garden.side() <= reach::MAX_SIDE)?;
        match reach::within(garden, Walk::new(garden), roses) {
            reach::Reach::Inside(plots) => Some(Reach { roses, plots }),
            reach::Reach::Outside(_) => panic!("no moves cost less than the optimum"),
        }
    }

    /// What is known of the optimum, to be followed by its moves.
    fn verdict_before_moves(&mut self) -> Vec<String> {
        let mut sentences = self.verdict();
        let is_game = self.attempt.opening().game().is_some();
        if is_game && matches!(self.optimum(), Outcome::Bounded { best: Some(_), .. }) {
            sentences
                .push("The moves below do win; it is only unproven that no fewer would.".into());
        }
        sentences
    }
}

fn moves_of(outcome: &Outcome) -> &[Direction] {
    outcome.solution().map_or(&[], |best| &best.moves)
}

/// The moves of `outcome` after their `label`, if it has any.
fn listed(label: &str, outcome: &Outcome) -> Option<String> {
    let moves = moves_of(outcome);
    (!moves.is_empty()).then(|| format!("{label}: {}", moves::to_string(moves)))
}

/// The end of a sentence that has just given the cost of someone's moves.
fn comparison(excess: Excess) -> String {
    match excess {
        Excess::Zero => "which is optimal".to_owned(),
        Excess::Exactly(excess) => format!("{excess} more than the optimum"),
        Excess::AtMost(excess) => format!("at most {excess} more than the optimum"),
    }
}
