//! The sizes of floor that the puzzle is played on.

use std::fmt;

use grid_core::{CellSet, Size};
use thiserror::Error;

/// A rectangle of 1 to [`MAX_TILES`](Self::MAX_TILES) tiles.
///
/// ```
/// use rules::fleas::Floor;
///
/// assert_eq!(Floor::new(4, 4), Ok(Floor::JUDGE));
/// assert_eq!(Floor::new(7, 3)?.size().area(), 21);
/// assert!(Floor::new(17, 16).is_err());
/// # Ok::<(), rules::fleas::FloorError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Floor {
    width: u16,
    height: u16,
}

/// Why a rectangle is not a [`Floor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum FloorError {
    /// The width or the height is zero.
    #[error("a floor needs at least one row and one column")]
    Empty,
    /// There are more than [`Floor::MAX_TILES`] tiles.
    #[error("a {}x{} floor is past the limit of {} tiles", .0.width, .0.height, Floor::MAX_TILES)]
    TooLarge(Size),
}

/// As `WxH`.
impl fmt::Display for Floor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl Floor {
    /// The most tiles that a floor can have.
    pub const MAX_TILES: usize = CellSet::CAPACITY;

    /// The 4x4 floor of the judge's problem.
    pub const JUDGE: Self = Self { width: 4, height: 4 };

    /// A floor of `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Self, FloorError> {
        let size = Size::new(width, height);
        match size.area() {
            0 => Err(FloorError::Empty),
            1..=Self::MAX_TILES => Ok(Self { width: width as u16, height: height as u16 }),
            _ => Err(FloorError::TooLarge(size)),
        }
    }

    /// The floor's extent, which also numbers its tiles.
    #[inline]
    pub const fn size(self) -> Size {
        Size::new(self.width as usize, self.height as usize)
    }
}
