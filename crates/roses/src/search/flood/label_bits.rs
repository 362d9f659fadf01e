//! A set of counts that have one total, with a bit for each.

use std::ops::Range;

use grid_core::{Allocate, Budget, Stop};

use super::counts::Counts;
use crate::search::quota::Quota;

/// Shifting this many words counts as one unit of work.
const WORDS_PER_WORK: usize = 8;

/// Shifting fewer words is over too soon to pay for a thread.
const WORDS_FOR_TWO_THREADS: usize = 1 << 15;

/// The first count picks a *plane* of words. The third picks a *run* of that plane, and a bit of each word
/// in it. A run has a word for each second count, so a shift treats all its words alike.
///
/// A label whose third or fourth count has passed the limit may linger. It does no harm, as no leg
/// lowers a count.
pub(super) struct LabelBits {
    limit: usize,
    words: Vec<u64>,
}

impl LabelBits {
    pub(super) fn new(limit: u32, quota: &mut Quota) -> Result<Self, Stop> {
        Ok(Self { limit: limit as usize, words: quota.filled(Self::words(limit), 0)? })
    }

    /// The set of no roses at all.
    pub(super) fn origin(limit: u32, quota: &mut Quota) -> Result<Self, Stop> {
        let mut set = Self::new(limit, quota)?;
        set.words[0] = 1;
        Ok(set)
    }

    pub(super) fn clear(&mut self) {
        self.words.fill(0);
    }

    fn words(limit: u32) -> usize {
        let values = limit as usize + 1;
        values * values * values.div_ceil(64)
    }

    /// The work of one shift.
    pub(super) fn work(limit: u32) -> usize {
        Self::words(limit).div_ceil(WORDS_PER_WORK)
    }

    /// The words for a `first` count and for the 64 third counts of one `block`.
    fn run(&self, first: usize, block: usize) -> Range<usize> {
        let (run, words) = (first * (self.limit / 64 + 1) + block, self.limit + 1);
        run * words..(run + 1) * words
    }

    /// Whether it has `counts`, which are within the limit.
    pub(super) fn contains(&self, counts: Counts) -> bool {
        let [first, second, third, _] = counts.get().map(|count| count as usize);
        self.words[self.run(first, third / 64)][second] >> (third % 64) & 1 == 1
    }

    /// Its labels that are within the limit, given their `total`.
    pub(super) fn labels(&self, total: u32) -> impl Iterator<Item = Counts> {
        let limit = self.limit as u32;
        // A count leaves the rest of the total to so many others, and none of them may pass the limit.
        let values =
            move |rest: u32, others: u32| rest.saturating_sub(others * limit)..=rest.min(limit);
        let all = values(total, 3).flat_map(move |first| {
            values(total - first, 2).flat_map(move |second| {
                let rest = total - first - second;
                values(rest, 1).map(move |third| Counts::new([first, second, third, rest - third]))
            })
        });
        all.filter(|&counts| self.contains(counts))
    }

    /// Adds each label of `source`, whose labels have this `total`, with `added` on top. That must be
    /// within the limit.
    pub(super) fn add_shifted(
        &mut self,
        source: &Self,
        total: u32,
        added: Counts,
        budget: &Budget,
    ) {
        let (down, plane) = (added.get()[0] as usize, self.run(1, 0).start);
        let firsts = (total as usize).min(self.limit - down) + 1;
        let is_long = firsts * plane >= WORDS_FOR_TWO_THREADS;
        let (lower, upper) =
            self.words[down * plane..][..firsts * plane].split_at_mut(firsts / 2 * plane);
        let shift = |planes: &mut [u64], lowest: usize| {
            for (first, plane) in (lowest..).zip(planes.chunks_exact_mut(plane)) {
                source.shift_plane(first, total as usize - first, added, plane);
            }
        };
        budget.join(is_long, || shift(lower, 0), || shift(upper, firsts / 2));
    }

    /// Adds to `plane` the labels that have one `first` count, and so much of the total as the `rest`.
    fn shift_plane(&self, first: usize, rest: usize, added: Counts, plane: &mut [u64]) {
        let ([_, across, along, _], limit) = (added.get().map(|count| count as usize), self.limit);
        let seconds = rest.saturating_sub(2 * limit)..rest.min(limit - across) + 1;
        let from = |block| self.words[self.run(first, block)].get(seconds.clone());
        for block in 0..=limit / 64 - along / 64 {
            let Some(own) = from(block) else { return };
            let to = &mut plane[self.run(0, block + along / 64)][seconds.start + across..];
            to.iter_mut().zip(own).for_each(|(to, own)| *to |= own << (along % 64));
            if let Some(lower) = block.checked_sub(1).and_then(from) {
                // In two steps, as a shift by all 64 bits is not defined.
                let carry = |lower: &u64| lower >> 1 >> (63 - along % 64);
                to.iter_mut().zip(lower).for_each(|(to, lower)| *to |= carry(lower));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::search::stages::ample;

    /// The limit takes three blocks, and the legs carry labels across each edge of one.
    #[test]
    fn the_bits_act_like_a_set_of_counts() {
        const LIMIT: u32 = 130;
        let (mut set, mut plain) =
            (LabelBits::origin(LIMIT, &mut ample()).unwrap(), BTreeSet::from([[0; 4]]));
        let mut total = 0;
        for width in [63, 1, 64, 65, 2, 66, 31, 97, 5, 64, 33] {
            let legs = [[width, 0, 0, 0], [0, width, 0, 0], [0, 0, width, 0], [0, 0, 1, width - 1]];
            let mut next = LabelBits::new(LIMIT, &mut ample()).unwrap();
            legs.iter()
                .for_each(|&leg| next.add_shifted(&set, total, Counts::new(leg), ample().budget));
            let sums = plain
                .iter()
                .flat_map(|counts| legs.map(|leg| [0, 1, 2, 3].map(|it| counts[it] + leg[it])));
            plain = sums.filter(|counts| counts.iter().all(|&count| count <= LIMIT)).collect();
            (set, total) = (next, total + width);
            assert_eq!(
                BTreeSet::from_iter(set.labels(total).map(Counts::get)),
                plain,
                "at {total}"
            );
        }
        assert!(!plain.is_empty());
    }
}
