//! The exact search for a game in which a solid rolls from cell to cell: a [`Space`].
//!
//! | Module | Idea |
//! |---|---|
//! | `rounds` | Searching from both ends, rule out one length after another. |
//! | `shard` | The two colours of the cells split that search between two threads. |
//! | `step` | A round goes in steps, each of which expands some states of one side. |
//! | `expansion` | Whichever thread is free makes the moves. |
//! | `depths` | A table whose entries can be fetched before they are needed. |
//! | `retrace` | The depths of the states tell the moves. |

mod depths;
mod expansion;
mod retrace;
mod rounds;
mod shard;
mod step;

use crate::{Direction, Side};
pub use depths::{Arrival, Code, Depths};
pub use retrace::moves_through;
pub use rounds::Rounds;

/// 2^64 divided by the golden ratio. Multiplying by it spreads a word's bits over the high ones.
pub const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// A position, in the form that a search wants.
pub trait State: Copy + Send + Sync {
    /// All of a state but its cell.
    type Code: Code;

    /// The cell that the solid is on.
    fn cell(self) -> u8;

    /// What tells this state from the others on its cell.
    fn code(self) -> Self::Code;
}

/// The states of one game, its moves and its lower bounds.
pub trait Space: Sync {
    /// A position of the game.
    type State: State;

    /// Once a solution is known, a state of the backward side counts as so many of the forward side.
    ///
    /// A side whose bounds are better stores fewer of the states that it reaches, and should do more.
    const BACKWARD_WEIGHT: usize = 1;

    /// The number of cells.
    fn cells(&self) -> usize;

    /// 0 if `cell` is an even number of moves from the start, and 1 if odd. No cell is both.
    fn colour(&self, cell: u8) -> usize;

    /// Where `side` sets out. A game with too many won states gives none, and is searched forwards.
    fn ends(&self, side: Side) -> impl Iterator<Item = Self::State>;

    /// Whether the game ends in `state`.
    fn is_won(&self, state: Self::State) -> bool;

    /// The states that `side` reaches from `state` in one move, each with the way that the solid goes.
    fn moves(
        &self,
        state: Self::State,
        side: Side,
    ) -> impl Iterator<Item = (Direction, Self::State)>;

    /// What the bounds tell `side` about `state`.
    fn estimate(&self, state: Self::State, side: Side) -> Estimate;

    /// May [`prefetch`](crate::prefetch()) what it will take to [`expand`](Self::expand) `state`.
    #[inline]
    fn prepare(&self, _state: Self::State, _side: Side) {}

    /// Visits the state after each of the [`moves`](Self::moves), with its estimate.
    fn expand(&self, state: Self::State, side: Side, visit: impl FnMut(Self::State, Estimate));
}

/// What the lower bounds tell one side about a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// Any lower bound on the moves to the other side's end.
    pub rest: u16,
    /// What the bounds add to the state's [key](Side): the key is twice the depth, plus this.
    pub lead: i16,
}

impl Estimate {
    /// From the two bounds that [`Side`] describes.
    #[inline]
    pub fn new(side: Side, ahead: u16, behind: u16) -> Self {
        let (rest, done) = if side == Side::Forwards { (ahead, behind) } else { (behind, ahead) };
        Self { rest, lead: rest as i16 - done as i16 }
    }
}
