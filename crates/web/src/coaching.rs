//! The questions that a player may ask, each of which takes searches.

use explain::{Attempt, Coach, Direction, Mistakes, Outcome};
use io_format::moves;
use serde::{Deserialize, Serialize};

use crate::score::{Grade, par};
use crate::search::{Effort, Finding, Searcher, Unproven};

/// A question.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// The best moves from where the attempt ends.
    Best,
    /// What those cost.
    Prospect,
    /// The next move.
    Hint,
    /// The moves that lost ground.
    Review,
    /// How a finished game compares with the best.
    Par,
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
    pub unproven: Option<Unproven>,
    /// The attempt's moves, and then the best that are known.
    pub moves: Option<String>,
    /// The move to make.
    pub next: Option<char>,
    /// The moves that lost ground, the costliest first.
    pub slips: Vec<Slip>,
    /// How good the finished game is.
    pub grade: Option<Grade>,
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
    let mut searcher = Searcher::new(effort, known, tell);
    let solve = &mut |puzzle: &_| searcher.solve(puzzle);
    let advice = answer(&mut Coach::new(attempt, solve), attempt.moves(), topic);
    Advice { unproven: searcher.unproven, ..advice }
}

fn answer(coach: &mut Coach, played: &[Direction], topic: Topic) -> Advice {
    let saying = |sentences| Advice { sentences, ..Advice::default() };
    match topic {
        Topic::Best if played.is_empty() => {
            let moves = coach.optimum().solution().map(|best| moves::to_string(&best.moves));
            Advice { moves, ..saying(coach.verdict()) }
        }
        Topic::Best => {
            let way_on = coach.way_on(played.len());
            let moves = way_on.solution().map(|it| moves::to_string(&[played, &it.moves].concat()));
            Advice { moves, ..saying(vec![coach.prospect(&format!("move {} on,", played.len()))]) }
        }
        Topic::Prospect => saying(vec![coach.prospect("here")]),
        Topic::Par => {
            let (grade, sentence) = par(coach).unzip();
            Advice { grade, ..saying(Vec::from_iter(sentence)) }
        }
        Topic::Hint => {
            let hint = coach.hint();
            Advice { next: hint.next.map(moves::letter), ..saying(vec![hint.text]) }
        }
        Topic::Review if coach.optimum() == Outcome::Impossible => saying(coach.verdict()),
        Topic::Review => {
            let Mistakes { weighed, the_rest } = coach.mistakes();
            let is_flawless = weighed.is_empty();
            let the_rest =
                the_rest.or_else(|| is_flawless.then(|| "No move costs anything.".into()));
            let slip = |(slip, text): (explain::Slip, _)| Slip {
                index: slip.index,
                better: moves::letter(slip.better),
                text,
            };
            let sentences = coach.ending().into_iter().chain(the_rest).collect();
            Advice { slips: weighed.into_iter().map(slip).collect(), ..saying(sentences) }
        }
        Topic::WhyNotFewer => {
            let reach = coach.why_not_fewer().map(|reach| reach.plots.values().to_vec());
            let sentences = coach.verdict().into_iter().chain(coach.why_not_fewer_in_words());
            Advice { reach, ..saying(sentences.collect()) }
        }
    }
}
