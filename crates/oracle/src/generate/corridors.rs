//! Gardens full of roses but for a winding corridor, which every facing can follow.
//!
//! The best path is many times as long as the straight one and turns at almost every step. That
//! breaks a solver which limits its steps, its turns or its rounds, or never heads back inwards.

use grid_core::{Cell, Direction, Grid, Size};
use rules::roses::Garden;

use super::Generator;
use super::patterns::{Offset, plant};

/// The chances of a rose on a plot of the corridor, one of which is drawn for each garden.
const STRAY_ROSES: &[f64] = &[0.0, 0.02, 0.1];

impl Generator {
    /// Digs from the plinth to the border, in all four facings at once, and never next to an
    /// earlier part of the corridor. A dead end is filled in again.
    pub(super) fn corridors(&mut self, side: usize) -> Garden {
        let size = Size::square(side);
        let plinth = Cell::new(side / 2, side / 2);
        let neighbours =
            |plot| Direction::ALL.into_iter().filter_map(move |it| size.step(plot, it));
        let set_orbit = |grid: &mut Grid<bool>, plot, value| {
            (0..4).for_each(|turns| grid[Offset::of(plot, side).turned(turns).cell(side)] = value);
        };
        let mut is_dug = Grid::from_fn(size, |plot| plot == plinth);
        let (mut is_tried, mut trail) = (is_dug.clone(), vec![plinth]);
        // Nothing beyond the outermost plot so far is dug or tried, so the border is reached.
        while let Some(&end) = trail.last().filter(|&&end| Offset::of(end, side).ring() < side / 2)
        {
            let is_apart = |next| neighbours(next).all(|other| other == end || !is_dug[other]);
            let choices =
                Vec::from_iter(neighbours(end).filter(|&it| !is_tried[it] && is_apart(it)));
            if choices.is_empty() {
                set_orbit(&mut is_dug, end, false);
                trail.pop();
            } else {
                let next = self.pick(&choices);
                set_orbit(&mut is_dug, next, true);
                set_orbit(&mut is_tried, next, true);
                trail.push(next);
            }
        }
        let strays = self.pick(STRAY_ROSES);
        plant(side, |plot| !is_dug[plot.cell(side)] || self.chance(strays))
    }
}
