//! Deals the board that the game deals from a seed. Its procedure has not changed since 2007.

use std::collections::VecDeque;

use grid_core::CellSet;
use rules::solids::BoardError;
use sha1::{Digest, Sha1};

use super::{Board, CubeError, Deal};

/// Draws each class's share of blue cells from that class, and then the start from the clear cells.
pub(super) fn deal(board: Board, seed: &str) -> Result<Deal, CubeError> {
    if !board.is_playable() {
        return Err(BoardError::TooSmall.into());
    }
    let mut random = Random::new(seed);
    let mut blue = CellSet::default();
    for (mut cells, quota) in board.classes() {
        for _ in 0..quota {
            blue.set(cells.remove(random.below(cells.len())), true);
        }
    }
    let clear: Vec<_> = (0..board.cells()).filter(|&cell| !blue.contains(cell)).collect();
    Ok(Deal::new(board, blue, clear[random.below(clear.len())])?)
}

const DIGEST_BYTES: usize = 20;

/// The game's random numbers: SHA-1 of a counter and a key, both derived from the seed.
struct Random {
    /// A little-endian number, which goes up by one for each block.
    counter: [u8; DIGEST_BYTES],
    key: [u8; DIGEST_BYTES],
    /// What is left of the current block.
    unused: VecDeque<u8>,
}

impl Random {
    fn new(seed: &str) -> Self {
        let counter: [u8; DIGEST_BYTES] = Sha1::digest(seed).into();
        Self { counter, key: Sha1::digest(counter).into(), unused: VecDeque::new() }
    }

    /// A number below `limit`, each as likely as the others.
    ///
    /// It draws three bits more than `limit` has, divides their range into `limit` equal parts, and
    /// draws again if they fall in the remainder.
    fn below(&mut self, limit: usize) -> usize {
        let bits = limit.ilog2() + 1 + 3;
        let part = (1 << bits) / limit;
        loop {
            let drawn = self.bits(bits) / part;
            if drawn < limit {
                return drawn;
            }
        }
    }

    /// The low `count` bits of as many whole bytes as that takes, the first byte the highest.
    fn bits(&mut self, count: u32) -> usize {
        let bytes = (0..count.div_ceil(8)).fold(0, |high, _| high << 8 | usize::from(self.byte()));
        bytes % (1 << count)
    }

    fn byte(&mut self) -> u8 {
        self.unused.pop_front().unwrap_or_else(|| {
            self.next_block();
            self.byte()
        })
    }

    fn next_block(&mut self) {
        let block = Sha1::new().chain_update(self.counter).chain_update(self.key).finalize();
        self.unused = VecDeque::from(block.0);
        for byte in &mut self.counter {
            *byte = byte.wrapping_add(1);
            if *byte != 0 {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_games_across_the_end_of_a_block() {
        let mut random = Random::new("12345");
        let bytes: String = (0..24).map(|_| format!("{:02x}", random.byte())).collect();
        assert_eq!(bytes, "caefef1451662ab6b8c65888654a119724096b849b34fdf9");
    }

    #[test]
    fn the_counter_carries() {
        let mut random = Random::new("");
        random.counter[..3].copy_from_slice(&[0xFF, 0xFF, 7]);
        random.next_block();
        assert_eq!(random.counter[..3], [0, 0, 8]);
    }
}
