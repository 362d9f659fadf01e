//! Blocks of 8x8 plots, a byte each: one cache line.

use std::ops::RangeInclusive;

use super::offset::Offset;
use super::orbit::Orbit;

/// The plots along a tile's side.
pub(super) const SIDE: usize = 8;

/// The plots in a tile.
pub(super) const AREA: usize = SIDE * SIDE;

/// What a region knows of one plot: whether it is still in play, and its roses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlotState(pub(super) u8);

impl PlotState {
    pub(super) const ABSENT: Self = Self(0);

    /// The top bit, so that a signed comparison tests it.
    const PRESENT: u8 = 0x80;
    const ON_GATE: u8 = 0x10;

    pub(super) fn new(orbit: Orbit) -> Self {
        Self(Self::PRESENT | orbit.index() as u8)
    }

    pub(super) fn is_present(self) -> bool {
        self.0 & Self::PRESENT != 0
    }

    pub(super) fn orbit(self) -> Orbit {
        Orbit::from_bits(self.0)
    }

    /// Whether the plot is on the ring of a gate, and so may have a [twin](super::region::Region::twin).
    pub(super) fn is_on_gate(self) -> bool {
        self.0 & Self::ON_GATE != 0
    }

    pub(super) fn on_gate(self) -> Self {
        if self.is_present() { Self(self.0 | Self::ON_GATE) } else { self }
    }
}

/// Where a tile lies. Rows and columns of tiles count from one, so that all have four neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    /// The ring of the last gate that a path here has passed, or zero before the first.
    pub(super) layer: u16,
    pub(super) row: u16,
    pub(super) col: u16,
}

impl Tile {
    /// The tile of the first layer that holds `plot`, and the plot's index in it.
    pub(super) fn holding(plot: Offset, radius: u16) -> (Self, usize) {
        let [row, col] = [plot.down, plot.right].map(|along| (along + radius as i16) as usize);
        let tile = Self { layer: 0, row: (row / SIDE + 1) as u16, col: (col / SIDE + 1) as u16 };
        (tile, row % SIDE * SIDE + col % SIDE)
    }

    /// The number of rows, and of columns, that cover a garden.
    pub(super) fn across(radius: u16) -> u16 {
        (2 * radius + 1).div_ceil(SIDE as u16)
    }

    /// The rings that cross the tile.
    pub(super) fn rings(self, radius: u16) -> RangeInclusive<u16> {
        let (first, last) = (self.plot(0, radius), self.plot(AREA - 1, radius));
        let down = 0.clamp(first.down, last.down);
        let nearest = Offset { down, right: 0.clamp(first.right, last.right) };
        nearest.ring()..=first.ring().max(last.ring())
    }

    #[inline]
    pub(super) fn plot(self, index: usize, radius: u16) -> Offset {
        let along =
            |tile: u16, within| ((usize::from(tile) - 1) * SIDE + within) as i16 - radius as i16;
        Offset { down: along(self.row, index / SIDE), right: along(self.col, index % SIDE) }
    }
}
