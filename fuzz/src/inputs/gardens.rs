//! Gardens, changed in the ways that matter to a path: by orbits, lines and rings.

use std::ops::RangeInclusive;

use grid_core::{Cell, Direction, Grid, Symmetry};
use oracle::generate::GardenFamily;
use roses::Garden;

use super::{Puzzles, corpus_files};
use crate::choices::Choices;
use crate::forgery;

/// The gardens with these sides. One is encoded as two bytes of side, and a bit for each plot.
pub struct Gardens(pub RangeInclusive<usize>);

impl Puzzles for Gardens {
    type Puzzle = Garden;

    fn admits(&self, garden: &Garden) -> bool {
        self.0.contains(&garden.side())
    }

    fn encode(garden: &Garden) -> Vec<u8> {
        let mut bits = vec![0; garden.size().area().div_ceil(8)];
        for (index, plot) in garden.size().cells().enumerate() {
            bits[index / 8] |= u8::from(garden.has_rose(plot)) << (index % 8);
        }
        [&(garden.side() as u16).to_le_bytes()[..], &bits].concat()
    }

    fn decode(bytes: &[u8]) -> Option<Garden> {
        let (&side, bits) = bytes.split_first_chunk()?;
        let side = usize::from(u16::from_le_bytes(side));
        let bits = bits.get(..(side * side).div_ceil(8))?;
        let bit = |index: usize| bits[index / 8] >> (index % 8) & 1 == 1;
        Garden::from_fn(side, |plot| bit(plot.row * side + plot.col)).ok()
    }

    fn in_corpus() -> Vec<Garden> {
        let files = corpus_files("roses");
        files.iter().flat_map(|file| io_format::roses::Reader::new(&file[..]).flatten()).collect()
    }

    fn generated(&self, choices: &mut Choices) -> Option<Garden> {
        let (least, most) = (*self.0.start(), *self.0.end());
        let side = match choices.below(4) {
            0 => Garden::JUDGE_SIDE,
            1 => choices.within(least..=most.min(3 * Garden::JUDGE_SIDE)) | 1,
            _ => (least + choices.mostly_small(most - least)) | 1,
        };
        if choices.one_in(4) {
            return Some(forgery::locked_garden(side / 2, &mut |count| choices.below(count)));
        }
        choices.generator().garden(choices.pick(GardenFamily::ALL), side).ok()
    }

    fn mutated(&self, garden: &Garden, choices: &mut Choices) -> Option<Garden> {
        match choices.below(12) {
            0 => Some(garden.transformed(choices.pick(&Symmetry::ALL))),
            1 => with_other_side(garden, choices),
            2 => with_outer_rings_turned(garden, choices),
            3 => with_rings_of(garden, &self.generated(choices)?, choices),
            4 => with_nothing_but_the_best_path(garden, choices),
            5 => replanted(garden, &[choices.pick(&best_path(garden)?)], choices),
            6 | 7 => replanted(garden, &any_line(garden, choices), choices),
            8 => replanted(garden, &any_ring(garden, choices), choices),
            _ => replanted(garden, &[any_plot(garden, choices)], choices),
        }
    }
}

fn ring(garden: &Garden, plot: Cell) -> usize {
    plot.row.abs_diff(garden.centre().row).max(plot.col.abs_diff(garden.centre().col))
}

fn any_plot(garden: &Garden, choices: &mut Choices) -> Cell {
    garden.size().cell(choices.below(garden.size().area()))
}

fn any_ring(garden: &Garden, choices: &mut Choices) -> Vec<Cell> {
    let chosen = choices.within(0..=garden.side() / 2);
    garden.size().cells().filter(|&plot| ring(garden, plot) == chosen).collect()
}

/// A straight line, or a staircase.
fn any_line(garden: &Garden, choices: &mut Choices) -> Vec<Cell> {
    let mut ways = [(); 2].map(|()| choices.pick(&Direction::ALL)).into_iter().cycle();
    let step = |&plot: &Cell| garden.size().step(plot, ways.next()?);
    let plots = std::iter::successors(Some(any_plot(garden, choices)), step);
    plots.take(choices.within(1..=garden.side())).collect()
}

