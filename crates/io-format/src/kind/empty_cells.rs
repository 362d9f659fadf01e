//! The empty cells of a spreadsheet, which may be part of the grid or only its margin.

use rules::fleas::Floor;

use super::Ambiguous;
use super::first_rows::FirstRows;
use crate::line::words;
use crate::row::{is_cells, is_letter};

/// Fails if the `rows` that were found in `lines` would be other boards with a `.` in each empty cell.
///
/// A sheet that has no `.` at all is taken to mean its empty cells. One that has may also have margins,
/// and one empty row under its title or number, as the judge's format has before each board.
pub(super) fn check_boards(
    rows: &FirstRows,
    lines: &[&str],
    is_whole: bool,
) -> Result<(), Ambiguous> {
    let size = |rows: &FirstRows| rows.fitting().next().map(Floor::size);
    let is_split = rows.paragraph.is_some_and(|cells| cells < Floor::JUDGE.size().area());
    if size(rows) == Some(Floor::JUDGE.size()) && !is_split {
        return Ok(());
    }
    let Some(first) = lines.iter().position(|line| filled(line).is_some()) else { return Ok(()) };
    let is_under_a_heading = first > 0 && FirstRows::of(&lines[..=first], true).is_none();
    let lines = Vec::from_iter(lines.iter().map(|&line| filled(line).unwrap_or(line.to_owned())));
    let is_in_doubt = match (size(rows), FirstRows::of(&lines, is_whole).as_ref().and_then(size)) {
        _ if !rows.cells.contains(&b'.') => true,
        (Some(without), Some(with)) => {
            with == Floor::JUDGE.size()
                || with.height > without.height + usize::from(is_under_a_heading)
        }
        (None, with) => with.is_some(),
        (Some(_), None) => false,
    };
    if is_in_doubt { Err(Ambiguous::EmptyCells(first + 1)) } else { Ok(()) }
}

/// Fails if a row that has empty cells has the plinth in its middle, counting those cells.
///
/// Any other garden with empty cells in its grid has rows of several lengths, which the reader refuses.
pub(super) fn check_gardens(lines: &[&str]) -> Result<(), Ambiguous> {
    let is_centred =
        |row: String| row.len() % 2 == 1 && is_letter(row.as_bytes()[row.len() / 2], b'P');
    let centre = lines.iter().position(|line| filled(line).is_some_and(is_centred));
    centre.map_or(Ok(()), |index| Err(Ambiguous::EmptyCells(index + 1)))
}

/// The row that `line` is with a `.` in each empty field, if it has any and no field holds more than a cell.
fn filled(line: &str) -> Option<String> {
    let fields =
        Vec::from_iter(line.split([',', ';', '\t']).map(|field| String::from_iter(words(field))));
    let are_cells =
        fields.len() > 1 && fields.iter().all(|it| it.len() <= 1 && is_cells(it.as_bytes()));
    let cells = fields.iter().map(|field| if field.is_empty() { "." } else { field });
    (are_cells && fields.contains(&String::new())).then(|| cells.collect())
}
