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

    /// The same for 8x8 plots at once, row by row from `corner`. All must be within the garden.
    ///
    /// Each facing meets a block of the garden, which is turned back to lie on these plots.
    pub(crate) fn block_at(garden: &Garden, corner: Offset) -> [Self; 64] {
        let (top, left) = (isize::from(corner.down), isize::from(corner.right));
        let (bottom, right) = (top + 7, left + 7);
        let block = |down, right| garden.roses().block_from_centre(down, right);
        let facings = [
            block(top, left),
            transposed(block(left, -bottom)).swap_bytes(),
            block(-bottom, -right).reverse_bits(),
            transposed(block(-right, top).swap_bytes()),
        ];
        let mut orbits = [Self::FREE; 64];
        for (row, orbits) in orbits.as_chunks_mut().0.iter_mut().enumerate() {
            // With the row of each facing in a byte, transposing gives each plot a byte of facings.
            let rows = facings.map(|block| block.to_le_bytes()[row]);
            *orbits = transposed(u32::from_le_bytes(rows).into()).to_le_bytes().map(Self);
        }
        orbits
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

/// Swaps the rows and columns of 8x8 bits, by swapping the corners of ever larger squares.
fn transposed(bits: u64) -> u64 {
    const CORNERS: [(u32, u64); 3] =
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)];
    CORNERS.into_iter().fold(bits, |bits, (distance, upper_right)| {
        let differing = (bits ^ bits >> distance) & upper_right;
        bits ^ differing ^ differing << distance
    })
}
