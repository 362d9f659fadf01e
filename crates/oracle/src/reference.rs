//! The rules of each puzzle and the dullest searches that follow them.
//!
//! A rule shared with a fast solver would be a bug shared with it, so nothing below this module
//! imports anything from the other crates.

pub(crate) mod checker;
pub(crate) mod fleas;
pub(crate) mod fleas_deepening;
pub(crate) mod roses;
pub(crate) mod solids;

/// A move on the grid as printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    North,
    South,
    West,
    East,
}

impl Step {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    /// The row and column that this step leads to.
    pub(crate) fn from(self, (row, col): (i16, i16)) -> (i16, i16) {
        match self {
            Self::North => (row - 1, col),
            Self::South => (row + 1, col),
            Self::West => (row, col - 1),
            Self::East => (row, col + 1),
        }
    }

    fn back(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }
}
