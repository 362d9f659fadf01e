//! Following a path and counting what it tramples.

use grid_core::{Cell, Direction};
use thiserror::Error;

use super::Garden;

/// The roses that a path tramples under each facing.
///
/// Entry `k` is for the path turned clockwise by `k` quarter turns: for a walker whose "up" is
/// really [`Direction::ALL`]`[k]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trampled(pub [u32; 4]);

impl Trampled {
    /// The largest of the four counts, which the puzzle minimises.
    #[inline]
    pub fn worst(self) -> u32 {
        self.0.into_iter().fold(0, u32::max)
    }

    /// Adds so many `roses` under each facing.
    #[inline]
    pub fn add(&mut self, roses: [u32; 4]) {
        self.0.iter_mut().zip(roses).for_each(|(count, added)| *count += added);
    }
}

/// Why a list of moves is not a way out of the garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PathError {
    /// The moves end inside the garden.
    #[error("the path ends inside the garden")]
    Unfinished,
    /// A move follows the one that left the garden.
    #[error("move {} comes after the path has left the garden", .index + 1)]
    AlreadyOutside {
        /// The move's place in the list, counted from zero.
        index: usize,
    },
}

/// A path from the plinth, followed one step at a time. Every step onto a rose counts.
///
/// ```
/// use grid_core::{Cell, Direction};
/// use rules::roses::{Garden, Trampled, Walk};
///
/// // . . .
/// // . P R
/// // . . .
/// let garden = Garden::from_fn(3, |plot| plot == Cell::new(1, 2))?;
/// let mut walk = Walk::new(&garden);
/// walk.step(Direction::Up)?;
/// assert_eq!(walk.trampled(), Trampled([0, 1, 0, 0]));
/// walk.step(Direction::Up)?;
/// assert_eq!(walk.plot(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk<'garden> {
    garden: &'garden Garden,
    plot: Option<Cell>,
    trampled: Trampled,
    steps: usize,
}

impl<'garden> Walk<'garden> {
    /// A walk that stands on the plinth.
    pub fn new(garden: &'garden Garden) -> Self {
        Self { garden, plot: Some(garden.centre()), trampled: Trampled::default(), steps: 0 }
    }

    /// Takes one step, unless the walk has already left the garden.
    pub fn step(&mut self, direction: Direction) -> Result<(), PathError> {
        let from = self.plot.ok_or(PathError::AlreadyOutside { index: self.steps })?;
        self.plot = self.garden.size().step(from, direction);
        self.steps += 1;
        if let Some(plot) = self.plot {
            let orbit = self.garden.orbit(plot);
            self.trampled.add(orbit.map(|turned| self.garden.has_rose(turned).into()));
        }
        Ok(())
    }

    /// Where the path as printed has got to, or `None` once it has left the garden.
    pub fn plot(&self) -> Option<Cell> {
        self.plot
    }

    /// What the steps so far have trampled.
    pub fn trampled(&self) -> Trampled {
        self.trampled
    }
}
