//! The fast path: a 4x4 board that is laid out as the judge's are.
//!
//! Its four rows fill one 16-byte vector, so a comparison with `X` yields the set of fleas as 16
//! bits, without a loop or a branch on the contents. Anything unusual, every mistake included, is
//! left to the general reader: this path accepts only what that one would.

use std::num::NonZero;

use fleas::{Floor, Position};
use grid_core::CellSet;
use wide::u8x16;

use crate::scanner::Lines;

const SIDE: usize = 4;
/// A board's rows and the blank line before them.
const LINES: usize = SIDE + 1;

/// Offers `accept` up to `most` boards from `text`, which starts just after the previous token.
///
/// Returns how many it took, if any, and the text that they fill.
#[inline]
pub(super) fn boards(
    text: &[u8],
    most: u64,
    accept: impl FnMut(&Position) -> bool,
) -> Option<(u64, Lines)> {
    let (taken, line_end) = match text.first()? {
        b'\n' => (take(text, *b"\n", most, accept), 1),
        _ => (take(text, *b"\r\n", most, accept), 2),
    };
    let lines = Lines { bytes: taken * stride(line_end), breaks: taken * LINES, last_len: SIDE };
    (taken > 0).then_some((taken as u64, lines))
}

/// The bytes from the end of one board to the end of the next.
const fn stride(line_end: usize) -> usize {
    SIDE * SIDE + LINES * line_end
}

#[inline]
fn take<const N: usize>(
    text: &[u8],
    line_end: [u8; N],
    most: u64,
    mut accept: impl FnMut(&Position) -> bool,
) -> usize {
    // Each window includes the line end after its board, to show that the last row ends there.
    let most =
        (text.len().saturating_sub(N) / stride(N)).min(most.try_into().unwrap_or(usize::MAX));
    let windows = (0..most).map(|index| &text[index * stride(N)..][..stride(N) + N]);
    windows
        .map_while(|window| position(tiles(window, line_end)?))
        .take_while(|board| accept(board))
        .count()
}

/// The four rows that follow the end of a line and a blank line.
#[inline(always)]
fn tiles<const N: usize>(window: &[u8], line_end: [u8; N]) -> Option<u8x16> {
    let mut rest = window.strip_prefix(&line_end)?.strip_prefix(&line_end)?;
    let mut tiles = [0; SIDE * SIDE];
    for row in tiles.as_chunks_mut::<SIDE>().0 {
        *row = *rest.first_chunk()?;
        rest = rest[SIDE..].strip_prefix(&line_end)?;
    }
    Some(u8x16::from_array(tiles))
}

#[inline(always)]
fn position(tiles: u8x16) -> Option<Position> {
    let places = |symbol| tiles.simd_eq(u8x16::splat(symbol)).to_bitmask() as u16;
    let (empty, fleas, dice) = (places(b'.'), places(b'X'), places(b'D'));
    // All tiles but the first die must be empty or fleas, which also rules out a second die.
    let die = NonZero::new(dice)?.trailing_zeros();
    if empty | fleas | 1 << die != u16::MAX {
        return None;
    }
    Position::from_tiles(Floor::JUDGE, die as usize, CellSet::from_low_bits(fleas.into())).ok()
}

#[cfg(test)]
mod tests {
    /// The readers' tests show that this path is right; this one, that it is taken.
    #[test]
    fn takes_the_judges_layout_with_either_line_end() {
        for line_end in ["\n", "\r\n"] {
            let text = "\n\n...X\nXXXX\n...X\n...D".repeat(30) + "\n";
            let text = text.replace('\n', line_end);
            let (taken, lines) =
                super::boards(text.as_bytes(), 99, |_| true).expect("the layout is the judge's");
            assert_eq!((taken, lines.breaks, &text[lines.bytes..]), (30, 150, line_end));
        }
    }
}
