//! Reviews moves in a puzzle that is to be won in the fewest rolls.
//!
//! ```
//! use explain::rolling::{Waste, review};
//! use fleas::{Cell, Direction::*, Floor, Position, Solver};
//!
//! let fleas = [(0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (2, 3)].map(|(r, c)| Cell::new(r, c));
//! let start = Position::new(Floor::JUDGE, Cell::new(2, 0), fleas, [])?;
//!
//! let review = review(&start, &[Up, Right, Right, Right, Left], |at| Solver::new().solve(at));
//! assert_eq!(review.waste, Waste::First { index: 4, better: Up });
//! # Ok::<(), fleas::PositionError>(())
//! ```

use grid_core::{Direction, Outcome};

use crate::Excess;

/// A position of a puzzle in which each roll costs one, and the first win ends the game.
pub trait Roll: Clone {
    /// The position after a roll, or `None` if that roll is illegal.
    fn roll(&self, direction: Direction) -> Option<Self>;

    /// Whether the game is won.
    fn is_won(&self) -> bool;
}

impl Roll for fleas::Position {
    fn roll(&self, direction: Direction) -> Option<Self> {
        self.roll(direction)
    }

    fn is_won(&self) -> bool {
        self.is_won()
    }
}

impl Roll for solids::Position {
    fn roll(&self, direction: Direction) -> Option<Self> {
        self.roll(direction)
    }

    fn is_won(&self) -> bool {
        self.is_won()
    }
}

/// The findings about one list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The solver's outcome for the starting position.
    pub outcome: Outcome,
    /// How many of the moves were played. Play stops at a win, or before an illegal move.
    pub played: usize,
    /// Where those moves lead.
    pub ending: Ending,
    /// Whether any of them is wasted.
    pub waste: Waste,
}

/// Where the moves that were played lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// To a win. Any moves that are left over are ignored.
    Won(Excess),
    /// To a position that is not won.
    Unfinished {
        /// The illegal move that stopped the play, if the moves did not simply run out.
        illegal: Option<Direction>,
        /// The solver's outcome for that position.
        rest: Outcome,
    },
}

/// A move is wasted if an optimal total can be reached before it, but not after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    /// No move is wasted.
    None,
    /// This is the first move that loses time.
    First {
        /// Its place in the list, counted from zero.
        index: usize,
        /// A move that would have kept an optimal total within reach.
        better: Direction,
    },
    /// A search was cut short, so only some of the moves could be checked.
    Unknown {
        /// None of this many first moves is wasted.
        checked: usize,
    },
}

/// Plays `moves` from `start`, and compares them with what `solve` makes of the positions.
///
/// For `n` moves it calls `solve` at most `2 + log2(n + 1)` times, rounded up.
///
/// # Panics
///
/// If `moves` disprove what `solve` claims about `start`.
pub fn review<P: Roll>(
    start: &P,
    moves: &[Direction],
    mut solve: impl FnMut(&P) -> Outcome,
) -> Review {
    let outcome = solve(start);
    let positions = play(start, moves);
    let played = positions.len() - 1;
    let ending = match &positions[played] {
        end if end.is_won() => Ending::Won(Excess::of(played as u32, &outcome)),
        end => {
            let rest = if played == 0 { outcome.clone() } else { solve(end) };
            Ending::Unfinished { illegal: moves.get(played).copied(), rest }
        }
    };
    let waste = match &outcome {
        _ if ending == Ending::Won(Excess::Zero) => Waste::None,
        Outcome::Optimal(best) => first_waste(&positions, &best.moves, solve),
        Outcome::Impossible => Waste::None,
        Outcome::Bounded { .. } => Waste::Unknown { checked: 0 },
    };
    Review { outcome, played, ending, waste }
}

/// The start and the position after each move, until the game is won or a move is illegal.
fn play<P: Roll>(start: &P, moves: &[Direction]) -> Vec<P> {
    let mut moves = moves.iter();
    let next = |position: &P| position.roll(*moves.next()?).filter(|_| !position.is_won());
    std::iter::successors(Some(start.clone()), next).collect()
}

/// Finds the first of `positions` that is on no optimal solution, given one such solution.
///
/// A move lowers the distance to a win by at most one, so lost time is never made up. Hence all the
/// positions on an optimal solution come before all the others, and bisection finds the boundary.
fn first_waste<P>(
    positions: &[P],
    optimal: &[Direction],
    mut solve: impl FnMut(&P) -> Outcome,
) -> Waste {
    // After `good` moves, `finish` still makes an optimal total. After `bad` moves, nothing does.
    let (mut good, mut finish) = (0, optimal.to_vec());
    let mut bad = positions.len().min(optimal.len() + 1);
    while good + 1 < bad {
        let middle = good.midpoint(bad);
        let (outcome, allowed) = (solve(&positions[middle]), (optimal.len() - middle) as u32);
        match (outcome.solution(), &outcome) {
            (Some(rest), _) if rest.cost == allowed => {
                (good, finish) = (middle, rest.moves.clone());
            }
            (_, Outcome::Bounded { lower, .. }) if *lower <= allowed => {
                return Waste::Unknown { checked: good };
            }
            _ => bad = middle,
        }
    }
    if bad < positions.len() {
        Waste::First { index: good, better: finish[0] }
    } else {
        Waste::None
    }
}
