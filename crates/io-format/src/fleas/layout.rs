//! Where the tiles of a 4x4 board are among its bytes, as learnt from one board for those after it.

use crate::scanner::{Lines, is_line_break};

const SIDE: usize = 4;

/// The bytes of a vector that hold one board: one for each tile.
pub(super) const HALF: usize = SIDE * SIDE;

/// The *window* of a board: the gap before each of its rows, and that row.
pub(super) struct Layout {
    /// The bytes in the window, which are at most twice the tiles.
    pub(super) len: usize,
    pub(super) tile_places: [u8; HALF],
    /// The places of the other bytes, and what they hold. The first is repeated to fill a vector.
    pub(super) gap_places: [u8; HALF],
    pub(super) gaps: [u8; HALF],
    line_breaks: usize,
    /// The bytes after the last line break.
    last_len: usize,
}

impl Layout {
    /// That of the board at the front of `text`, if the general reader would take any board so.
    #[cold]
    pub(super) fn at_front_of(text: &[u8]) -> Option<Self> {
        let (mut tile_places, mut len, mut breaks) = ([0; HALF], 0, [0; SIDE]);
        let (mut gap_places, mut gaps) = ([0; HALF], [*text.first()?; HALF]);
        for (row, places) in tile_places.chunks_mut(SIDE).enumerate() {
            let front = text.get(len..)?.iter().take(HALF);
            let gap =
                &text[len..][..front.take_while(|byte| b" \t\r\n,;\"".contains(byte)).count()];
            for (place, &byte) in (len..).zip(gap) {
                *gap_places.get_mut(place - row * SIDE)? = place as u8;
                gaps[place - row * SIDE] = byte;
            }
            breaks[row] = line_breaks(gap);
            len += gap.len() + SIDE;
            places.iter_mut().zip(len - SIDE..).for_each(|(slot, place)| *slot = place as u8);
            if gap.is_empty() {
                return None;
            }
        }
        // A board with no blank line before it may have none within it.
        let is_in_step = breaks[0] > 1 || breaks.iter().all(|&breaks| breaks <= 1);
        let last_len =
            text.get(..len)?.iter().rev().take_while(|&&byte| !is_line_break(byte)).count();
        let line_breaks = breaks.iter().sum();
        is_in_step.then_some(Self { len, tile_places, gap_places, gaps, line_breaks, last_len })
    }

    /// The text of so many `boards`.
    #[inline]
    pub(super) fn lines(&self, boards: usize) -> Lines {
        Lines {
            bytes: boards * self.len,
            breaks: boards * self.line_breaks,
            last_len: self.last_len,
        }
    }
}

fn line_breaks(gap: &[u8]) -> usize {
    let pairs = gap.windows(2).filter(|pair| pair == b"\r\n").count();
    gap.iter().filter(|&&byte| is_line_break(byte)).count() - pairs
}
