//! Gardens of bands between rose-free rings.
//!
//! Crossing a band costs one facing its whole width, and on each ring a path may choose which. The
//! best path shares the bands out evenly, and no weighted mean sees that they cannot be divided.

use rules::roses::Garden;

use super::Generator;
use super::patterns::{Offset, plant};

/// The widths that a garden's bands are drawn from.
const WIDTHS: &[usize] = &[3, 4, 5, 6, 8];

/// How much wider the wide bands of a ragged garden are.
const EXTRA_WIDTH: usize = 3;

/// What departs from equal bands and clear rings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unevenness {
    None,
    Widths,
    StrayRoses,
}

impl Generator {
    pub(super) fn banded(&mut self, side: usize, unevenness: Unevenness) -> Garden {
        let width = self.pick(WIDTHS);
        let (mut is_clear, mut strays) = (vec![false; side / 2 + 1], vec![None; side / 2 + 1]);
        let mut ring = 0;
        while ring <= side / 2 {
            is_clear[ring] = true;
            if unevenness == Unevenness::StrayRoses {
                strays[ring] = Some(Offset::on_north_side(ring, self.below(2 * ring + 1)));
            }
            let is_wide = unevenness == Unevenness::Widths && self.chance(0.5);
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
