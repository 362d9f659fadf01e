//! Blocks of 8x8 plots, a byte each: one cache line.

use std::ops::RangeInclusive;

use wide::u8x16;

use super::offset::Offset;
use super::orbit::Orbit;

/// The plots along a tile's side.
pub(crate) const SIDE: usize = 8;

/// The plots in a tile.
pub(crate) const AREA: usize = SIDE * SIDE;

/// What a region knows of one plot: whether it is still in play, and its roses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlotState(pub(crate) u8);

impl PlotState {
    pub(crate) const ABSENT: Self = Self(0);

    /// The top bit, so that a signed comparison tests it.
    pub(super) const PRESENT: u8 = 0x80;
    pub(super) const ON_GATE: u8 = 0x10;

    pub(crate) fn new(orbit: Orbit) -> Self {
        Self(Self::PRESENT | orbit.index() as u8)
    }

    pub(crate) fn is_present(self) -> bool {
        self.0 & Self::PRESENT != 0
    }

    pub(crate) fn orbit(self) -> Orbit {
        Orbit::from_bits(self.0)
    }

    /// Whether the plot is on the ring of a gate, and so may have a [twin](super::Region::twin).
    pub(crate) fn is_on_gate(self) -> bool {
        self.0 & Self::ON_GATE != 0
    }

    pub(crate) fn on_gate(self) -> Self {
        if self.is_present() { Self(self.0 | Self::ON_GATE) } else { self }
    }
}

/// A bit for each of a tile's plots that has `flag`.
#[inline(always)]
pub(super) fn with_flag(states: &[PlotState; AREA], flag: u8) -> u64 {
    let flag = u8x16::splat(flag);
    let bits = |states: &[PlotState; 16]| (u8x16::from(states.map(|it| it.0)) & flag).simd_eq(flag);
    states
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |later, it| later << 16 | u64::from(bits(it).to_bitmask()))
}

/// Where a tile lies. Rows and columns of tiles count from one, so that all have four neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tile {
    /// The ring of the last gate that a path here has passed, or zero before the first.
    pub(crate) layer: u16,
    pub(crate) row: u16,
    pub(crate) col: u16,
}

impl Tile {
    /// The tile of the first layer that holds `plot`, and the plot's index in it.
    pub(crate) fn holding(plot: Offset, radius: u16) -> (Self, usize) {
        let [row, col] = [plot.down, plot.right].map(|along| (along + radius as i16) as usize);
        let tile = Self { layer: 0, row: (row / SIDE + 1) as u16, col: (col / SIDE + 1) as u16 };
        (tile, row % SIDE * SIDE + col % SIDE)
    }

    /// A number that orders tiles as they order themselves, but is compared without a branch.
    pub(crate) fn key(&self) -> u64 {
        u64::from(self.layer) << 32 | u64::from(self.row) << 16 | u64::from(self.col)
    }

    /// The number of rows, and of columns, that cover a garden.
    pub(crate) fn across(radius: u16) -> u16 {
        (2 * radius + 1).div_ceil(SIDE as u16)
    }

    /// Those that cover a garden, in order.
    pub(crate) fn all(radius: u16) -> impl ExactSizeIterator<Item = Self> {
        let across = u32::from(Self::across(radius));
        (0..across.pow(2)).map(move |index| Self {
            layer: 0,
            row: (index / across) as u16 + 1,
            col: (index % across) as u16 + 1,
        })
    }

    /// Its plots before any is ruled out: those within the border, and the exits.
    pub(crate) fn states(
        self,
        radius: u16,
        orbit_at: impl Fn(Offset) -> Orbit,
    ) -> [PlotState; AREA] {
        std::array::from_fn(|index| {
            let plot = self.plot(index, radius);
            let is_exit = plot.down == -(radius as i16) && plot.ring() == radius;
            if plot.ring() < radius || is_exit {
                PlotState::new(orbit_at(plot))
            } else {
                PlotState::ABSENT
            }
        })
    }

    /// The rings that cross the tile.
    pub(crate) fn rings(self, radius: u16) -> RangeInclusive<u16> {
        let (first, last) = (self.plot(0, radius), self.plot(AREA - 1, radius));
        let down = 0.clamp(first.down, last.down);
        let nearest = Offset { down, right: 0.clamp(first.right, last.right) };
        nearest.ring()..=first.ring().max(last.ring())
    }

    #[inline]
    pub(crate) fn plot(self, index: usize, radius: u16) -> Offset {
        let along =
            |tile: u16, within| ((usize::from(tile) - 1) * SIDE + within) as i16 - radius as i16;
        Offset { down: along(self.row, index / SIDE), right: along(self.col, index % SIDE) }
    }
}
