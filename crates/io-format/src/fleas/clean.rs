//! The fast path: a 4x4 board that is laid out as the judge's are.
//!
//! Its four rows fill one 16-byte vector, so a comparison with `X` yields the set of fleas as 16
//! bits, without a loop or a branch on the contents. Anything unusual, every mistake included, is
//! left to the general reader: this path only ever says yes to what that one would.

use fleas::{Floor, Position};
use grid_core::CellSet;
use wide::u8x16;

use crate::scanner::Lines;

const SIDE: usize = 4;

/// The board at the front of `text`, which starts just after the previous token.
#[inline]
pub(super) fn board(text: &[u8]) -> Option<(Position, Lines)> {
    let (tiles, lines) = rows(text, b"\n").or_else(|| rows(text, b"\r\n"))?;
    let tiles = u8x16::from_array(tiles);
    let places = |symbol| tiles.simd_eq(u8x16::splat(symbol)).to_bitmask();
    let (empty, fleas, die) = (places(b'.'), places(b'X'), places(b'D'));
    // All tiles but the lowest die must be empty or fleas, which also rules out a second die.
    let die = die.trailing_zeros();
    if die >= 16 || empty | fleas | 1 << die != 0xffff {
        return None;
    }
    let fleas = CellSet::from_low_bits(fleas.into());
    Some((Position::from_tiles(Floor::JUDGE, die as usize, fleas).ok()?, lines))
}

/// The tiles of four rows that follow the end of a line and a blank line.
#[inline(always)]
fn rows(text: &[u8], line_end: &[u8]) -> Option<([u8; SIDE * SIDE], Lines)> {
    let bytes = 2 * line_end.len() + SIDE * SIDE + (SIDE - 1) * line_end.len();
    let mut rest = text.get(..bytes + line_end.len())?;
    rest = rest.strip_prefix(line_end)?.strip_prefix(line_end)?;
    let mut tiles = [0; SIDE * SIDE];
    for row in tiles.as_chunks_mut::<SIDE>().0 {
        (*row, rest) = rest.split_first_chunk().map(|(row, rest)| (*row, rest))?;
        rest = rest.strip_prefix(line_end)?;
    }
    Some((tiles, Lines { bytes, breaks: SIDE + 1, last_len: SIDE }))
}

#[cfg(test)]
mod tests {
    /// The readers' tests show that this path is right; this one, that it is taken.
    #[test]
    fn takes_the_judges_layout_with_either_line_end() {
        for line_end in ["\n", "\r\n"] {
            let text = "\n\n...X\nXXXX\n...X\n...D\n".replace('\n', line_end);
            let (_, lines) = super::board(text.as_bytes()).expect("a clean board");
            assert_eq!(&text[lines.bytes..], line_end);
        }
    }
}
