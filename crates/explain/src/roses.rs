//! Reviews a path through a garden.

use grid_core::{Cell, Direction, Outcome};
use roses::{Garden, PathError, Trampled, Walk};

use crate::Excess;

/// The findings about one path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The solver's outcome for the garden.
    pub outcome: Outcome,
    /// What the path tramples until it ends or leaves the garden.
    pub trampled: Trampled,
    /// Where the path ends.
    pub ending: Ending,
}

/// Where a path ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its last step leaves the garden, so it is a solution.
    Outside(Excess),
    /// It stops on this plot.
    Inside(Cell),
    /// It goes on after it has left the garden.
    Illegal(PathError),
}

/// Follows `moves` from the plinth, and compares them with what `solve` makes of `garden`.
///
/// # Panics
///
/// If `moves` disprove what `solve` claims.
pub fn review(
    garden: &Garden,
    moves: &[Direction],
    solve: impl FnOnce(&Garden) -> Outcome,
) -> Review {
    let outcome = solve(garden);
    let mut walk = Walk::new(garden);
    let walked = moves.iter().try_for_each(|&direction| walk.step(direction));
    let trampled = walk.trampled();
    let ending = match (walked, walk.plot()) {
        (Err(error), _) => Ending::Illegal(error),
        (Ok(()), Some(plot)) => Ending::Inside(plot),
        (Ok(()), None) => Ending::Outside(Excess::of(trampled.worst(), &outcome)),
    };
    Review { outcome, trampled, ending }
}
