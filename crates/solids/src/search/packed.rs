//! A state in as few bytes as it takes, for the tables that hold millions.

use grid_core::exact::{self, Code, GOLDEN};

use super::state::State;

/// The most blue cells that fit one word as a list.
pub(super) const LONGEST_LIST: usize = size_of::<u64>();

/// The blue cells in `SIZE` words, and the load above 12 bits for the solid's cell or a table's note.
///
/// The words are those of the [`State`] if it has as many. If not, there is one, which lists the cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(super) struct Packed<const SIZE: usize>([u64; SIZE], u32);

const NOTES: u32 = 1 << 12;

impl<const SIZE: usize> Packed<SIZE> {
    #[inline]
    pub(super) fn new<const WORDS: usize>(state: State<WORDS>) -> Self {
        let list = || state.strays(0).fold(0, |list, cell| list << 8 | u64::from(cell));
        let blue =
            std::array::from_fn(|word| if SIZE == WORDS { state.blue[word] } else { list() });
        Self(blue, state.load * NOTES + u32::from(state.cell))
    }

    /// The state of a game that has so much `paint` in all.
    #[inline]
    pub(super) fn unpacked<const WORDS: usize>(self, paint: usize) -> State<WORDS> {
        let (words, mut blue) = (self.0, [0; WORDS]);
        if SIZE == WORDS {
            blue.copy_from_slice(&words);
        } else {
            for &cell in &words[0].to_le_bytes()[..paint - self.load().count_ones() as usize] {
                blue[usize::from(cell) / 64 % WORDS] |= 1 << (cell % 64);
            }
        }
        State { blue, load: self.load(), cell: self.note() as u8 }
    }

    #[inline]
    pub(super) fn load(self) -> u32 {
        self.1 / NOTES
    }
}

impl<const SIZE: usize> exact::State for Packed<SIZE> {
    type Code = Self;

    #[inline]
    fn cell(self) -> u8 {
        self.note() as u8
    }

    #[inline]
    fn code(self) -> Self {
        self.with_note(0)
    }
}

impl<const SIZE: usize> Code for Packed<SIZE> {
    /// A game that is searched has paint for every face, so if none is on them, several cells are blue.
    const NONE: Self = Self([0; SIZE], 0);

    #[inline]
    fn with_note(self, note: u16) -> Self {
        Self(self.0, self.load() * NOTES + u32::from(note))
    }

    #[inline]
    fn note(self) -> u16 {
        (self.1 % NOTES) as u16
    }

    /// Unlike a library's hash, it is the same on every platform and in every release, and so are
    /// the moves that depend on it.
    #[inline]
    fn hash(self) -> u64 {
        let mixed = |word: u64| {
            let product = u128::from(word) * u128::from(GOLDEN);
            product as u64 ^ (product >> 64) as u64
        };
        { self.0 }.into_iter().fold(mixed(self.1.into()), |hash, word| mixed(hash ^ word))
    }
}
