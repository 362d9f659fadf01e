//! The suite for Be Wary of Roses. The cheap inputs come first, so that a program is found wrong
//! before it is found slow.

use std::iter::{repeat_n, repeat_with};

use grid_core::{Cell, Direction};
use itertools::{Itertools, iproduct};
use oracle::Mistake;
use oracle::generate::{GardenFamily, Generator, boundary_gardens};
use roses::Garden;

use crate::problem::{MANY_CASES, answer, literal, mistaken};

const LARGEST: usize = Garden::JUDGE_SIDE;

const SAMPLE: &str = "5  .RRR. R.R.R R.P.R R.R.R .RRR.  0";

/// Gardens on which keeping one path to each plot goes wrong, however ties fall.
const TWO_PATHS: &str = "
    9  RR..R.RR. .R.RRR.RR .RR.RR.RR .RRR.RR.. ..R.P.R.R ...RR..R. .RRR.RR.. RR.R.RR.R RRR.R..RR
    9  RR.....R. .R.R..R.R RRRRR..R. ....RR.R. ....P.... RR.RR.RR. ...R...R. RR.RR.RRR R.RRR..RR
    0";

/// The families in which paths that are best for different facings compete.
const LOPSIDED: [GardenFamily; 5] = {
    use GardenFamily::{Moats, Orbits, Quadrants, Skewed, Wedges};
    [Quadrants, Wedges, Orbits, Skewed, Moats]
};

const WALLED: [GardenFamily; 3] = [GardenFamily::Rings, GardenFamily::Maze, GardenFamily::Spiral];

pub(super) fn inputs(seed: Option<u64>) -> Vec<(&'static str, Vec<Garden>)> {
    let generator = &mut Generator::new(seed.unwrap_or(10_798));
    vec![
        ("sample", literal(SAMPLE)),
        ("plinth-alone", boundary_gardens(1).take(1).collect()),
        ("smallest-extremes", [3, 5].into_iter().flat_map(boundary_gardens).unique().collect()),
        ("rotations-matter", catching(generator, &Mistake::NO_ROTATIONS)),
        ("rose-on-the-last-plot", catching(generator, &Mistake::LAST_PLOT_MISSED)),
        ("turns-are-not-mirrors", catching(generator, &Mistake::MIRRORS_FOR_TURNS)),
        ("two-paths-to-one-plot", literal(TWO_PATHS)),
        ("many-cases", many_cases(generator)),
        ("way-out-turns-back", vec![winding_corridor()]),
        ("largest-full", vec![full(LARGEST)]),
        ("ring-of-roses", [9, LARGEST].map(ring_of_roses).into()),
        ("sparse", sparse(generator)),
        ("largest-extremes", boundary_gardens(LARGEST).collect()),
        ("every-side", every_side(generator)),
        ("lopsided", of_families(generator, &LOPSIDED, &[11, 11, 13, 13, 15, 15])),
        ("walled", of_families(generator, &WALLED, &[13, 17, LARGEST])),
        ("every-answer", every_answer(generator)),
        ("largest-lopsided", of_families(generator, &LOPSIDED, &[LARGEST])),
        ("traps", traps()),
    ]
}

/// Gardens on which a visited set that keeps too little loses the best path, in any order of search.
///
/// Each has one winding way out, and short cuts that cost a rose under a facing that has one to
/// spare. The path that takes a short cut comes first, and the best path is then dropped as seen.
/// They were found by climbing from such corridors to gardens that defeat the most searches at once.
/// The last eight have higher counts, which overflow a key that is packed into too few bits.
pub(super) fn traps() -> Vec<Garden> {
    literal(include_str!("../../../../corpus/roses/traps.in"))
}

/// Small gardens, among which each variant of `mistake` is wrong at each of three sides.
fn catching(generator: &mut Generator, mistake: &Mistake<Garden>) -> Vec<Garden> {
    let mut gardens: Vec<Garden> = Vec::new();
    for (side, variant) in iproduct!([5, 7, 9], mistake.variants()) {
        let catches = |garden: &Garden| {
            garden.side() == side && mistaken(mistake, variant, garden) != Some(answer(garden))
        };
        if !gardens.iter().any(catches) {
            gardens.extend(repeat_with(|| random(generator, side)).find(catches));
        }
    }
    gardens
}

/// Small gardens, and three larger ones. Some programs mark visited states with the case's number
/// in a byte, instead of clearing them. Case 256 then takes untouched states for visited, and case
/// 257 those of case 1.
fn many_cases(generator: &mut Generator) -> Vec<Garden> {
    let sides = [9, 3, 7, 5, 7, 1, 9, 5].into_iter().cycle().take(MANY_CASES);
    let mut gardens = sides.map(|side| random(generator, side)).collect_vec();
    (gardens[0], gardens[255], gardens[256]) = (full(13), full(11), full(13));
    gardens
}

/// A garden that is full but for one corridor in each facing. It runs in all four directions,
/// once towards the plinth.
fn winding_corridor() -> Garden {
    use Direction::{Down, Left, Right, Up};
    let legs = [(Up, 6), (Right, 2), (Down, 2), (Right, 2), (Up, 4), (Left, 2), (Up, 2)];
    let full = full(LARGEST);
    let steps = legs.into_iter().flat_map(|(direction, length)| repeat_n(direction, length));
    let corridor = steps.scan(full.centre(), |plot, direction| {
        *plot = full.size().step(*plot, direction)?;
        Some(full.orbit(*plot))
    });
    let clear = corridor.flatten().collect_vec();
    planted(LARGEST, |plot| !clear.contains(&plot))
}

/// Roses on the border alone. A depth-first search tries every path through the open ground.
fn ring_of_roses(side: usize) -> Garden {
    planted(side, |plot| [plot.row, plot.col].iter().any(|line| [0, side - 1].contains(line)))
}

/// Gardens with few roses, but no way round all of them.
fn sparse(generator: &mut Generator) -> Vec<Garden> {
    let gardens = repeat_with(|| of_density(generator, 0.15, LARGEST));
    gardens.filter(|garden| answer(garden) > 0).take(4).collect()
}

/// Large and small sides take turns, so that what one garden leaves behind lies outside the next.
fn every_side(generator: &mut Generator) -> Vec<Garden> {
    [21, 1, 19, 3, 17, 5, 15, 7, 13, 9, 11].map(|side| of_density(generator, 0.5, side)).into()
}

fn every_answer(generator: &mut Generator) -> Vec<Garden> {
    let with_answer = |roses| {
        let densities = (1..20).map(|twentieths| f64::from(twentieths) / 20.0).cycle();
        densities.map(|share| of_density(generator, share, LARGEST)).find(|it| answer(it) == roses)
    };
    (0..=LARGEST as u32 / 2).filter_map(with_answer).collect()
}

fn of_families(
    generator: &mut Generator,
    families: &[GardenFamily],
    sides: &[usize],
) -> Vec<Garden> {
    let garden = |(&side, &family)| generator.garden(family, side).expect("a legal side");
    iproduct!(sides, families).map(garden).collect()
}

fn random(generator: &mut Generator, side: usize) -> Garden {
    generator.garden(GardenFamily::Random, side).expect("a legal side")
}

fn of_density(generator: &mut Generator, density: f64, side: usize) -> Garden {
    generator.garden_of_density(density, side).expect("a legal side")
}

fn full(side: usize) -> Garden {
    planted(side, |_| true)
}

fn planted(side: usize, has_rose: impl FnMut(Cell) -> bool) -> Garden {
    Garden::from_fn(side, has_rose).expect("a legal side")
}
