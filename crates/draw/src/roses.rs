//! One path under all four facings, side by side, up to the step that leaves the garden.

mod svg;
mod text;

use grid_core::{Cell, Direction, Grid, Symmetry};
use rules::roses::{Garden, Walk};

pub use self::svg::{svg, svg_with_reach};
pub use self::text::{text, text_of_reach};

/// The plots that a path can reach while no facing tramples more than so many roses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// That many roses.
    pub roses: u32,
    /// Whether each plot can be reached.
    pub plots: Grid<bool>,
}

impl Reach {
    fn title(&self) -> String {
        format!("why not {}?", self.roses)
    }

    fn subtitle(&self) -> String {
        format!("in reach within {}", self.roses)
    }
}

/// The path as it falls for one facing.
#[derive(Clone, Debug)]
pub struct Facing {
    /// Where "up" really is.
    pub name: &'static str,
    /// Each move, and the plot that it starts from.
    pub steps: Vec<(Cell, Direction)>,
    /// The plots stepped on, the plinth first.
    pub plots: Vec<Cell>,
    /// The steps onto a rose.
    pub trampled: u32,
    /// No facing is the worst if nothing is trampled.
    pub is_worst: bool,
}

impl Facing {
    fn title(&self) -> String {
        format!("facing {}", self.name)
    }

    fn score(&self) -> String {
        format!("{} trampled{}", self.trampled, if self.is_worst { ": worst" } else { "" })
    }
}

/// The four facings of `moves`, up to the one that leaves the garden.
pub fn facings(garden: &Garden, moves: &[Direction]) -> [Facing; 4] {
    let mut walk = Walk::new(garden);
    let legal = moves.iter().map_while(|&direction| {
        let from = walk.plot()?;
        walk.step(direction).ok().map(|()| (from, direction))
    });
    let steps: Vec<_> = legal.collect();
    let plots: Vec<_> = steps.iter().map(|&(from, _)| from).chain(walk.plot()).collect();
    let counts = walk.trampled();
    std::array::from_fn(|turns| {
        let rotation = Symmetry::ROTATIONS[turns];
        let turned = |plot| rotation.cell(garden.size(), plot);
        Facing {
            name: ["up", "right", "down", "left"][turns],
            steps: steps.iter().map(|&(from, to)| (turned(from), rotation.direction(to))).collect(),
            plots: plots.iter().copied().map(turned).collect(),
            trampled: counts.0[turns],
            is_worst: counts.0[turns] == counts.worst().max(1),
        }
    })
}
