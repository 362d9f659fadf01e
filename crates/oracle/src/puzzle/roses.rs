//! A garden as a [`Puzzle`].

use grid_core::{Cell, Direction, Outcome};
use io_format::written;
use rules::roses::Garden;

use super::{Puzzle, TooLarge, optimal, steps};
use crate::reference::roses as reference;

/// The hard families take about a second at this side, and several times as long at ten more.
pub(crate) const MAX_SIDE: usize = 61;

impl Puzzle for Garden {
    fn reference(&self) -> Result<Outcome, TooLarge> {
        if self.side() > MAX_SIDE {
            return Err(TooLarge::Garden(self.side()));
        }
        let (cost, steps, _) = reference::solve(&plain(self));
        Ok(optimal(cost, &steps))
    }

    fn reference_cost(&self, moves: &[Direction]) -> Option<u32> {
        reference::replay(&plain(self), &steps(moves))
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + use<> {
        crate::shrink::garden(self.clone())
    }

    fn to_input(&self) -> String {
        written(|out| io_format::roses::write_input(out, std::slice::from_ref(self)))
    }
}

/// `garden` in the reference's own type.
pub(crate) fn plain(garden: &Garden) -> reference::Garden {
    let row = |row| (0..garden.side()).map(|col| garden.has_rose(Cell::new(row, col))).collect();
    reference::Garden { rows: (0..garden.side()).map(row).collect() }
}
