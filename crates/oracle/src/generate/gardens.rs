//! Families of gardens. Uniformly random ones are mostly easy, so the others have structure.

use std::ops::RangeInclusive;

use grid_core::{Cell, Direction, Grid, Size};
use rand::RngExt;
use rules::roses::{Garden, GardenError};

use super::Generator;
use super::patterns::{BOUNDARY_PATTERNS, Offset, plant};

/// A kind of garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GardenFamily {
    /// Independent roses, at a density drawn for each garden from 0.1 to 0.95.
    Random,
    /// Square rings of roses, some with gaps, around open ground.
    Rings,
    /// A maze whose walls are roses.
    Maze,
    /// A spiral wall of roses, with a tenth of the plots flipped.
    Spiral,
    /// Four quadrants of very different densities.
    Quadrants,
    /// Four wedges, one towards each side, of very different densities.
    Wedges,
    /// One rose among each four plots that quarter turns exchange, so every step costs a facing.
    Orbits,
    /// Like `Orbits`, with most of the roses in one wedge.
    Skewed,
    /// `Skewed` or `Quadrants`, cut by rose-free rings on which a path changes sector for free.
    Moats,
    /// Extremes: empty, full, only the border, only the axes, a single corridor and the like.
    Boundary,
    /// For each garden, any of the families from `Rings` to `Moats`.
    Hard,
    /// Roses fill one wedge and both diagonals, in equal bands between rose-free rings.
    Bands,
    /// Like `Bands`, with bands of two widths in a random order.
    Ragged,
    /// Like `Bands`, with one rose somewhere on each ring between them.
    Pierced,
    /// Roses everywhere but on a winding corridor that every facing can follow, and a few on that.
    Corridors,
    /// What a person might draw: one to three solid wedges, discs, half-planes or stripes on a lawn.
    /// One garden in four also has a fiftieth of its plots flipped.
    Shapes,
}

impl GardenFamily {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Rings,
        Self::Maze,
        Self::Spiral,
        Self::Quadrants,
        Self::Wedges,
        Self::Orbits,
        Self::Skewed,
        Self::Moats,
        Self::Boundary,
        Self::Hard,
        Self::Bands,
        Self::Ragged,
        Self::Pierced,
        Self::Corridors,
        Self::Shapes,
    ];
}

/// Where the families that make up `Hard` are in [`GardenFamily::ALL`].
const STRUCTURED: RangeInclusive<usize> =
    GardenFamily::Rings as usize..=GardenFamily::Moats as usize;

/// The densities of the four sectors of a lopsided garden.
const LOPSIDED: [f64; 4] = [0.9, 0.6, 0.3, 0.1];

/// The wedges that an orbit's rose is drawn from, evenly and with a skew.
const EVEN: &[usize] = &[0, 1, 2, 3];
const SKEWED: &[usize] = &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3];

impl Generator {
    /// A garden of `family`, with `side` plots along a side.
    pub fn garden(&mut self, family: GardenFamily, side: usize) -> Result<Garden, GardenError> {
        Garden::check_side(side)?;
        Ok(match family {
            GardenFamily::Random => {
                let density = self.0.random_range(0.1..0.95);
                self.scatter(side, |_| density)
            }
            GardenFamily::Hard => {
                let family = self.pick(&GardenFamily::ALL[STRUCTURED]);
                self.garden(family, side)?
            }
            GardenFamily::Rings => self.rings(side),
            GardenFamily::Maze => self.maze(side),
            GardenFamily::Spiral => {
                self.scatter(side, |plot| if plot.is_on_spiral() { 0.9 } else { 0.1 })
            }
            GardenFamily::Quadrants => self.scatter(side, |plot| LOPSIDED[plot.quadrant()]),
            GardenFamily::Wedges => self.scatter(side, |plot| LOPSIDED[plot.wedge()]),
            GardenFamily::Orbits => self.one_rose_per_orbit(side, EVEN),
            GardenFamily::Skewed => self.one_rose_per_orbit(side, SKEWED),
            GardenFamily::Moats => {
                let land = self.pick(&[GardenFamily::Skewed, GardenFamily::Quadrants]);
                let land = self.garden(land, side)?;
                with_moats(&land, 1 + self.below(3))
            }
            GardenFamily::Boundary => {
                let pattern = self.pick(BOUNDARY_PATTERNS);
                plant(side, |plot| pattern(plot, side / 2))
            }
            GardenFamily::Bands | GardenFamily::Ragged | GardenFamily::Pierced => {
                self.banded(family, side)
            }
            GardenFamily::Corridors => self.corridors(side),
            GardenFamily::Shapes => self.shapes(side),
        })
    }

    /// A garden in which each plot holds a rose with probability `density`.
    pub fn garden_of_density(&mut self, density: f64, side: usize) -> Result<Garden, GardenError> {
        Garden::check_side(side)?;
        Ok(self.scatter(side, |_| density))
    }

    fn scatter(&mut self, side: usize, density: impl Fn(Offset) -> f64) -> Garden {
        plant(side, |plot| self.chance(density(plot)))
    }

    fn rings(&mut self, side: usize) -> Garden {
        let densities: Vec<f64> =
            (0..=side / 2).map(|_| self.pick(&[0.0, 0.0, 0.0, 0.7, 0.9, 1.0])).collect();
        self.scatter(side, |plot| densities[plot.ring()])
    }

    fn one_rose_per_orbit(&mut self, side: usize, wedges: &[usize]) -> Garden {
        let size = Size::square(side);
        let mut roses = Grid::from_fn(size, |_| false);
        for plot in size.cells().map(|cell| Offset::of(cell, side)) {
            if plot.ring() > 0 && plot.wedge() == 0 {
                roses[plot.turned(self.pick(wedges)).cell(side)] = true;
            }
        }
        plant(side, |plot| roses[plot.cell(side)])
    }

    /// Digs from the plinth, two plots at a time, backing up wherever there is nothing new to dig.
    fn maze(&mut self, side: usize) -> Garden {
        let size = Size::square(side);
        let plinth = Cell::new(side / 2, side / 2);
        let mut roses = Grid::from_fn(size, |plot| plot != plinth);
        let mut trail = vec![plinth];
        while let Some(&room) = trail.last() {
            let dig = |direction| {
                let wall = size.step(room, direction)?;
                let next = size.step(wall, direction)?;
                roses[next].then_some((wall, next))
            };
            let choices: Vec<_> = Direction::ALL.into_iter().filter_map(dig).collect();
            if choices.is_empty() {
                trail.pop();
            } else {
                let (wall, next) = self.pick(&choices);
                (roses[wall], roses[next]) = (false, false);
                trail.push(next);
            }
        }
        plant(side, |plot| roses[plot.cell(side)])
    }
}

/// Every garden of the boundary family. `side` must be legal.
pub fn boundary_gardens(side: usize) -> impl Iterator<Item = Garden> {
    BOUNDARY_PATTERNS.iter().map(move |pattern| plant(side, |plot| pattern(plot, side / 2)))
}

/// Clears `moats` evenly spaced rings.
fn with_moats(land: &Garden, moats: usize) -> Garden {
    let side = land.side();
    let is_moat = |ring| (1..=moats).any(|moat| ring == side / 2 * moat / (moats + 1));
    plant(side, |plot| land.has_rose(plot.cell(side)) && !is_moat(plot.ring()))
}
