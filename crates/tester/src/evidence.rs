//! Whether a program's replies are those of a known mistake.
//!
//! One matching answer proves little, since most wrong answers are off by one. So the program has
//! to match on several cases that it gets wrong, and on several that it gets right.

use itertools::Itertools;
use oracle::Mistake;

use crate::cause::Cause;
use crate::output::Reply;
use crate::problem::{Problem, mistaken};

/// The number of cases of each kind that are enough.
pub(crate) const CASES_OF_A_KIND: usize = 20;

/// The number of cases of each kind that are needed.
const FEWEST_OF_A_KIND: usize = 3;

/// A program's ties may fall in a way that no variant follows, on this many cases, or on more
/// if many are wrong.
const MOST_ODD_TIES: usize = 2;

/// A mistake, and those of its variants that the replies so far leave possible.
pub(crate) struct Suspicion<'a, P> {
    mistake: &'a Mistake<P>,
    pub(crate) variants: Vec<u64>,
}

impl<'a, P: Problem> Suspicion<'a, P> {
    pub(crate) fn new(mistake: &'a Mistake<P>, culprit: &Reply<P>) -> Self {
        let fits =
            |&it: &u64| !can_answer(mistake, &culprit.case.puzzle) || matches(culprit, mistake, it);
        let mut fitting = mistake.variants().filter(fits);
        // Where a program keeps to no one variant, the first stands for them all.
        let variants = match mistake.depends_on_ties() {
            true => Vec::from_iter(fitting.next().map(|_| 0)),
            false => fitting.collect(),
        };
        Self { mistake, variants }
    }

    /// Drops the variants that `replies` rule out, and tells whether they bear out the mistake.
    pub(crate) fn is_borne_out_by(&mut self, replies: &[Reply<P>]) -> bool {
        let mistake = self.mistake;
        // Short cases rule out most variants at the least cost.
        let replies = replies.iter().filter(|reply| can_answer(mistake, &reply.case.puzzle));
        let replies = replies.sorted_by_key(|reply| reply.case.answer).collect_vec();
        let (right, wrong): (Vec<&Reply<P>>, Vec<_>) = replies.iter().partition(|it| it.is_right());
        let (mut odd, most_odd) = (0, MOST_ODD_TIES.max(wrong.len() / CASES_OF_A_KIND));
        if !mistake.depends_on_ties() {
            self.variants.retain(|&it| replies.iter().all(|reply| matches(reply, mistake, it)));
        } else if !self.variants.is_empty() {
            // No program keeps to one variant, so each reply may match any.
            let is_odd =
                |reply: &&&Reply<P>| !mistake.variants().any(|it| matches(reply, mistake, it));
            odd = replies.iter().filter(is_odd).take(most_odd + 1).count();
        }
        // A variant that finds no solution matches any wrong answer. So there must be right answers
        // too, or else wrong ones that it gives to the digit.
        let is_given = |reply: &&&Reply<P>| {
            self.variants
                .first()
                .is_some_and(|&it| mistaken(mistake, it, &reply.case.puzzle).is_some())
        };
        let is_telling = || {
            right.len() >= FEWEST_OF_A_KIND + odd
                || wrong.iter().filter(is_given).nth(CASES_OF_A_KIND / 2).is_some()
        };
        !self.variants.is_empty()
            && odd <= most_odd
            && wrong.len() >= FEWEST_OF_A_KIND + odd
            && is_telling()
    }
}

/// The cause that names each known mistake that `fits`, if any does.
///
/// One that depends on ties predicts no one answer, and so is tried only if none before it fits.
pub(crate) fn cause<P: Problem, E>(
    mut fits: impl FnMut(&'static Mistake<P>) -> Result<bool, E>,
) -> Result<Option<Cause>, E> {
    let mut guesses = Vec::new();
    for mistake in P::MISTAKES {
        if (guesses.is_empty() || !mistake.depends_on_ties()) && fits(mistake)? {
            guesses.push(mistake.description());
        }
    }
    Ok((!guesses.is_empty()).then_some(Cause::Mistake(guesses)))
}

/// Whether the solver with the `mistake` answers `puzzle`, and in good time.
pub(crate) fn can_answer<P: Problem>(mistake: &Mistake<P>, puzzle: &P) -> bool {
    puzzle.is_legal() && (!mistake.gives_up() || puzzle.suits_diagnosis())
}

/// A program that finds no solution may print anything, so any wrong answer matches that.
fn matches<P: Problem>(reply: &Reply<P>, mistake: &Mistake<P>, variant: u64) -> bool {
    match mistaken(mistake, variant, &reply.case.puzzle) {
        Some(answer) => reply.stated.number == Some(answer),
        None => !reply.is_right(),
    }
}
