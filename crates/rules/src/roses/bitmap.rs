//! A bit for each plot of a garden.

use std::fmt;

use smallvec::{SmallVec, smallvec};

use super::Garden;

/// The plots that one word holds, the leftmost in its lowest bit.
const WORD: usize = u32::BITS as usize;

/// The rows of a garden of the judge's size, or of a smaller one in the middle of such a square.
pub type JudgeRows = [u32; Garden::JUDGE_SIDE];

/// The roses of a square with an odd side, each row in a whole number of words.
///
/// A square smaller than the judge's largest gets a margin of empty plots. So every judge-sized
/// garden has its plinth in the same place, and none needs the heap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bitmap {
    side: usize,
    words: SmallVec<JudgeRows>,
}

impl Bitmap {
    /// From the words of each row in turn, which have no bit past the end of the row.
    #[inline]
    pub(super) fn new(side: usize, rows: impl Iterator<Item = u32>) -> Self {
        let mut words = match side {
            ..=Garden::JUDGE_SIDE => SmallVec::from_buf(JudgeRows::default()),
            _ => smallvec![0; side * side.div_ceil(WORD)],
        };
        let margin = Garden::JUDGE_SIDE.saturating_sub(side) / 2;
        words[margin..].iter_mut().zip(rows).for_each(|(word, row)| *word = row << margin);
        Self { side, words }
    }

    /// A square of lawn, unless no garden has this side or the system refuses the memory for it.
    pub fn lawn(side: usize) -> Option<Self> {
        Garden::check_side(side).ok()?;
        let (mut words, len) =
            (SmallVec::new(), side.max(Garden::JUDGE_SIDE) * side.div_ceil(WORD));
        words.try_reserve_exact(len).ok()?;
        words.resize(len, 0);
        Some(Self { side, words })
    }

    /// Plants a whole `row`, with a rose on each of its `plots` that `is_rose`.
    #[inline]
    pub fn set_row<T>(&mut self, row: usize, plots: &[T], is_rose: impl Fn(&T) -> bool) {
        assert!(row < self.side && plots.len() == self.side, "the row is one of the square's");
        let margin = Garden::JUDGE_SIDE.saturating_sub(self.side) / 2;
        let words = &mut self.words[(margin + row) * self.side.div_ceil(WORD)..];
        for (word, plots) in words.iter_mut().zip(plots.chunks(WORD)) {
            *word =
                plots.iter().rfold(0, |word, plot| word << 1 | u32::from(is_rose(plot))) << margin;
        }
    }

    #[inline]
    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// Whether there is a rose so far below the centre and to its right, within the square.
    #[inline]
    pub fn has_rose_from_centre(&self, down: isize, right: isize) -> bool {
        let place = self.place(down, right);
        self.words[place / WORD] >> (place % WORD) & 1 == 1
    }

    /// The roses of 8x8 plots within the square, a byte for each row, given the top left one likewise.
    #[inline]
    pub fn block_from_centre(&self, down: isize, right: isize) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|row| {
            let place = self.place(down + row as isize, right);
            let [first, last] = [place, place + 7].map(|it| u64::from(self.words[it / WORD]));
            ((last << WORD | first) >> (place % WORD)) as u8
        }))
    }

    #[inline]
    fn place(&self, down: isize, right: isize) -> usize {
        let stride = self.side.next_multiple_of(WORD);
        let centre = self.side.max(Garden::JUDGE_SIDE) / 2 * (stride + 1);
        centre.wrapping_add_signed(down * stride as isize + right)
    }

    /// The rows, if the square is of the judge's size.
    #[inline]
    pub fn judge_rows(&self) -> Option<&JudgeRows> {
        self.words.as_slice().try_into().ok()
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let offsets = || -(self.side as isize / 2)..=self.side as isize / 2;
        let plot = |down, right| if self.has_rose_from_centre(down, right) { 'R' } else { '.' };
        let row = |down| offsets().map(|right| plot(down, right)).collect::<String>();
        formatter.debug_list().entries(offsets().map(row)).finish()
    }
}
