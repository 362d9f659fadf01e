//! Whether a program's replies are those of a known mistake.
//!
//! One matching answer proves little, since most wrong answers are off by one. So the program has
//! to match on several cases that it gets wrong, and on as many that it gets right.

use itertools::Itertools;
use oracle::Mistake;

use crate::output::Reply;
use crate::problem::{Problem, mistaken};

/// The number of cases of each kind that are enough.
pub(crate) const CASES_OF_A_KIND: usize = 20;

/// The number of cases of each kind that are needed.
pub(crate) const FEWEST_OF_A_KIND: usize = 3;

/// A program's ties may fall in a way that no variant follows, on this many cases.
const MOST_ODD_TIES: usize = 2;

/// A mistake, and those of its variants that the replies so far leave possible.
pub(crate) struct Suspicion<'a, P> {
    mistake: &'a Mistake<P>,
    pub(crate) variants: Vec<u64>,
}

impl<'a, P: Problem> Suspicion<'a, P> {
    pub(crate) fn new(mistake: &'a Mistake<P>, culprit: &Reply<P>) -> Self {
        let variants = mistake.variants().filter(|&it| matches(culprit, mistake, it)).collect();
        Self { mistake, variants }
    }

    /// Drops the variants that `replies` rule out, and tells whether they bear out the mistake.
    pub(crate) fn is_borne_out_by(&mut self, replies: &[Reply<P>]) -> bool {
        let mistake = self.mistake;
        let (right, wrong): (Vec<_>, Vec<_>) = replies.iter().partition(|it| it.is_right());
        if mistake.depends_on_ties() {
            // No program keeps to one variant, so each reply may match any.
            let is_odd =
                |reply: &&&Reply<P>| !mistake.variants().any(|it| matches(reply, mistake, it));
            let sample =
                [&right, &wrong].into_iter().flat_map(|it| it.iter().take(CASES_OF_A_KIND));
            let odd = sample.filter(is_odd).count();
            let is_suspected = !std::mem::take(&mut self.variants).is_empty();
            return is_suspected
                && odd <= MOST_ODD_TIES
                && right.len().min(wrong.len()) >= FEWEST_OF_A_KIND + odd;
        }
        // Short cases rule out most variants at the least cost.
        let cheapest_first = replies.iter().sorted_by_key(|reply| reply.case.answer).collect_vec();
        self.variants.retain(|&it| cheapest_first.iter().all(|reply| matches(reply, mistake, it)));
        !self.variants.is_empty() && right.len().min(wrong.len()) >= FEWEST_OF_A_KIND
    }
}

/// A program that finds no solution may print anything, so any wrong answer matches that.
fn matches<P: Problem>(reply: &Reply<P>, mistake: &Mistake<P>, variant: u64) -> bool {
    match mistaken(mistake, variant, &reply.case.puzzle) {
        Some(answer) => reply.stated.number == Some(answer),
        None => !reply.is_right(),
    }
}
