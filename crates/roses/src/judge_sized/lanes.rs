//! Four small counts in the bytes of one word.

use wide::{bytemuck, u8x16, u32x4};

/// A one in each lane.
const ONES: u32 = 0x0101_0101;

/// The top bit of each lane.
const OVER_LIMIT: u32 = 0x8080_8080;

/// The roses trampled under each facing, each offset so that passing the limit sets its top bit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lanes(u32);

impl Lanes {
    /// Nothing trampled yet. A lane reads 127 when it has reached `limit`.
    pub(super) fn with_limit(limit: u32) -> Self {
        Self((127 - limit) * ONES)
    }

    /// Adds the four roses of a [folded](super::fold) plot.
    ///
    /// The product holds the orbit at shifts of 0, 7, 14 and 21, which puts bit `k` at `8 * k`.
    pub(super) fn plus(self, orbit: u8) -> Self {
        Self(self.0 + ((u32::from(orbit) * 0x0020_4081) & ONES))
    }

    /// The counts of the same path after it is turned clockwise by `bits / 8` quarter turns.
    pub(super) fn turned(self, bits: u8) -> Self {
        Self(self.0.rotate_right(bits.into()))
    }

    /// Whether no count passes the limit, and `sum` is at most `room`.
    ///
    /// A room is below 128, so the difference sets a lane's top bit exactly when it is negative.
    pub(super) fn fits(self, sum: u8, room: u8) -> bool {
        (self.0 | u32::from(room).wrapping_sub(sum.into())) & OVER_LIMIT == 0
    }

    /// Whether some count equals the limit, given that none passes it.
    pub(super) fn reaches_limit(self) -> bool {
        (self.0 + ONES) & OVER_LIMIT != 0
    }

    /// How many more roses the four facings may trample between them.
    ///
    /// Flipping seven bits takes a lane from 127, and the product adds up the lanes in its top byte.
    pub(super) fn room(self) -> u8 {
        ((self.0 ^ !OVER_LIMIT).wrapping_mul(ONES) >> 24) as u8
    }
}

/// The counts with which the last four paths reached a plot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visits(u32x4);

impl Visits {
    /// Counts so high that they dominate nothing.
    pub(super) const NONE: Self = Self(u32x4::MAX);

    /// Whether one of the visits was no worse than `lanes` under every facing.
    ///
    /// A saturating difference is zero in exactly the bytes that are no greater.
    pub(super) fn dominate(self, lanes: Lanes) -> bool {
        let bytes = bytemuck::cast::<u32x4, u8x16>;
        let excess = bytes(self.0).saturating_sub(bytes(u32x4::splat(lanes.0)));
        bytemuck::cast::<u8x16, u32x4>(excess).simd_eq(u32x4::ZERO).any()
    }

    pub(super) fn is_full(self) -> bool {
        self.0.to_array()[3] != u32::MAX
    }

    /// Forgets the oldest visit, which can only make the search repeat some work.
    pub(super) fn record(&mut self, lanes: Lanes) {
        let [first, second, third, _] = self.0.to_array();
        self.0 = u32x4::from_array([lanes.0, first, second, third]);
    }
}
