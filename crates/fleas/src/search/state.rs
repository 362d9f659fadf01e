//! A position in one word, and how a move is played or taken back.

use std::hint::select_unpredictable;

use grid_core::{Direction, Side, exact};
use rules::fleas::{Face, Load};
use wide::bytemuck::cast;
use wide::i16x8;

use crate::{Floor, Position};

/// A position without its floor. Equal positions are equal words.
///
/// ```text
/// byte   7     6     5 4 3 2 1 0
///        die   load  the tiles with a flea, the highest in byte 0, then zeros
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct State(u64);

const DIE_SHIFT: u32 = 56;
const LOAD_SHIFT: u32 = 48;

impl State {
    pub(super) fn of(position: &Position) -> Self {
        let list = position.tiles().iter().fold(0, |lower, tile| lower << 8 | tile as u64);
        Self::pack(position.die_tile(), position.load(), list)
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

    pub(super) fn load(self) -> Load {
        Load((self.0 >> LOAD_SHIFT) as u8)
    }

    pub(super) fn is_won(self) -> bool {
        self.load() == Load::FULL
    }

    fn list(self) -> u64 {
        self.0 % (1 << LOAD_SHIFT)
    }

    /// The length of the list: the floor holds a flea for each empty face.
    pub(super) fn fleas_on_floor(self) -> u32 {
        // A lookup, as the oldest x86-64 processors have no instruction that counts bits.
        const EMPTY_FACES: [u8; 1 << Position::FLEAS] = {
            let (mut counts, mut load) = ([0; _], 0);
            while load <= Load::FULL.0 {
                counts[load as usize] = (Load::FULL.0 ^ load).count_ones() as u8;
                load += 1;
            }
            counts
        };
        EMPTY_FACES[usize::from(self.load().0) % EMPTY_FACES.len()].into()
    }

    /// The tiles that hold a flea, from the highest down, and then a zero for each that is carried.
    #[inline]
    pub(super) fn slots(self) -> [u8; Position::FLEAS] {
        let [tiles @ .., _, _] = self.0.to_le_bytes();
        tiles
    }

    /// Those tiles alone.
    #[cfg(any(test, feature = "stages"))]
    pub(super) fn fleas(self) -> impl Iterator<Item = u8> {
        self.slots().into_iter().take(self.fleas_on_floor() as usize)
    }

    /// The state just before `side` rolls the die: the backward side first takes the swap back.
    #[inline]
    pub(super) fn before_roll(self, side: Side) -> Self {
        if side == Side::Backwards { self.swapped(self.spread()) } else { self }
    }

    /// The die rolled onto `tile`, before any swap.
    fn rolled(self, direction: Direction, tile: u8) -> Self {
        Self::pack(tile, self.load().rolled(direction), self.list())
    }

    /// The list with a lane for each slot. An empty one is below every tile.
    #[inline(always)]
    fn spread(self) -> i16x8 {
        let slots = i16x8::from([0, 1, 2, 3, 4, 5, 6, 7]);
        let is_empty = slots.simd_ge(i16x8::splat(self.fleas_on_floor() as i16));
        i16x8::from_u8x16_low(cast([self.0.to_le(), 0])) | is_empty
    }

    /// The bottom face and the tile beneath it swapped, given the [`spread`](Self::spread) list.
    #[inline(always)]
    fn swapped(self, spread: i16x8) -> Self {
        let (die, load, list) = (self.die(), self.load(), self.list());
        let on_tile = spread.simd_eq(i16x8::splat(die.into())).any();
        // Where the die's tile is in the list, or would go.
        let slot = spread.simd_gt(i16x8::splat(die.into())).to_bitmask().trailing_ones();
        let (higher, rest) = (list % (1 << (8 * slot)), list >> (8 * slot));
        let rest = select_unpredictable(on_tile, rest >> 8, rest);
        let on_face = load.contains(Face::Bottom);
        let rest = select_unpredictable(on_face, rest << 8 | u64::from(die), rest);
        Self::pack(die, load.with(Face::Bottom, on_tile), rest << (8 * slot) | higher)
    }
}

impl exact::State for State {
    type Code = FleaCode;

    #[inline]
    fn cell(self) -> u8 {
        self.die()
    }

    /// A die that carries anything leaves byte 5 of the list free for its load. Bit 48 marks an
    /// empty die.
    #[inline]
    fn code(self) -> FleaCode {
        let mark = if self.load().0 == 0 { 1 << 48 } else { u64::from(self.load().0) << 40 };
        FleaCode((mark | self.list()) * FleaCode::NOTES)
    }
}

/// Where the fleas are, in 49 bits that are never all zero, above 15 for a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FleaCode(u64);

impl FleaCode {
    const NOTES: u64 = 1 << 15;
}

impl exact::Code for FleaCode {
    const NONE: Self = Self(0);

    #[inline]
    fn with_note(self, note: u16) -> Self {
        Self(self.0 & !(Self::NOTES - 1) | u64::from(note))
    }

    #[inline]
    fn note(self) -> u16 {
        (self.0 % Self::NOTES) as u16
    }

    #[inline]
    fn hash(self) -> u64 {
        (self.0 / Self::NOTES).wrapping_mul(exact::GOLDEN)
    }
}

/// For each tile of a floor, the next tile in each direction.
pub(super) struct Neighbours {
    floor: Floor,
    next: Vec<[Option<u8>; 4]>,
}

impl Neighbours {
    pub(super) fn on(floor: Floor) -> Self {
        let size = floor.size();
        let neighbour = |cell, direction| Some(size.index(size.step(cell, direction)?) as u8);
        let next = size.cells().map(|cell| Direction::ALL.map(|to| neighbour(cell, to)));
        Self { floor, next: next.collect() }
    }

    pub(super) fn tiles(&self) -> usize {
        self.next.len()
    }

    /// The colour of `tile` on a chequerboard, 0 or 1. Its neighbours have the other.
    pub(super) fn colour(&self, tile: u8) -> usize {
        let cell = self.floor.size().cell(tile.into());
        (cell.row + cell.col) % 2
    }

    /// The states that `side` reaches from `state` in one move, each with the way that the die goes.
    #[inline]
    pub(super) fn of(
        &self,
        state: State,
        side: Side,
    ) -> impl Iterator<Item = (Direction, State)> + use<> {
        self.rolls_from(state.before_roll(side), side)
    }

    /// The same, from a `state` that is already as it is [before the roll](State::before_roll).
    #[inline]
    pub(super) fn rolls_from(
        &self,
        state: State,
        side: Side,
    ) -> impl Iterator<Item = (Direction, State)> + use<> {
        let (tiles, spread) = (self.next[usize::from(state.die())], state.spread());
        Direction::ALL.into_iter().filter_map(move |direction| {
            let rolled = state.rolled(direction, tiles[direction as usize]?);
            Some((direction, if side == Side::Forwards { rolled.swapped(spread) } else { rolled }))
        })
    }
}
