//! Four counts in one word.

use crate::search::region::Orbit;

/// A one in each lane.
const ONES: u64 = 0x0001_0001_0001_0001;

/// The top bit of each 16-bit lane. Counts stay below it, as no limit exceeds 2,000.
const GUARDS: u64 = 0x8000_8000_8000_8000;

/// The roses trampled under each facing, in lanes that add and compare all at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Counts(u64);

impl Counts {
    pub(crate) fn new(counts: [u32; 4]) -> Self {
        Self(counts.iter().rev().fold(0, |word, &count| word << 16 | u64::from(count)))
    }

    /// The product holds the orbit at shifts of 0, 15, 30 and 45, which puts bit `k` at `16 * k`.
    pub(crate) fn of(orbit: Orbit) -> Self {
        Self((orbit.index() as u64 * 0x0000_2000_4000_8001) & ONES)
    }

    pub(crate) fn get(self) -> [u32; 4] {
        std::array::from_fn(|facing| u32::from((self.0 >> (16 * facing)) as u16))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// No count of `other` may be the larger.
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    /// The product adds up the lanes in its top one.
    pub(crate) fn total(self) -> u32 {
        (self.0.wrapping_mul(ONES) >> 48) as u32
    }

    pub(crate) fn worst(self) -> u32 {
        self.get().into_iter().fold(0, u32::max)
    }

    /// Whether no count exceeds its partner in `other`.
    ///
    /// A lane of the difference borrows from its guard bit exactly when it would be negative, and
    /// the guard stops the borrow from reaching the next lane.
    pub(crate) fn is_within(self, other: Self) -> bool {
        ((other.0 | GUARDS) - self.0) & GUARDS == GUARDS
    }
}
