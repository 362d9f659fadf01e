//! Gardens of a few solid shapes. All is in whole numbers, so that every platform draws the same.

use rules::roses::Garden;

use super::Generator;

/// So far down, and so far to the right.
type Vector = [i64; 2];

/// A direction is a vector whose parts are at most this long.
const UNIT: i64 = 100;

impl Generator {
    pub(super) fn shapes(&mut self, side: usize) -> Garden {
        let radius = side as i64 / 2;
        let shapes = Vec::from_iter((0..=self.below(3)).map(|_| self.shape(radius)));
        let noise = self.pick(&[0.0, 0.0, 0.0, 0.02]);
        let garden = Garden::from_fn(side, |plot| {
            let plot = [plot.row, plot.col].map(|it| it as i64 - radius);
            shapes.iter().any(|holds| holds(plot)) != self.chance(noise)
        });
        garden.expect("the side is checked")
    }

    fn shape(&mut self, radius: i64) -> Box<dyn Fn(Vector) -> bool> {
        let [one, other, centre] =
            [UNIT, UNIT, radius].map(|most| [(); 2].map(|()| self.within(most)));
        let (size, period) = (self.within(radius).abs(), UNIT * (11 + self.within(8)));
        let dot = |a: Vector, b: Vector| a[0] * b[0] + a[1] * b[1];
        let from_centre = move |plot: Vector| [plot[0] - centre[0], plot[1] - centre[1]];
        match self.below(4) {
            0 => Box::new(move |plot| dot(plot, one) > 0 && dot(plot, other) > 0),
            1 => Box::new(move |plot| dot(from_centre(plot), from_centre(plot)) < size * size),
            2 => Box::new(move |plot| dot(plot, one) > size * UNIT / 3),
            _ => Box::new(move |plot| dot(plot, one).rem_euclid(period) < period / 3),
        }
    }

    /// A number from `-most` to `most`.
    fn within(&mut self, most: i64) -> i64 {
        self.below(2 * most as usize + 1) as i64 - most
    }
}