/// The plots of an optimal path from the plinth on, if that is quick to find.
fn best_path(garden: &Garden) -> Option<Vec<Cell>> {
    let outcome =
        (garden.side() <= Garden::JUDGE_SIDE).then(|| roses::Solver::new().solve(garden))?;
    let mut moves = outcome.solution()?.moves.iter();
    let step = |&plot: &Cell| garden.size().step(plot, *moves.next()?);
    Some(std::iter::successors(Some(garden.centre()), step).collect())
}

/// Flips each of `plots`, or gives the orbits of all of them one pattern of roses.
fn replanted(garden: &Garden, plots: &[Cell], choices: &mut Choices) -> Option<Garden> {
    let mut roses = Grid::from_fn(garden.size(), |plot| garden.has_rose(plot));
    let any_pattern = Some(choices.below(16));
    let pattern = choices.pick(&[None, None, Some(0b0000), Some(0b1111), any_pattern]);
    for &plot in plots {
        let Some(pattern) = pattern else {
            roses[plot] = !garden.has_rose(plot);
            continue;
        };
        for (facing, turned) in garden.orbit(plot).into_iter().enumerate() {
            roses[turned] = pattern >> facing & 1 == 1;
        }
    }
    Garden::from_fn(garden.side(), |plot| roses[plot]).ok()
}

/// Fills most or all of the other orbits. A search that loses that path then has no tie to hide it.
fn with_nothing_but_the_best_path(garden: &Garden, choices: &mut Choices) -> Option<Garden> {
    let mut is_kept = Grid::from_fn(garden.size(), |_| false);
    best_path(garden)?
        .iter()
        .flat_map(|&plot| garden.orbit(plot))
        .for_each(|it| is_kept[it] = true);
    let odds = choices.pick(&[1, 2, 8]);
    let has_rose = |plot| garden.has_rose(plot) || (!is_kept[plot] && choices.one_in(odds));
    Garden::from_fn(garden.side(), has_rose).ok()
}

/// Doubles or removes the rows and columns at one distance from the plinth.
fn with_other_side(garden: &Garden, choices: &mut Choices) -> Option<Garden> {
    let (distance, copies) = (choices.within(0..=garden.side() / 2), choices.pick(&[0, 2]));
    let copies =
        |line: usize| if line.abs_diff(garden.side() / 2) == distance { copies } else { 1 };
    let lines = Vec::from_iter((0..garden.side()).flat_map(|line| [line].repeat(copies(line))));
    Garden::from_fn(lines.len(), |it| garden.has_rose(Cell::new(lines[it.row], lines[it.col]))).ok()
}

/// This keeps every plot's sum of roses, and changes which facing pays.
fn with_outer_rings_turned(garden: &Garden, choices: &mut Choices) -> Option<Garden> {
    let (first, turns) = (choices.within(0..=garden.side() / 2), choices.within(1..=3));
    let source = |plot| if ring(garden, plot) < first { plot } else { garden.orbit(plot)[turns] };
    Garden::from_fn(garden.side(), |plot| garden.has_rose(source(plot))).ok()
}

/// Takes a band of rings from `other`.
fn with_rings_of(garden: &Garden, other: &Garden, choices: &mut Choices) -> Option<Garden> {
    let last = choices.within(0..=garden.side().min(other.side()) / 2);
    let band = choices.within(0..=last)..=last;
    let shifted = |line: usize| line + other.side() / 2 - garden.side() / 2;
    let has_rose = |plot: Cell| match band.contains(&ring(garden, plot)) {
        true => other.has_rose(Cell::new(shifted(plot.row), shifted(plot.col))),
        false => garden.has_rose(plot),
    };
    Garden::from_fn(garden.side(), has_rose).ok()
}
