//! A position in one word, and its moves in both directions of time.

use grid_core::Direction;

use crate::die::{Face, Load};
use crate::{Floor, Position};

/// A position without its floor. Equal positions are equal words.
///
/// ```text
/// byte   7     6     5 4 3 2 1 0
///        die   load  the tiles with a flea, the lowest in byte 0, then zeros
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State(u64);

const DIE_SHIFT: u32 = 56;
const LOAD_SHIFT: u32 = 48;

impl State {
    pub(super) fn of(position: &Position) -> Self {
        let list = position.tiles.iter().zip(0..).map(|(tile, slot)| (tile as u64) << (8 * slot));
        Self::pack(position.die, position.load, list.sum())
    }

    /// The game won on tile `die`.
    pub(super) fn won(die: u8) -> Self {
        Self::pack(die, Load::FULL, 0)
    }

    fn pack(die: u8, load: Load, list: u64) -> Self {
        Self(u64::from(die) << DIE_SHIFT | u64::from(load.0) << LOAD_SHIFT | list)
    }

    pub(super) fn die(self) -> u8 {
        (self.0 >> DIE_SHIFT) as u8
    }

    fn load(self) -> Load {
        Load((self.0 >> LOAD_SHIFT) as u8)
    }

    pub(super) fn is_won(self) -> bool {
        self.load() == Load::FULL
    }

    fn list(self) -> u64 {
        self.0 % (1 << LOAD_SHIFT)
    }

    /// The tiles that hold a flea, in increasing order: one for each bare face.
    pub(super) fn fleas(self) -> impl Iterator<Item = u8> {
        // Only the lowest tile can be zero, so the list ends at its last byte that is not.
        let listed = (self.list() | 1).ilog2() / 8 + 1;
        let bare_faces = if self.is_won() { 0 } else { listed };
        (0..bare_faces).map(move |slot| (self.0 >> (8 * slot)) as u8)
    }

    /// The die rolled onto `tile`, before any swap.
    fn rolled(self, direction: Direction, tile: u8) -> Self {
        Self::pack(tile, self.load().rolled(direction), self.list())
    }

    /// The bottom face and the tile beneath it swapped.
    fn swapped(self) -> Self {
        let (die, load, list) = (self.die(), self.load(), self.list());
        let slot = 8 * self.fleas().filter(|&tile| tile < die).count();
        let (lower, rest) = (list % (1 << slot), list >> slot);
        let on_tile = self.fleas().any(|tile| tile == die);
        let rest = match (load.contains(Face::Bottom), on_tile) {
            (true, false) => rest << 8 | u64::from(die),
            (false, true) => rest >> 8,
            _ => rest,
        };
        Self::pack(die, load.with(Face::Bottom, on_tile), rest << slot | lower)
    }
}

/// The direction of time in which a search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Time {
    /// From the start: roll, then swap.
    Forwards,
    /// From the won states: swap, then roll back.
    Backwards,
}

impl Time {
    pub(super) const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];

    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

/// The neighbours of each tile of a floor.
pub(super) struct Moves(Vec<[Option<u8>; 4]>);

impl Moves {
    pub(super) fn on(floor: Floor) -> Self {
        let size = floor.size();
        let neighbour = |cell, direction| Some(size.index(size.step(cell, direction)?) as u8);
        Self(size.cells().map(|cell| Direction::ALL.map(|to| neighbour(cell, to))).collect())
    }

    pub(super) fn tiles(&self) -> usize {
        self.0.len()
    }

    /// The states one move after or before `state`, each with the direction in which its die lies.
    #[inline]
    pub(super) fn from(
        &self,
        state: State,
        time: Time,
    ) -> impl Iterator<Item = (Direction, State)> + use<> {
        let state = if time == Time::Backwards { state.swapped() } else { state };
        let neighbours = self.0[usize::from(state.die())];
        Direction::ALL.into_iter().filter_map(move |direction| {
            let rolled = state.rolled(direction, neighbours[direction as usize]?);
            Some((direction, if time == Time::Forwards { rolled.swapped() } else { rolled }))
        })
    }
}
