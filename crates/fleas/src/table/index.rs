//! Numbers the states of the 4x4 game without gaps.
//!
//! The fleas are six set bits among 22 places: 16 tiles, then 6 faces. Sorting those words by
//! value gives each a rank, and the combinatorial number system computes it: the word whose set
//! bits are `p1 < p2 < ... < p6` has rank `C(p1, 1) + C(p2, 2) + ... + C(p6, 6)`.
//!
//! The faces are the high bits, so the openings (an empty die) have the lowest ranks. A judge's
//! input therefore touches only the first 125 KiB of the table.

use crate::die::Load;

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
    let rank = LOW_TILES[low].terms
        + HIGH_TILES[LOW_TILES[low].fleas as usize % 8][high]
        + FACES[usize::from(load.0)];
    rank as usize * TILES + usize::from(die)
}

/// What the first eight tiles add to the rank, and how many fleas they hold.
#[derive(Clone, Copy)]
struct LowTiles {
    terms: u32,
    fleas: u32,
}

static LOW_TILES: [LowTiles; 256] = {
    let mut table = [LowTiles { terms: 0, fleas: 0 }; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = LowTiles { terms: terms(byte, 0), fleas: byte.count_ones() };
        byte += 1;
    }
    table
};

/// What the last eight tiles add to the rank, by the number of fleas on the first eight.
static HIGH_TILES: [[u32; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (fleas_below, byte) = (entry / 256, entry % 256);
        table[fleas_below][byte] = terms(byte << 8, fleas_below);
        entry += 1;
    }
    table
};

/// What the faces add to the rank. Every flea that is not on them is below them.
static FACES: [u32; 64] = {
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
