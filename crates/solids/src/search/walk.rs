//! The walk bounds: the solid must land on every cell whose colour has to change.
//!
//! Forget the faces, and let the solid merely walk. From a state to the win it must still visit
//! every blue cell. From the start to a state it must have visited every cell that has changed. The
//! shortest such walks are lower bounds on the moves ahead and behind.
//!
//! A table holds the shortest walks through each set of [homes](super::state). A blue cell that is
//! no home is a *stray*. Where the homes are few, there is one more table for each cell as a stray.
//! With several strays the longest of their walks is taken, since leaving out a stop lengthens no walk.
//!
//! A move changes only the cell that it lands on. A walk after the move therefore makes a walk
//! before it, one step longer, and the other way round for the walks behind. So a move lowers the
//! walk ahead by at most one and raises the walk behind by at most one.

use std::array;

use grid_core::{Account, Allocate, Budget, Stop, ones, prefetch};

use super::check_at;
use super::game::Game;
use super::state::State;

/// A length for each of the first 32 cells. The homes are numbered first, so they are all among them.
///
/// Sums stop at 255, which can only weaken a bound.
type Lanes = [u8; 32];

/// The walks through one set. None straddles two lines of the cache.
#[repr(align(32))]
struct Row(Lanes);

/// With more homes than this, the tables for strays would cost more than they save.
pub(super) const MAX_HOMES_WITH_STRAYS: usize = 10;

/// The shortest walks through every set of homes, all with the same rule for where they end.
pub(super) struct Walks<'a, const WORDS: usize> {
    game: &'a Game<WORDS>,
    /// The cell on which the walks end, unless they may end anywhere.
    end: Option<u8>,
    /// For each set of homes, the walks through it.
    homes_only: Vec<Row>,
    /// For each cell past the homes and each set of homes, the walks through both.
    with_stray: Vec<Row>,
    _memory: Account<'a>,
}

impl<'a, const WORDS: usize> Walks<'a, WORDS> {
    /// The walks that end anywhere, and those that end at the start.
    pub(super) fn ahead_and_behind(
        game: &'a Game<WORDS>,
        budget: &'a Budget,
    ) -> Result<[Self; 2], Stop> {
        let ending_at = |end| move || Self::new(game, end, budget);
        let are_long = game.homes > MAX_HOMES_WITH_STRAYS;
        let (ahead, behind) =
            budget.join(are_long, ending_at(None), ending_at(Some(game.start.cell)));
        Ok([ahead?, behind?])
    }

    fn new(game: &'a Game<WORDS>, end: Option<u8>, budget: &'a Budget) -> Result<Self, Stop> {
        let (mut memory, homes, sets) = (budget.account(), game.homes, 1 << game.homes);
        let strays = if homes <= MAX_HOMES_WITH_STRAYS { homes..game.cells().len() } else { 0..0 };
        let (homes_only, mut with_stray) =
            (memory.with_capacity(sets)?, memory.with_capacity(strays.len() * sets)?);
        let mut walks = Self { game, end, homes_only, with_stray: Vec::new(), _memory: memory };

        walks.homes_only.push(Row(end.map_or([0; _], |end| *walks.legs(end))));
        for set in 1..sets {
            check_at(set, budget)?;
            walks.homes_only.push(walks.by_a_home(set, &walks.homes_only, [u8::MAX; _]));
        }
        for stray in strays.map(|cell| cell as u8) {
            let first = with_stray.len();
            for set in 0..sets {
                let by_the_stray = added(walks.legs(stray), walks.through_homes(stray, set));
                with_stray.push(walks.by_a_home(set, &with_stray[first..], by_the_stray));
            }
        }
        Ok(Self { with_stray, ..walks })
    }

    #[inline]
    fn legs(&self, from: u8) -> &Lanes {
        self.game.distances(from).first_chunk().expect("there are fewer lanes than cells")
    }

    /// Improves on `best` by trying each home of `set` as the first stop, given the `smaller` sets.
    #[inline]
    fn by_a_home(&self, set: usize, smaller: &[Row], mut best: Lanes) -> Row {
        for home in ones(set as u64) {
            let walks = added(self.legs(home as u8), smaller[set ^ 1 << home].0[home]);
            best = array::from_fn(|lane| best[lane].min(walks[lane]));
        }
        Row(best)
    }

    /// The shortest walk from a cell through a `set` of homes.
    #[inline]
    fn through_homes(&self, from: u8, set: usize) -> u8 {
        match set {
            0 => self.end.map_or(0, |end| self.game.distances(from)[usize::from(end)]),
            _ => shortest(self.legs(from), &self.homes_only[set].0),
        }
    }

    /// Whether the table is too large for the cache, so that it pays to [`fetch`](Self::fetch).
    pub(super) fn is_large(&self) -> bool {
        self.game.homes > MAX_HOMES_WITH_STRAYS
    }

    /// Brings the walks through a `set` of homes into the cache.
    #[inline]
    pub(super) fn fetch(&self, set: usize) {
        prefetch(self.homes_only.as_ptr().wrapping_add(set));
    }

    /// A lower bound on a walk from the solid through a `set` of homes and the strays of `state`.
    #[inline(always)]
    pub(super) fn through(&self, set: usize, state: State<WORDS>) -> u8 {
        let (homes, homes_only) = (self.game.homes, self.through_homes(state.cell, set));
        if self.with_stray.is_empty() {
            return homes_only;
        }
        let with_stray = |stray: u8| {
            let onwards = &self.with_stray[(usize::from(stray) - homes) << homes | set].0;
            let leg = self.game.distances(state.cell)[usize::from(stray)];
            let stray_first = leg.saturating_add(self.through_homes(stray, set));
            stray_first.min(shortest(self.legs(state.cell), onwards))
        };
        state.strays(homes).map(with_stray).fold(homes_only, u8::max)
    }
}

#[inline]
fn added(lanes: &Lanes, length: u8) -> Lanes {
    array::from_fn(|lane| lanes[lane].saturating_add(length))
}

/// The best choice of first stop, given the way to each and the way onwards from each.
///
/// A lane whose cell is not a stop does no harm: it gives a real walk with a needless stop,
/// which is never too short.
#[inline]
fn shortest(legs: &Lanes, onwards: &Lanes) -> u8 {
    legs.iter().zip(onwards).map(|(leg, rest)| leg.saturating_add(*rest)).fold(u8::MAX, u8::min)
}
