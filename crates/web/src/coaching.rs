//! The questions that a player may ask, each of which takes searches.

use explain::{Attempt, Coach, Outcome};
use io_format::moves;
use serde::{Deserialize, Serialize};

use crate::search::{Effort, Finding, Searcher};

/// A review lists no more moves than this.
const MOST_SLIPS: usize = 100;

/// A question.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// The best moves from the start.
    Optimum,
    /// The best that can still be done.
    Prospect,
    /// The next move.
    Hint,
    /// The moves that lost ground.
    Review,
    /// Why a garden cannot be left with one rose fewer.
    WhyNotFewer,
}

/// The answer. Each topic fills in what it has to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// What to say, the main point first.
    pub sentences: Vec<String>,
    /// Why a search ended with no proof, if one did. More effort may then tell more.
    pub stop: Option<String>,
    /// The best moves that are known from the start.
    pub moves: Option<String>,
    /// The move to make.
    pub next: Option<char>,
    /// The moves that lost ground.
    pub slips: Vec<Slip>,
    /// For each plot, whether it is in reach for one rose fewer.
    pub reach: Option<Vec<bool>>,
}

/// A move that lost ground. See [`explain::Slip`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Slip {
    pub index: usize,
    pub better: char,
    pub text: String,
}

/// Answers a question about `attempt`, starting from what is `known` of its puzzle.
///
/// `tell` gets each gain as it is made.
pub fn advise(
    attempt: &Attempt,
    topic: Topic,
    effort: Effort,
    known: Vec<Finding>,
    tell: &mut dyn FnMut(&Finding),
) -> Advice {
    let mut searcher = Searcher { effort, known, tell, stop: None };
    let advice = answer(&mut Coach::new(attempt, &mut |puzzle| searcher.solve(puzzle)), topic);
    Advice { stop: searcher.stop, ..advice }
}

fn answer(coach: &mut Coach, topic: Topic) -> Advice {
    let saying = |sentences| Advice { sentences, ..Advice::default() };
    match topic {
        Topic::Optimum => {
            let moves = coach.optimum().solution().map(|best| moves::to_string(&best.moves));
            Advice { moves, ..saying(coach.verdict()) }
        }
        Topic::Prospect => saying(vec![coach.prospect()]),
        Topic::Hint => {
            let hint = coach.hint();
            Advice { next: hint.next.map(moves::letter), ..saying(vec![hint.text]) }
        }
        Topic::Review if coach.optimum() == Outcome::Impossible => saying(coach.verdict()),
        Topic::Review => {
            let (mut sentences, slips) = (coach.ending(), coach.slips(MOST_SLIPS));
            sentences.extend(coach.describe_the_rest(&slips));
            let slip = |slip: &explain::Slip| Slip {
                index: slip.index,
                better: moves::letter(slip.better),
                text: coach.describe_slip(slip),
            };
            Advice { slips: slips.found.iter().map(slip).collect(), ..saying(sentences) }
        }
        Topic::WhyNotFewer => {
            let reach = coach.why_not_fewer().map(|reach| reach.plots.values().to_vec());
            let sentences = coach.verdict().into_iter().chain(coach.why_not_fewer_in_words());
            Advice { reach, ..saying(sentences.collect()) }
        }
    }
}
