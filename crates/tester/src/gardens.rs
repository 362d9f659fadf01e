//! The judge's Be Wary of Roses, whose gardens can only be sampled.

mod suite;

use std::iter::{repeat_n, repeat_with};

use io_format::Gardens;
use itertools::{Either, Itertools, chain};
use oracle::Mistake;
use oracle::generate::{GardenFamily, Generator, all_gardens, boundary_gardens};
use roses::{Cell, Garden};

use crate::problem::{Problem, answer};

/// The number of generated gardens in which a smaller failure is sought, at each side.
const GROUP_GARDENS: usize = 5000;

/// A round stays on one side for at most this many gardens.
const MOST_OF_A_SIDE: usize = 10;

/// The rounds of unrelated gardens on which a mistake is sought.
const DIAGNOSTIC_ROUNDS: usize = 700;

/// At this density, most gardens have the highest answer that their side allows.
const NEARLY_FULL: f64 = 0.97;

impl Problem for Garden {
    type Solver = roses::Solver;
    type Format = Gardens;

    const FORMAT: Gardens = Gardens::JUDGE;
    const NAME: &str = "roses";
    const NOUN: &str = "garden";
    const MEASURE: &str = "sides";
    const LEGAL_CASES: Option<usize> = None;
    const MISTAKES: &[Mistake<Self>] = Mistake::ROSES;
    const WHY_TOO_LOW: &str =
        "takes a step that the rules do not allow, or leaves a trampled rose uncounted";

    fn suite_inputs(seed: Option<u64>) -> Vec<(&'static str, Vec<Self>)> {
        suite::inputs(seed)
    }

    /// Rounds from small to large. The first rounds are short, so that a slow program also meets
    /// every side.
    fn generated(seed: u64) -> impl Iterator<Item = Self> {
        let round = |number: usize| {
            sides().skip(1).flat_map(move |side| repeat_n(side, number.min(MOST_OF_A_SIDE)))
        };
        of_sides(seed, (1..).flat_map(round))
    }

    fn groups_by_size(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        sides().map(move |side| match all_gardens(side) {
            Ok(all) if side <= 3 => Either::Left(all.sorted_by_key(Self::complexity)),
            _ => Either::Right(chain!(
                boundary_gardens(side),
                of_sides(seed, repeat_n(side, GROUP_GARDENS))
            )),
        })
    }

    /// Half have this garden's side, and some of those have many roses but a free way out. That
    /// tells a limit on the counts from one on the side or on the roses. The traps, and gardens much
    /// like this one, are for a mistake that chance seldom shows.
    fn diagnostic_cases(&self, seed: u64) -> impl Iterator<Item = Self> {
        let (side, mut generator) = (self.side(), Generator::new(seed));
        let mut varied = of_sides(seed, [7, 9, 11, side].into_iter().cycle());
        let mut traps = suite::traps().into_iter();
        let round = move || {
            let dense = generator.garden_of_density(NEARLY_FULL, side).expect("a legal side");
            let is_off_axes = |plot: Cell| plot.row != side / 2 && plot.col != side / 2;
            let crossed = Self::from_fn(side, |plot| dense.has_rose(plot) && is_off_axes(plot));
            varied
                .by_ref()
                .take(4)
                .chain([dense, crossed.expect("a legal side")])
                .chain(traps.next())
                .collect_vec()
        };
        let (mut generator, plots) = (Generator::new(seed), self.size().cells().collect_vec());
        let alike = repeat_with(move || {
            let changed = [(); 3].map(|()| generator.pick(&plots));
            Self::from_fn(side, |plot| self.has_rose(plot) != changed.contains(&plot))
                .expect("a legal side")
        });
        repeat_with(round).take(DIAGNOSTIC_ROUNDS).flatten().interleave(alike)
    }

    fn suits_diagnosis(&self) -> bool {
        answer(self) <= 4
    }

    fn is_legal(&self) -> bool {
        self.side() <= Self::JUDGE_SIDE
    }

    fn complexity(&self) -> (usize, usize) {
        (self.side(), self.size().cells().filter(|&plot| self.has_rose(plot)).count())
    }

    /// The plots, plus a share for what a program does on any case, such as clearing its arrays.
    fn work(&self) -> usize {
        self.size().area() + 100
    }
}

fn sides() -> impl Iterator<Item = usize> {
    (1..=Garden::JUDGE_SIDE).step_by(2)
}

/// A garden for each of `sides`: half of them random, and half from any family.
fn of_sides(seed: u64, sides: impl Iterator<Item = usize>) -> impl Iterator<Item = Garden> {
    let mut generator = Generator::new(seed);
    sides.map(move |side| {
        let any = generator.pick(GardenFamily::ALL);
        let family = generator.pick(&[GardenFamily::Random, any]);
        generator.garden(family, side).expect("a legal side")
    })
}
