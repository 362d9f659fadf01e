//! Where a walk in a small garden can still go, within a limit on what it tramples.
//!
//! The solver only starts from the plinth, and skips the plots that cannot lead out. A coach needs to
//! start anywhere, and to show them all.

use grid_core::{Direction, Grid, Solution};
use roses::{Garden, Trampled, Walk};

/// The walks to one plot can number about the cube of the radius, so larger gardens take too long.
pub(crate) const MAX_SIDE: usize = 31;

pub(crate) enum Reach {
    /// The shortest way out.
    Outside(Vec<Direction>),
    /// There is no way out, and these are the plots that can be reached.
    Inside(Grid<bool>),
}

/// Searches breadth-first from `start`, until some facing would trample more than `limit` roses.
///
/// A walk is dropped if one that is no longer reached its plot with no more roses under any facing.
pub(crate) fn within(garden: &Garden, start: Walk, limit: u32) -> Reach {
    let mut reached = Grid::from_fn(garden.size(), |_| Vec::<Trampled>::new());
    let mut queue = std::collections::VecDeque::from([(start, Vec::new())]);
    while let Some((walk, moves)) = queue.pop_front() {
        let Some(plot) = walk.plot() else { return Reach::Outside(moves) };
        let (Trampled(counts), earlier) = (walk.trampled(), &mut reached[plot]);
        if earlier.iter().any(|other| other.0.iter().zip(counts).all(|(&one, own)| one <= own)) {
            continue;
        }
        earlier.push(walk.trampled());
        for direction in Direction::ALL {
            let mut next = walk.clone();
            if next.step(direction).is_ok() && next.trampled().worst() <= limit {
                queue.push_back((next, [&moves[..], &[direction]].concat()));
            }
        }
    }
    Reach::Inside(Grid::from_fn(garden.size(), |plot| !reached[plot].is_empty()))
}

/// The shortest of the best ways out from `start`, given that none costs less than `lower`.
///
/// Its cost and `lower` both count what `start` has trampled already.
pub(crate) fn best_way_out(garden: &Garden, start: &Walk, lower: u32) -> Solution {
    let way_out = (lower..).find_map(|cost| match within(garden, start.clone(), cost) {
        Reach::Outside(moves) => Some(Solution { cost, moves }),
        Reach::Inside(_) => None,
    });
    way_out.expect("a straight line leads out")
}
