//! A position in a few machine words.
//!
//! The search numbers the cells in its own way: those that are blue at the start, the *homes*, come
//! first. So the homes that are blue in a state are the low bits of its first word.

use crate::Solid;

/// The bit of the bottom face in a load.
pub(super) const BOTTOM: u32 = 1 << Solid::BOTTOM;

/// A position on a board of up to `64 * WORDS` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State<const WORDS: usize> {
    /// A bit for each blue cell.
    pub(super) blue: [u64; WORDS],
    /// A bit for each blue face.
    pub(super) load: u32,
    /// The cell under the solid.
    pub(super) cell: u8,
}

impl<const WORDS: usize> State<WORDS> {
    /// Swaps the colours of the bottom face and the cell under it.
    #[inline]
    pub(super) fn swapped(mut self) -> Self {
        let (word, bit) = (&mut self.blue[usize::from(self.cell) / 64 % WORDS], self.cell % 64);
        let differs = (*word >> bit ^ u64::from(self.load)) & u64::from(BOTTOM);
        *word ^= differs << bit;
        self.load ^= differs as u32;
        self
    }

    #[inline]
    pub(super) fn is_blue(&self, cell: u8) -> bool {
        self.blue[usize::from(cell) / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    /// The blue cells among the first `homes`, a bit for each.
    #[inline]
    pub(super) fn blue_homes(self, homes: usize) -> usize {
        self.blue[0] as usize & ((1 << homes) - 1)
    }

    /// The blue cells that are not among the first `homes`.
    #[inline]
    pub(super) fn strays(mut self, homes: usize) -> impl Iterator<Item = u8> {
        self.blue[0] &= !0 << homes;
        std::iter::from_fn(move || {
            let (index, word) = self.blue.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = 64 * index as u32 + word.trailing_zeros();
            *word &= *word - 1;
            Some(cell as u8)
        })
    }
}
