//! A set of cells in four machine words.

/// A set of cells of a small grid, each named by its [number](crate::Size::index).
///
/// ```
/// use grid_core::CellSet;
///
/// // . X . .
/// // X . . X
/// let mut set = CellSet::from_low_bits(0b1001_0010);
/// set.set(200, true);
/// set.set(4, false);
/// assert!(set.contains(7) && !set.contains(4));
/// assert_eq!(set.iter().collect::<Vec<_>>(), [1, 7, 200]);
/// assert_eq!((set.len(), set.last(), set.low_bits()), (3, Some(200), 0b1000_0010));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// Every cell's number is below this. A method given a larger one panics.
    pub const CAPACITY: usize = 256;

    /// The set that holds cell `n` where bit `n` of `bits` is set.
    #[inline]
    pub const fn from_low_bits(bits: u64) -> Self {
        Self([bits, 0, 0, 0])
    }

    /// The first 64 cells, as [`from_low_bits`](Self::from_low_bits) takes them.
    #[inline]
    pub const fn low_bits(&self) -> u64 {
        self.0[0]
    }

    /// Whether the set holds cell `index`.
    #[inline]
    pub const fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds cell `index` if `present`, and removes it otherwise.
    #[inline]
    pub const fn set(&mut self, index: usize, present: bool) {
        if self.contains(index) != present {
            self.0[index / 64] ^= 1 << (index % 64);
        }
    }

    /// The number of cells in the set.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.last().is_none()
    }

    /// The highest cell number in the set.
    #[inline]
    pub fn last(&self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.0[word].ilog2() as usize)
    }

    /// The cell numbers, in increasing order.
    pub fn iter(&self) -> impl Iterator<Item = usize> + use<> {
        let words = self.0.into_iter().enumerate();
        words.flat_map(|(index, word)| crate::ones(word).map(move |bit| 64 * index + bit))
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::default();
        indices.into_iter().for_each(|index| set.set(index, true));
        set
    }
}
