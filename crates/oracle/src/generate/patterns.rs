//! The geometry of a garden as seen from its plinth.

use grid_core::Cell;
use rules::roses::Garden;

/// A plot, by how far it lies south and east of the plinth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Offset {
    south: isize,
    east: isize,
}

impl Offset {
    pub(super) fn of(cell: Cell, side: usize) -> Self {
        let radius = side as isize / 2;
        Self { south: cell.row as isize - radius, east: cell.col as isize - radius }
    }

    pub(super) fn cell(self, side: usize) -> Cell {
        let radius = side as isize / 2;
        Cell::new((self.south + radius) as usize, (self.east + radius) as usize)
    }

    /// The plot after some clockwise quarter turns about the plinth.
    pub(super) fn turned(self, turns: usize) -> Self {
        (0..turns).fold(self, |plot, _| Self { south: plot.east, east: -plot.south })
    }

    /// Which square ring the plot is on; the plinth is ring 0.
    pub(super) fn ring(self) -> usize {
        self.south.unsigned_abs().max(self.east.unsigned_abs())
    }

    /// 0 to 3, clockwise from the north-east.
    pub(super) fn quadrant(self) -> usize {
        self.sector(|plot| plot.south < 0 && plot.east >= 0)
    }

    /// 0 to 3, clockwise from the north.
    pub(super) fn wedge(self) -> usize {
        self.sector(|plot| (plot.south..-plot.south).contains(&plot.east))
    }

    /// The number of quarter turns that carry the first sector onto this plot.
    fn sector(self, is_in_first: impl Fn(Self) -> bool) -> usize {
        (0..4).find(|turns| is_in_first(self.turned(4 - turns))).unwrap_or(0)
    }

    /// Alternate rings are walls. Moving the north wedge's walls two rings along at one diagonal,
    /// and nowhere else, joins each wall to the next.
    pub(super) fn is_on_spiral(self) -> bool {
        let Self { south, east } = self;
        let north_of_seam = south < 0 && east <= 0;
        let ring = if north_of_seam { (-south).max(2 - east) } else { self.ring() as isize };
        ring % 2 == 1
    }

    /// Whether the plot is on a diagonal, or within two plots of one.
    pub(super) fn is_near_diagonal(self) -> bool {
        self.south.unsigned_abs().abs_diff(self.east.unsigned_abs()) <= 2
    }

    /// The plot of the north side of `ring` that is `along` plots from its west end.
    pub(super) fn on_north_side(ring: usize, along: usize) -> Self {
        Self { south: -(ring as isize), east: along as isize - ring as isize }
    }

    fn is_on_axis(self) -> bool {
        self.south == 0 || self.east == 0
    }
}

/// The garden with a rose on each plot that `has_rose`. `side` must be legal.
pub(super) fn plant(side: usize, mut has_rose: impl FnMut(Offset) -> bool) -> Garden {
    Garden::from_fn(side, |cell| has_rose(Offset::of(cell, side))).expect("the side was checked")
}

/// Whether a plot holds a rose, in a garden whose outermost ring is the second argument.
type Pattern = fn(Offset, usize) -> bool;

/// The extremes at which solutions tend to break.
pub(super) const BOUNDARY_PATTERNS: &[Pattern] = &[
    |_, _| false,
    |_, _| true,
    |plot, border| plot.ring() == border,
    |plot, border| plot.ring() != border,
    |plot, _| plot.ring() == 1,
    |plot, _| plot.ring() % 2 == 1,
    |plot, _| plot.is_on_axis(),
    |plot, _| !plot.is_on_axis(),
    // One corridor, which only one facing can use.
    |plot, _| plot.east != 0 || plot.south > 0,
    |plot, _| plot.south < 0,
    |plot, _| (plot.south + plot.east) % 2 != 0,
    |plot, _| plot.south.abs() == plot.east.abs(),
];
