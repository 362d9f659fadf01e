//! The fast path: 4x4 boards that are laid out as the judge's are.
//!
//! The tiles of two boards fill one 32-byte vector, so a comparison with `X` yields both sets of
//! fleas, without a loop or a branch on the contents. Anything unusual, every mistake included, is
//! left to the general reader: this path accepts only what that one would.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};
use fleas::{Floor, Position};
use grid_core::CellSet;

use crate::scanner::Lines;

const SIDE: usize = 4;
/// A board's rows and the blank line before them.
const LINES: usize = SIDE + 1;

/// The bytes of a vector that hold one board: one for each tile.
const HALF: usize = SIDE * SIDE;

/// Offers `accept` up to `most` boards from `text`, which starts just after the previous token.
///
/// Returns how many it took, if any, and the text that they fill.
#[inline]
pub(super) fn boards(
    level: Level,
    text: &[u8],
    most: u64,
    accept: impl FnMut(&Position) -> bool,
) -> Option<(u64, Lines)> {
    let (taken, layout) = match text {
        [b'\n', b'\n', ..] => (dispatch!(level, simd => LF.take(simd, text, most, accept)), &LF),
        [b'\r', b'\n', b'\r', ..] => {
            (dispatch!(level, simd => CRLF.take(simd, text, most, accept)), &CRLF)
        }
        _ => return None,
    };
    let lines = Lines { bytes: taken * layout.stride, breaks: taken * LINES, last_len: SIDE };
    (taken > 0).then_some((taken as u64, lines))
}

const LF: Layout = Layout::of(b"\n\n....\n....\n....\n....\n\n");
const CRLF: Layout = Layout::of(b"\r\n\r\n....\r\n....\r\n....\r\n....\r\n\r\n");

/// Where everything is in the *window* of a board: from the line end before its blank line to the
/// blank line after it, which shows that it has no more rows.
struct Layout {
    window: usize,
    /// The bytes from the start of one window to the start of the next.
    stride: usize,
    tile_places: [u8; HALF],
    /// The places of the other bytes, and what they hold. The first is repeated to fill a vector.
    line_end_places: [u8; HALF],
    line_ends: [u8; HALF],
}

impl Layout {
    /// From the window of an empty floor.
    const fn of(window: &[u8]) -> Self {
        let line_end = (window.len() - HALF) / (LINES + 2);
        let mut layout = Self {
            window: window.len(),
            stride: window.len() - 2 * line_end,
            tile_places: [0; HALF],
            line_end_places: [0; HALF],
            line_ends: [window[0]; HALF],
        };
        let (mut place, mut tiles) = (0, 0);
        while place < window.len() {
            if window[place] == b'.' {
                layout.tile_places[tiles] = place as u8;
                tiles += 1;
            } else {
                layout.line_end_places[place - tiles] = place as u8;
                layout.line_ends[place - tiles] = window[place];
            }
            place += 1;
        }
        layout
    }

    #[inline(always)]
    fn take<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        most: u64,
        mut accept: impl FnMut(&Position) -> bool,
    ) -> usize {
        let most = most.try_into().unwrap_or(usize::MAX);
        let (mut rest, mut taken) = (text, 0);
        while taken + 1 < most
            && let Some(both) = rest.get(..self.stride + self.window)
            && let Some([first, second]) = self.pair(simd, [both, &both[self.stride..]])
        {
            if !accept(&first) {
                return taken;
            }
            if !accept(&second) {
                return taken + 1;
            }
            (rest, taken) = (&rest[2 * self.stride..], taken + 2);
        }
        // A board with no partner is paired with itself.
        if taken < most
            && rest.len() >= self.window
            && let Some([last, _]) = self.pair(simd, [rest, rest])
        {
            taken += usize::from(accept(&last));
        }
        taken
    }

    /// The boards of two windows, if both are legal and laid out as expected.
    #[inline(always)]
    fn pair<S: Simd>(&self, simd: S, windows: [&[u8]; 2]) -> Option<[Position; 2]> {
        let tiles = self.gather(simd, windows, self.tile_places);
        let line_ends = self.gather(simd, windows, self.line_end_places);
        let (fleas, dice) = (tiles.simd_eq(b'X'), tiles.simd_eq(b'D'));
        let is_expected =
            (fleas | dice | tiles.simd_eq(b'.')) & line_ends.simd_eq(twice(simd, self.line_ends));
        let (fleas, dice) = (fleas.to_bitmask(), dice.to_bitmask());
        // `position` finds a die on each board, so two in all is one each.
        if is_expected.any_false() || dice.count_ones() != 2 {
            return None;
        }
        Some([position(fleas, dice)?, position(fleas >> HALF, dice >> HALF)?])
    }

    /// The bytes at `places` of each window. Its first 16 bytes and its last 16 hold them all.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, windows: [&[u8]; 2], places: [u8; HALF]) -> u8x32<S> {
        let (places, back) = (twice(simd, places), self.window - HALF);
        let in_front = load(simd, windows, 0).swizzle_dyn_within_blocks(places & 0xF);
        let in_back =
            load(simd, windows, back).swizzle_dyn_within_blocks((places - back as u8) & 0xF);
        places.simd_lt(HALF as u8).select(in_front, in_back)
    }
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
    use super::*;
    use crate::fleas::Reader;
    use crate::testing::{Trickle, levels, with_each_byte_changed};

    const BOARDS: &str =
        "\n\n...X\nXXXX\n...X\n...D\n\nDX.X\n..X.\nX...\n.X.X\n\nXXXX\n.D..\n....\nX..X\n\n";

    fn taken(level: Level, text: &[u8], most: u64) -> Vec<Position> {
        let mut taken = Vec::new();
        boards(level, text, most, |&board| {
            taken.push(board);
            true
        });
        taken
    }

    fn read_by_tokens(text: &[u8]) -> Vec<Position> {
        Reader::new(Trickle(&[b"3", text].concat()), Floor::JUDGE).map_while(Result::ok).collect()
    }

    #[test]
    fn takes_the_judges_layout_with_either_line_end() {
        for (level, line_end) in levels().flat_map(|level| [(level, "\n"), (level, "\r\n")]) {
            let text = BOARDS.replace('\n', line_end).into_bytes();
            for most in 0..=3 {
                assert_eq!(taken(level, &text, most as u64), read_by_tokens(&text)[..most]);
            }
            let (count, lines) = boards(level, &text, 9, |_| true).expect("the judge's layout");
            assert_eq!((count, lines.breaks), (3, 15));
            assert_eq!(text[lines.bytes..], *line_end.repeat(2).as_bytes());
        }
    }

    #[test]
    fn takes_only_what_the_general_reader_would() {
        for line_end in ["\n", "\r\n"] {
            for text in with_each_byte_changed(&BOARDS.replace('\n', line_end)) {
                let general = read_by_tokens(&text);
                for level in levels() {
                    assert!(
                        general.starts_with(&taken(level, &text, 3)),
                        "{}",
                        text.escape_ascii()
                    );
                }
            }
        }
    }
}
