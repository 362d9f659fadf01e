//! A game and its lower bounds, as the [exact search](grid_core::exact) sees them.

use grid_core::exact::{self, Estimate};
use grid_core::{Direction, Side};

use super::game::Game;
use super::packed::Packed;
use super::state::State;
use super::walk::Walks;

/// It keeps the states [packed](Packed) in `SIZE` words.
pub(super) struct Space<'a, const WORDS: usize, const SIZE: usize> {
    pub(super) game: &'a Game<WORDS>,
    /// The walks ahead and behind. Without them the search goes forwards only and counts blank faces.
    /// That serves where there is spare paint: no one cell then has to be visited.
    pub(super) walks: Option<&'a [Walks<'a, WORDS>; 2]>,
}

impl<const WORDS: usize, const SIZE: usize> Space<'_, WORDS, SIZE> {
    #[inline(always)]
    fn bounds(&self, state: State<WORDS>, side: Side) -> Estimate {
        let Some([ahead, behind]) = self.walks else {
            // This makes the key twice the estimate of A*.
            let blank = self.game.blank_faces(state);
            return Estimate { rest: blank as u16, lead: 2 * blank as i16 };
        };
        let ahead = ahead.through(state.blue_homes(self.game.homes), state);
        let behind = behind.through(self.game.cleared_homes(state), state);
        Estimate::new(side, ahead.into(), behind.into())
    }
}

impl<const WORDS: usize, const SIZE: usize> exact::Space for Space<'_, WORDS, SIZE> {
    type State = Packed<SIZE>;

    fn cells(&self) -> usize {
        self.game.cells().len()
    }

    fn colour(&self, cell: u8) -> usize {
        self.game.colour(cell)
    }

    fn ends(&self, side: Side) -> impl Iterator<Item = Self::State> {
        let start = Some(self.game.start).filter(|_| side == Side::Forwards);
        let has_wins = side == Side::Backwards && self.walks.is_some();
        self.game.won_states().filter(move |_| has_wins).chain(start).map(Packed::new)
    }

    fn is_won(&self, state: Self::State) -> bool {
        state.load() == self.game.full
    }

    fn moves(
        &self,
        state: Self::State,
        side: Side,
    ) -> impl Iterator<Item = (Direction, Self::State)> {
        let state = state.unpacked(self.game.paint);
        let steps = self.game.steps(state, side);
        steps.map(move |(edge, next)| (self.game.direction(state.cell, edge), Packed::new(next)))
    }

    fn estimate(&self, state: Self::State, side: Side) -> Estimate {
        self.bounds(state.unpacked(self.game.paint), side)
    }

    #[inline]
    fn prepare(&self, state: Self::State, side: Side) {
        let Some([ahead, behind]) = self.walks.filter(|walks| walks[0].is_large()) else { return };
        for (_, next) in self.game.steps(state.unpacked(self.game.paint), side) {
            ahead.fetch(next.blue_homes(self.game.homes));
            behind.fetch(self.game.cleared_homes(next));
        }
    }

    #[inline]
    fn expand(&self, state: Self::State, side: Side, mut visit: impl FnMut(Self::State, Estimate)) {
        for (_, next) in self.game.steps(state.unpacked(self.game.paint), side) {
            visit(Packed::new(next), self.bounds(next, side));
        }
    }
}
