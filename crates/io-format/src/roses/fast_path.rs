//! The fast path: a small garden that is laid out as the judge's are.
//!
//! Its rows are evenly spaced, so nothing has to be searched for, and each fits a 32-byte vector.
//! Anything unusual, every mistake included, is left to the general reader: this path accepts
//! only what that one would.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};
use rules::roses::Garden;

use crate::scanner::Lines;

/// Each row is handled as this many bytes, of which those past its line end are ignored.
const WINDOW: usize = 32;

/// The rows at the front of `text`, which starts just after the number `side`.
#[inline]
pub(super) fn garden(level: Level, text: &[u8], side: usize) -> Option<(Garden, Lines)> {
    let line_end: &[u8] = if text.starts_with(b"\r") { b"\r\n" } else { b"\n" };
    let (text, stride) = (text.strip_prefix(line_end)?, side + line_end.len());
    let mut rows = [0; Garden::JUDGE_SIDE];
    let rows = rows.get_mut(..side)?;
    dispatch!(level, simd => read_rows(simd, text, line_end, rows))?;
    let lines = Lines { bytes: side * stride, breaks: side, last_len: side };
    Some((Garden::from_bit_rows(rows)?, lines))
}

/// Sets a bit of `rows` for each rose, if `text` has a row of plots on each line and one plinth.
#[inline(always)]
fn read_rows<S: Simd>(simd: S, text: &[u8], line_end: &[u8], rows: &mut [u32]) -> Option<()> {
    let (side, middle, stride) = (rows.len(), rows.len() / 2, rows.len() + line_end.len());
    let (plots, line) = ((1 << side) - 1, (1 << stride) - 1);
    let empty_row = empty_row(simd, side, line_end);
    let mut unexpected = 0;
    for (index, row) in rows.iter_mut().enumerate() {
        let bytes = u8x32::from_slice(simd, text.get(index * stride..index * stride + WINDOW)?);
        *row = bytes.simd_eq(b'R').to_bitmask() as u32 & plots;
        let plinth = u32::from(index == middle) << middle;
        unexpected |= !(*row | plinth | bytes.simd_eq(empty_row).to_bitmask() as u32);
    }
    (unexpected & line == 0 && text[middle * stride + middle] == b'P').then_some(())
}

/// A row without roses, and its line end.
#[inline(always)]
fn empty_row<S: Simd>(simd: S, side: usize, line_end: &[u8]) -> u8x32<S> {
    let (columns, side) = (u8x32::from_fn(simd, |col| col as u8), side as u8);
    let end =
        columns.simd_eq(side).select(u8x32::splat(simd, line_end[0]), u8x32::splat(simd, b'\n'));
    columns.simd_lt(side).select(u8x32::splat(simd, b'.'), end)
}

#[cfg(test)]
mod tests {
    use test_features::vector_levels;

    use super::*;
    use crate::roses::{Reader, write_case};
    use crate::testing::{Trickle, with_each_byte_changed};

    /// A garden of this side, and what follows its number with each kind of line end.
    fn written(side: usize) -> (Garden, [String; 2]) {
        let garden = Garden::from_fn(side, |plot| (plot.row + 2 * plot.col) % 5 < 2).unwrap();
        let case = crate::written(|out| write_case(out, &garden));
        let text = case.trim_start_matches(char::is_numeric).to_owned() + &" ".repeat(WINDOW);
        (garden, [text.replace('\n', "\r\n"), text])
    }

    #[test]
    fn takes_the_judges_layout_at_every_size_with_either_line_end() {
        for (expected, texts) in (1..=Garden::JUDGE_SIDE).step_by(2).map(written) {
            for (level, text) in
                vector_levels().flat_map(|level| texts.iter().map(move |text| (level, text)))
            {
                let read = garden(level, text.as_bytes(), expected.side());
                assert_eq!(read.expect("the judge's layout").0, expected);
            }
        }
    }

    #[rstest::rstest]
    #[case(&[1, 3, 9])]
    #[ignore = "slow"]
    #[case(&[15, Garden::JUDGE_SIDE])]
    fn takes_only_what_the_general_reader_would(#[case] sides: &[usize]) {
        for &side in sides {
            for text in written(side).1.iter().flat_map(|text| with_each_byte_changed(text)) {
                let whole = [side.to_string().as_bytes(), &text].concat();
                for (read, _) in vector_levels().filter_map(|level| garden(level, &text, side)) {
                    let general = Reader::new(Trickle(&whole)).next().and_then(Result::ok);
                    assert_eq!(Some(read), general, "{}", text.escape_ascii());
                }
            }
        }
    }
}
