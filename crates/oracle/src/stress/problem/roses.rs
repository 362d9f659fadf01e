//! The judge's Be Wary of Roses, whose gardens can only be sampled.

use std::iter::repeat_n;

use io_format::roses::{Reader, write_input, write_optimum};
use itertools::{Either, Itertools, chain};
use roses::Garden;

use super::Problem;
use crate::Mistake;
use crate::generate::{GardenFamily, Generator, all_gardens, boundary_gardens};
use crate::puzzle::written;

const SAMPLE: &str = "5  .RRR. R.R.R R.P.R R.R.R .RRR.  0";

/// Gardens on which keeping one path to each plot goes wrong, however ties fall.
const TRAPS: &str = "
    9  RR..R.RR. .R.RRR.RR .RR.RR.RR .RRR.RR.. ..R.P.R.R ...RR..R. .RRR.RR.. RR.R.RR.R RRR.R..RR
    9  RR.....R. .R.R..R.R RRRRR..R. ....RR.R. ....P.... RR.RR.RR. ...R...R. RR.RR.RRR R.RRR..RR
    0";

/// The number of generated gardens in which a smaller failure is sought, at each side.
const TIER_GARDENS: usize = 5000;

/// A round stays on one side for at most this many gardens.
const MOST_OF_A_SIDE: usize = 10;

impl Problem for Garden {
    const LEGAL_CASES: Option<usize> = None;

    const MISTAKES: &[Mistake<Self>] = Mistake::ROSES;

    fn sample() -> Vec<Self> {
        read(SAMPLE)
    }

    /// Edge cases, then rounds from small to large. The first rounds are short, so that a slow
    /// program also meets every side.
    fn schedule(seed: u64) -> impl Iterator<Item = Self> {
        let small = [1, 3, 5].into_iter().flat_map(boundary_gardens).unique();
        let edge_cases = chain!(small, read(TRAPS), boundary_gardens(Self::JUDGE_SIDE));
        let round = |number: usize| {
            sides().skip(1).flat_map(move |side| repeat_n(side, number.min(MOST_OF_A_SIDE)))
        };
        edge_cases.chain(generated(seed, (1..).flat_map(round)))
    }

    fn tiers(seed: u64) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        sides().map(move |side| match all_gardens(side) {
            Ok(all) if side <= 3 => Either::Left(all.sorted_by_key(Problem::size)),
            _ => Either::Right(chain!(
                boundary_gardens(side),
                generated(seed, repeat_n(side, TIER_GARDENS))
            )),
        })
    }

    fn moderate(seed: u64) -> impl Iterator<Item = Self> {
        generated(seed, [7, 9, 11].into_iter().cycle())
    }

    fn size(&self) -> (usize, usize) {
        (self.side(), Garden::size(self).cells().filter(|&plot| self.has_rose(plot)).count())
    }

    /// The plots, plus a share for what a program does on any case, such as clearing its arrays.
    fn work(&self) -> usize {
        Garden::size(self).area() + 100
    }

    fn input(cases: &[Self]) -> String {
        written(|out| write_input(out, cases))
    }

    /// Every garden has a solution, so there is no line for one without.
    fn output_line(answer: Option<u32>) -> String {
        written(|out| answer.map_or(Ok(()), |roses| write_optimum(out, roses)))
    }
}

fn read(input: &str) -> Vec<Garden> {
    Reader::new(input.as_bytes()).try_collect().expect("a legal input")
}

fn sides() -> impl Iterator<Item = usize> {
    (1..=Garden::JUDGE_SIDE).step_by(2)
}

/// A garden for each of `sides`: half of them random, and half from any family.
fn generated(seed: u64, sides: impl Iterator<Item = usize>) -> impl Iterator<Item = Garden> {
    let mut generator = Generator::new(seed);
    sides.map(move |side| {
        let any = generator.pick(GardenFamily::ALL);
        let family = generator.pick(&[GardenFamily::Random, any]);
        generator.garden(family, side).expect("the side is odd and small")
    })
}
