//! The fast path: a small garden that is laid out as the judge's are.
//!
//! Its rows are evenly spaced, so nothing has to be searched for, and each fits two 16-byte vectors.
//! Anything unusual, every mistake included, is left to the general reader: this path accepts
//! only what that one would.

use grid_core::{Grid, Size};
use roses::Garden;
use wide::u8x16;

use crate::scanner::Lines;

/// Each row is handled as this many bytes, of which those past its end are ignored.
const WINDOW: usize = 32;

/// The rows at the front of `text`, which starts just after the number `side`.
#[inline]
pub(super) fn garden(text: &[u8], side: usize) -> Option<(Garden, Lines)> {
    rows(text, side, b"\n").or_else(|| rows(text, side, b"\r\n"))
}

#[inline(always)]
fn rows(text: &[u8], side: usize, line_end: &[u8]) -> Option<(Garden, Lines)> {
    let text = text.strip_prefix(line_end)?;
    let stride = side + line_end.len();
    if stride > WINDOW || text.len() < side * stride + WINDOW {
        return None;
    }
    let (middle, whole_row) = (side / 2, (1 << side) - 1);
    if text[middle * stride + middle] != b'P' {
        return None;
    }

    let mut roses = Vec::with_capacity(side * side + WINDOW);
    for row in 0..side {
        let window: &[u8; WINDOW] = text[row * stride..].first_chunk()?;
        let plinth = if row == middle { 1 << middle } else { 0 };
        if (lawn_or_roses(window) | plinth) & whole_row != whole_row
            || !window[side..].starts_with(line_end)
        {
            return None;
        }
        // A copy of a fixed length is two vector stores, and one of the row's length is a call.
        roses.extend_from_slice(&window.map(|plot| plot == b'R'));
        roses.truncate((row + 1) * side);
    }

    let garden = Garden::new(Grid::from_values(Size::square(side), roses)?).ok()?;
    Some((garden, Lines { bytes: side * stride, breaks: side, last_len: side }))
}

/// A bit for each byte of `window` that is `.` or `R`.
#[inline(always)]
fn lawn_or_roses(window: &[u8; WINDOW]) -> u32 {
    let halves = window.as_chunks().0;
    let plain = |half: [u8; 16]| {
        let is = |symbol| u8x16::from_array(half).simd_eq(u8x16::splat(symbol));
        (is(b'.') | is(b'R')).to_bitmask()
    };
    plain(halves[0]) | plain(halves[1]) << 16
}

#[cfg(test)]
mod tests {
    use roses::Garden;

    /// The readers' tests show that this path is right; this one, that it is taken.
    #[test]
    fn takes_the_judges_layout_at_every_size_with_either_line_end() {
        for side in (1..=Garden::JUDGE_SIDE).step_by(2) {
            let garden = Garden::from_fn(side, |plot| (plot.row + plot.col) % 3 == 0).unwrap();
            let mut text = b"\n".to_vec();
            crate::roses::write_rows(&mut text, &garden).unwrap();
            let text = String::from_utf8(text).unwrap() + &" ".repeat(super::WINDOW);
            for text in [text.replace('\n', "\r\n"), text] {
                let (read, _) = super::garden(text.as_bytes(), side).expect("the judge's layout");
                assert_eq!(read, garden);
            }
        }
    }
}
