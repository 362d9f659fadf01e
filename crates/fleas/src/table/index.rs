//! Numbers the states of the 4x4 game without gaps.
//!
//! The fleas are six set bits among 22 places: 16 tiles, then 6 faces. Sorting those words by
//! value gives each a rank, and the combinatorial number system computes it: the word whose set
//! bits are `p1 < p2 < ... < p6` has rank `C(p1, 1) + C(p2, 2) + ... + C(p6, 6)`.
//!
//! The faces are the high bits, so the openings (an empty die) have the lowest ranks. A judge's
//! input therefore touches only the first 125 KiB of the table.

use rules::fleas::Load;

/// The tiles of the 4x4 floor.
pub(crate) const TILES: usize = 16;
const FLEAS: usize = 6;
const PLACES: usize = TILES + 6;

/// The number of states: a tile for the die, and six places for the fleas.
pub(crate) const STATES: usize = TILES * choose(PLACES, FLEAS) as usize;

/// The number of the state with the die on tile `die`, and six fleas between `tiles` and `load`.
#[inline]
pub(crate) fn state_index(die: u8, tiles: u16, load: Load) -> usize {
    let [low, high] = tiles.to_le_bytes().map(usize::from);
    let carried = load.0.count_ones() as usize;
    let rank = LOW_TILES[low] + HIGH_TILES[carried][high] + FACES[usize::from(load.0)];
    rank as usize * TILES + usize::from(die)
}

/// What the first eight tiles add to the rank.
static LOW_TILES: [u32; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = terms(byte, 0);
        byte += 1;
    }
    table
};

/// What the last eight tiles add to the rank, by the number of fleas on the die.
/// Every flea that is neither on those tiles nor on the die is below them.
static HIGH_TILES: [[u32; 256]; FLEAS + 1] = {
    let mut table = [[0; 256]; FLEAS + 1];
    let mut entry = 0;
    while entry < table.len() * 256 {
        let (carried, byte) = (entry / 256, entry % 256);
        let fleas_below = FLEAS.saturating_sub(carried + byte.count_ones() as usize);
        table[carried][byte] = terms(byte << 8, fleas_below);
        entry += 1;
    }
    table
};

/// What the faces add to the rank. Every flea that is not on them is below them.
const FACES: [u32; 64] = {
    let mut table = [0; 64];
    let mut load = 0;
    while load < 64 {
        table[load] = terms(load << TILES, FLEAS - load.count_ones() as usize);
        load += 1;
    }
    table
};

/// The terms of the rank for the set bits of `places`, when `fleas_below` lower places are set.
const fn terms(places: usize, fleas_below: usize) -> u32 {
    if places == 0 {
        return 0;
    }
    let without_lowest = places & (places - 1);
    choose(places.trailing_zeros() as usize, fleas_below + 1)
        + terms(without_lowest, fleas_below + 1)
}

const fn choose(n: usize, k: usize) -> u32 {
    match (n, k) {
        (_, 0) => 1,
        (0, _) => 0,
        _ => choose(n - 1, k - 1) * n as u32 / k as u32,
    }
}
