//! A garden that is known to be legal.

use grid_core::{Cell, Direction, Grid, Size, Symmetry};
use thiserror::Error;

use super::bitmap::Bitmap;
use super::{PathError, Trampled, Walk};

/// A square of plots with an odd side, and a plinth instead of a rose at its centre.
///
/// ```
/// use grid_core::Cell;
/// use rules::roses::{Garden, GardenError};
///
/// // R R R
/// // . P .
/// // . . .
/// let garden = Garden::from_fn(3, |plot| plot.row == 0)?;
/// assert!(garden.has_rose(Cell::new(0, 2)) && !garden.has_rose(garden.centre()));
/// assert_eq!(Garden::from_fn(4, |_| false), Err(GardenError::EvenSide(4)));
/// # Ok::<(), GardenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Garden {
    roses: Bitmap,
}

/// Why a [`Garden`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum GardenError {
    /// The side is even, so there is no centre plot.
    #[error("a garden's side must be odd, but {0} is even")]
    EvenSide(usize),
    /// The side is more than [`Garden::MAX_SIDE`].
    #[error("a side of {0} is past the limit of {max}", max = Garden::MAX_SIDE)]
    TooLarge(usize),
    /// The width and the height differ.
    #[error("a garden must be square, not {}x{}", .0.width, .0.height)]
    NotSquare(Size),
    /// The centre plot holds a rose.
    #[error("the centre holds the plinth, not a rose")]
    RoseOnPlinth,
}

impl Garden {
    /// The longest side that a garden can have.
    pub const MAX_SIDE: usize = 4001;

    /// The longest side in the judge's problem.
    pub const JUDGE_SIDE: usize = 21;

    /// The garden with a rose wherever `roses` is true.
    pub fn new(roses: Grid<bool>) -> Result<Self, GardenError> {
        let size = roses.size();
        if size.width != size.height {
            return Err(GardenError::NotSquare(size));
        }
        Self::check_side(size.width)?;
        let mut bitmap = Bitmap::new(size.width, std::iter::empty());
        roses
            .values()
            .chunks(size.width)
            .enumerate()
            .for_each(|(row, plots)| bitmap.set_row(row, plots, |&rose| rose));
        Self::planted(bitmap)
    }

    /// A garden of the judge's size, from a word for each row. Bit `col` of it is that column's rose.
    ///
    /// This is the fastest way to make a garden. It gives `None` if there are more than
    /// [`JUDGE_SIDE`](Self::JUDGE_SIDE) rows or an even number, or a rose is on the plinth or outside.
    ///
    /// ```
    /// use rules::roses::Garden;
    ///
    /// let garden = Garden::from_fn(3, |plot| plot.row == 0 && plot.col < 2).ok();
    /// assert_eq!(Garden::from_bit_rows(&[0b011, 0, 0]), garden);
    /// assert_eq!(Garden::from_bit_rows(&[0b1000, 0, 0]), None);
    /// ```
    #[inline]
    pub fn from_bit_rows(rows: &[u32]) -> Option<Self> {
        let (side, columns) = (rows.len(), rows.iter().fold(0, |any, row| any | row));
        if side > Self::JUDGE_SIDE || Self::check_side(side).is_err() || columns >> side != 0 {
            return None;
        }
        Self::planted(Bitmap::new(side, rows.iter().copied())).ok()
    }

    /// The garden with these `roses`, unless one is on the plinth.
    #[inline]
    pub fn planted(roses: Bitmap) -> Result<Self, GardenError> {
        if roses.has_rose_from_centre(0, 0) {
            Err(GardenError::RoseOnPlinth)
        } else {
            Ok(Self { roses })
        }
    }

    /// Asks `has_rose` about every plot but the centre, row by row.
    pub fn from_fn(
        side: usize,
        mut has_rose: impl FnMut(Cell) -> bool,
    ) -> Result<Self, GardenError> {
        Self::check_side(side)?;
        let centre = Cell::new(side / 2, side / 2);
        Self::new(Grid::from_fn(Size::square(side), |plot| plot != centre && has_rose(plot)))
    }

    /// Whether a garden can have this side, for refusing one before its plots are read.
    #[inline]
    pub fn check_side(side: usize) -> Result<(), GardenError> {
        match side {
            _ if side > Self::MAX_SIDE => Err(GardenError::TooLarge(side)),
            _ if side.is_multiple_of(2) => Err(GardenError::EvenSide(side)),
            _ => Ok(()),
        }
    }

    /// The number of plots along a side.
    #[inline]
    pub fn side(&self) -> usize {
        self.roses.side()
    }

    /// The garden's extent.
    #[inline]
    pub fn size(&self) -> Size {
        Size::square(self.side())
    }

    /// The plot with the plinth, where every path starts.
    #[inline]
    pub fn centre(&self) -> Cell {
        Cell::new(self.side() / 2, self.side() / 2)
    }

    /// Whether `plot` is in the garden and holds a rose.
    #[inline]
    pub fn has_rose(&self, plot: Cell) -> bool {
        let from_centre = |place: usize| place as isize - self.side() as isize / 2;
        self.size().contains(plot)
            && self.roses.has_rose_from_centre(from_centre(plot.row), from_centre(plot.col))
    }

    /// The roses as bits, for a solver that reads many at once.
    #[inline]
    pub fn roses(&self) -> &Bitmap {
        &self.roses
    }

    /// Where a path that reaches `plot` as printed ends under each facing, in [`Trampled`]'s order.
    #[inline]
    pub fn orbit(&self, plot: Cell) -> [Cell; 4] {
        Symmetry::ROTATIONS.map(|rotation| rotation.cell(self.size(), plot))
    }

    /// What `moves` trample, provided that the last of them is the one that leaves the garden.
    pub fn replay(&self, moves: &[Direction]) -> Result<Trampled, PathError> {
        let mut walk = Walk::new(self);
        moves.iter().try_for_each(|&direction| walk.step(direction))?;
        match walk.plot() {
            Some(_) => Err(PathError::Unfinished),
            None => Ok(walk.trampled()),
        }
    }

    /// The same garden turned or mirrored, which has the same optimum.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut roses = Grid::from_fn(self.size(), |_| false);
        for plot in self.size().cells() {
            roses[symmetry.cell(self.size(), plot)] = self.has_rose(plot);
        }
        Self::new(roses).expect("a symmetry keeps the side and the centre")
    }
}
