//! The four plots that one step may land on, seen as a single plot with four roses.

use super::offset::Offset;
use crate::Garden;

/// Which facings trample a rose on a plot: bit `k` for facing `k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orbit(u8);

impl Orbit {
    /// The number of different orbits.
    pub(crate) const KINDS: usize = 16;

    /// A plot that is free under every facing.
    pub(crate) const FREE: Self = Self(0);

    #[inline(always)]
    pub(crate) fn at(garden: &Garden, Offset { down, right }: Offset) -> Self {
        let (down, right) = (isize::from(down), isize::from(right));
        let rose = |down, right| u8::from(garden.roses().has_rose_from_centre(down, right));
        Self(
            rose(down, right)
                | rose(right, -down) << 1
                | rose(-down, -right) << 2
                | rose(-right, down) << 3,
        )
    }

    /// The orbit in the low four of `bits`.
    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits % Self::KINDS as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::KINDS
    }

    /// One or zero for each facing.
    pub(crate) fn roses(self) -> [u32; 4] {
        std::array::from_fn(|facing| u32::from(self.0 >> facing & 1))
    }

    /// The roses of all four facings together.
    pub(crate) fn total(self) -> u32 {
        self.0.count_ones()
    }
}
