//! A row whose cells are set apart, as in `. X . D` or a spreadsheet's `.,X,.,D`.

use crate::Cause;
use crate::token::{MAX_LINE_BYTES, TokenError, characters, is_field_separator, is_separator};

/// Gives the cells of `line` to `parse`, and moves its error to the cells' places in the line.
///
/// Every cell must be set apart from the next, and no field between two cells may be empty.
/// Otherwise a separator could be standing for a cell, and the row would be misread.
#[cold]
pub(super) fn parse_line(
    line: &[u8],
    width: usize,
    parse: impl FnOnce(&[u8]) -> Result<(), TokenError>,
) -> Result<(), TokenError> {
    if line.len() >= MAX_LINE_BYTES {
        return Err(Cause::EndlessRow { expected: width }.into());
    }
    // For each byte of a cell, its place in the line.
    let mut places: Vec<usize> = Vec::with_capacity(width);
    let mut unseparated = None;
    for (span, _) in characters(line).filter(|&(_, character)| !is_separator(character)) {
        if let Some(previous) = places.last() {
            let gap = previous + 1..span.start;
            if line[gap.clone()].iter().filter(|&&byte| is_field_separator(byte.into())).count() > 1
            {
                return Err(TokenError { span: gap, cause: Cause::EmptyField });
            }
            if gap.is_empty() {
                unseparated.get_or_insert(span.clone());
            }
        }
        places.extend(span);
    }

    let cells: Vec<_> = places.iter().map(|&place| line[place]).collect();
    parse(&cells).map_err(|TokenError { span, cause }| {
        let last = span.end.min(places.len()) - 1;
        TokenError { span: places[span.start]..places[last] + 1, cause }
    })?;
    unseparated.map_or(Ok(()), |span| Err(TokenError { span, cause: Cause::UnseparatedCell }))
}
