//! One path under all four facings, side by side.

mod svg;
mod text;

use grid_core::Symmetry;
use roses::{Cell, Direction, Garden, Walk};

pub use self::svg::svg;
pub use self::text::text;

/// The path as it falls for one facing.
struct Facing {
    /// Where "up" really is.
    name: &'static str,
    /// Each move, and the plot that it starts from.
    steps: Vec<(Cell, Direction)>,
    /// The plots stepped on, the plinth first.
    plots: Vec<Cell>,
    trampled: u32,
    /// No facing is the worst if nothing is trampled.
    is_worst: bool,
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
fn facings(garden: &Garden, moves: &[Direction]) -> [Facing; 4] {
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
