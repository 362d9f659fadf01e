//! Gardens of bands between rose-free rings.
//!
//! Crossing a band costs one facing its whole width, and on each ring a path may choose which. The
//! best path shares the bands out evenly, and no weighted mean sees that they cannot be divided.

use rules::roses::Garden;

use super::patterns::{Offset, plant};
use super::{GardenFamily, Generator};

/// The widths that a garden's bands are drawn from.
const WIDTHS: &[usize] = &[3, 4, 5, 6, 8];

/// How much wider the wide bands of a ragged garden are.
const EXTRA_WIDTH: usize = 3;

impl Generator {
    /// A garden of the `family` `Bands`, `Ragged` or `Pierced`.
    pub(super) fn banded(&mut self, family: GardenFamily, side: usize) -> Garden {
        let width = self.pick(WIDTHS);
        let (mut is_clear, mut strays) = (vec![false; side / 2 + 1], vec![None; side / 2 + 1]);
        let mut ring = 0;
        while ring <= side / 2 {
            is_clear[ring] = true;
            if family == GardenFamily::Pierced {
                strays[ring] = Some(Offset::on_north_side(ring, self.below(2 * ring + 1)));
            }
            let is_wide = family == GardenFamily::Ragged && self.chance(0.5);
            ring += 1 + width + usize::from(is_wide) * EXTRA_WIDTH;
        }
        plant(side, |plot| {
            if is_clear[plot.ring()] {
                strays[plot.ring()] == Some(plot)
            } else {
                plot.wedge() == 0 || plot.is_near_diagonal()
            }
        })
    }
}
