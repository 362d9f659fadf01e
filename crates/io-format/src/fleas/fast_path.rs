//! The fast path: 4x4 boards that are all laid out alike.
//!
//! The tiles of two boards fill one 32-byte vector, so a comparison with `X` yields both sets of
//! fleas, without a loop or a branch on the contents. Anything unusual, every mistake included, is
//! left to the general reader: this path accepts only what that one would.
//!
//! A board is taken only once the next is seen to be legal too. That shows where its last row stops,
//! and that it has no more rows.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};
use grid_core::CellSet;
use rules::fleas::{Floor, Position};

use super::layout::{HALF, Layout};

/// Offers `accept` up to `most` boards from `text`, which starts just after the previous token.
///
/// Returns how many it took.
#[inline]
pub(super) fn take(
    level: Level,
    layout: &Layout,
    text: &[u8],
    most: u64,
    accept: impl FnMut(&Position) -> bool,
) -> usize {
    let at_hand = (text.len() / layout.len).saturating_sub(1);
    let most = at_hand.min(most.try_into().unwrap_or(usize::MAX));
    if most == 0 {
        0
    } else {
        dispatch!(level, simd => take_with(simd, layout, text, most, accept))
    }
}

/// `text` has room for one board more than `most`.
#[inline(always)]
fn take_with<S: Simd>(
    simd: S,
    layout: &Layout,
    text: &[u8],
    most: usize,
    mut accept: impl FnMut(&Position) -> bool,
) -> usize {
    let mut pairs = text[..(most + 1) * layout.len].chunks_exact(2 * layout.len);
    let Some([first, mut waiting]) = pairs.next().and_then(|both| pair(simd, layout, both)) else {
        return 0;
    };
    let mut taken = usize::from(accept(&first));
    while taken % 2 == 1
        && let Some([first, second]) = pairs.next().and_then(|both| pair(simd, layout, both))
        && accept(&waiting)
    {
        taken += 1 + usize::from(accept(&first));
        waiting = second;
    }
    taken
}

/// The two boards of `text`, if both are legal and laid out as expected.
#[inline(always)]
fn pair<S: Simd>(simd: S, layout: &Layout, text: &[u8]) -> Option<[Position; 2]> {
    let windows = text.split_at(layout.len).into();
    let tiles = gather(simd, windows, layout.tile_places);
    let gaps = gather(simd, windows, layout.gap_places);
    let (fleas, dice) = (tiles.simd_eq(b'X'), tiles.simd_eq(b'D'));
    let is_expected = (fleas | dice | tiles.simd_eq(b'.')) & gaps.simd_eq(twice(simd, layout.gaps));
    let (fleas, dice) = (fleas.to_bitmask(), dice.to_bitmask());
    // `position` finds a die on each board, so two in all is one each.
    if is_expected.any_false() || dice.count_ones() != 2 {
        return None;
    }
    Some([position(fleas, dice)?, position(fleas >> HALF, dice >> HALF)?])
}

/// The bytes at `places` of each window. Its first 16 bytes and its last 16 hold them all.
#[inline(always)]
fn gather<S: Simd>(simd: S, windows: [&[u8]; 2], places: [u8; HALF]) -> u8x32<S> {
    let (places, back) = (twice(simd, places), windows[0].len() - HALF);
    let in_front = load(simd, windows, 0).swizzle_dyn_within_blocks(places & 0xF);
    let in_back = load(simd, windows, back).swizzle_dyn_within_blocks((places - back as u8) & 0xF);
    places.simd_lt(HALF as u8).select(in_front, in_back)
}

#[inline(always)]
fn load<S: Simd>(simd: S, [first, second]: [&[u8]; 2], start: usize) -> u8x32<S> {
    u8x16::from_slice(simd, &first[start..][..HALF])
        .combine(u8x16::from_slice(simd, &second[start..][..HALF]))
}

#[inline(always)]
fn twice<S: Simd>(simd: S, bytes: [u8; HALF]) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array(simd, bytes))
}

/// The board in the low 16 bits. If it has no die, the lowest bit of `dice` is off the floor.
#[inline(always)]
fn position(fleas: u64, dice: u64) -> Option<Position> {
    let fleas = CellSet::from_low_bits(fleas & 0xFFFF);
    Position::from_tiles(Floor::JUDGE, dice.trailing_zeros() as usize, fleas).ok()
}

#[cfg(test)]
mod tests {
    use test_features::vector_levels;

    use super::*;
    use crate::fleas::Reader;
    use crate::testing::{Trickle, with_each_byte_changed};

    const BOARDS: &str =
        "\n\n...X\nXXXX\n...X\n...D\n\nDX.X\n..X.\nX...\n.X.X\n\nXXXX\n.D..\n....\nX..X";

    /// Six boards in each of the layouts that people's programs write.
    fn texts() -> [String; 6] {
        let (judge, dense) = (BOARDS.repeat(2), BOARDS.repeat(2).replace("\n\n", "\n"));
        let (crlf, trailing) = (judge.replace('\n', "\r\n"), judge.replace('\n', " \r\n"));
        [dense.replace('\n', " "), dense.replace('\n', "\r"), judge, dense, crlf, trailing]
    }

    fn taken(level: Level, text: &[u8], most: u64) -> Vec<Position> {
        let (mut taken, layout) = (Vec::new(), Layout::at_front_of(text));
        let keep = |&board: &Position| {
            taken.push(board);
            true
        };
        let count = layout.map_or(0, |layout| take(level, &layout, text, most, keep));
        assert_eq!(count, taken.len());
        taken
    }

    fn read_by_tokens(text: &[u8]) -> Vec<Position> {
        Reader::new(Trickle(&[b"6", text].concat()), Floor::JUDGE).map_while(Result::ok).collect()
    }

    #[test]
    fn takes_all_but_the_last_board_of_any_regular_layout() {
        for (text, level) in
            texts().iter().flat_map(|text| vector_levels().map(move |level| (text, level)))
        {
            let general = read_by_tokens(text.as_bytes());
            for (most, count) in [(0, 0), (1, 1), (2, 1), (3, 3), (9, 5)] {
                assert_eq!(taken(level, text.as_bytes(), most), general[..count], "{text:?}");
            }
        }
    }

    #[test]
    fn takes_only_what_the_general_reader_would() {
        for text in
            texts().iter().flat_map(|text| with_each_byte_changed(&text[..text.len() / 6 * 4]))
        {
            let general = read_by_tokens(&text);
            for level in vector_levels() {
                assert!(general.starts_with(&taken(level, &text, 6)), "{}", text.escape_ascii());
            }
        }
    }
}
