//! The rows at the start of a text, and the floor that they fit.

use rules::fleas::Floor;

use super::Ambiguous;
use crate::fleas::is_board;
use crate::line::{self, Line, words};
use crate::row::{has_letter, is_cells};
use crate::token::is_number;

/// The rows of the first garden, or of all the boards.
#[derive(Default)]
pub(super) struct FirstRows {
    /// Whether no number comes before them.
    pub(super) is_bare: bool,
    pub(super) cells: Vec<u8>,
    width: usize,
    /// The number of a line of text among them that has half of a row, and so may be a damaged one.
    part_of_a_row: Option<usize>,
    /// The cells before the first blank line among them.
    pub(super) paragraph: Option<usize>,
    /// Whether they are known to end there.
    is_whole: bool,
}

impl FirstRows {
    pub(super) fn of(lines: &[impl AsRef<str>], is_whole: bool) -> Option<Self> {
        let lines = || lines.iter().map(AsRef::as_ref);
        let is_title = |line: &str| matches!(Line::of(line, 0), Line::Blank | Line::Text);
        let first = lines().position(|line| !is_title(line))?;
        let is_bare = Line::of(lines().nth(first)?, 0) == Line::Row;
        let width = lines().skip(first).find_map(width_of)?;

        let mut rows = Self { is_bare, width, is_whole, ..Self::default() };
        for (index, text) in lines().enumerate().skip(if is_bare { 0 } else { first }) {
            // A long input has thousands of plain rows here, and a short run should not wait for them.
            if text.len() == width && is_cells(text.as_bytes()) {
                rows.cells.extend(text.as_bytes());
                continue;
            }
            match Line::of(text, width) {
                Line::Blank if !rows.cells.is_empty() => {
                    _ = rows.paragraph.get_or_insert(rows.cells.len())
                }
                Line::Text if line::loose_tiles(text, width).len() >= width.div_ceil(2).max(2) => {
                    rows.part_of_a_row.get_or_insert(index + 1);
                }
                Line::Blank | Line::Text => {}
                Line::Number if index > first && !has_letter(&rows.cells, b'D') => {
                    return Some(Self { is_whole: true, ..rows });
                }
                Line::Number | Line::Row => rows.add(text),
            }
        }
        Some(rows)
    }

    /// Adds the rows of a line. Words beside them are left for the reader to refuse.
    fn add(&mut self, line: &str) {
        let (is_plain, before) = (width_of(line).is_some(), self.cells.len());
        let rows =
            words(line).filter(|it| line::is_row(it) && (is_plain || it.len() == self.width));
        rows.for_each(|row| self.cells.extend(row.as_bytes()));
        if self.cells.len() == before {
            self.cells.extend(line::loose_tiles(line, self.width).iter().take(self.width));
        }
    }

    /// Each floor of their width, with the number of boards that the rows start with on it.
    fn floors(&self) -> impl Iterator<Item = (Floor, usize)> {
        (1..).map_while(|height| Floor::new(self.width, height).ok()).map(|floor| {
            let boards = self.cells.chunks_exact(floor.size().area());
            (floor, boards.take_while(|tiles| is_board(tiles)).count())
        })
    }

    /// The floors on which all the rows are boards. Only a text that goes on can have several.
    pub(super) fn fitting(&self) -> impl Iterator<Item = Floor> {
        let fits = |&(floor, boards): &(Floor, usize)| {
            let left_over = self.cells.len() - boards * floor.size().area();
            boards > 0 && left_over < if self.is_whole { 1 } else { floor.size().area() }
        };
        self.floors().filter(fits).map(|(floor, _)| floor)
    }

    /// Whether they are all 4x4 boards, or start with one that a blank line ends.
    pub(super) fn show_the_judges_floor(&self) -> bool {
        self.paragraph == Some(Floor::JUDGE.size().area())
            || self.fitting().any(|it| it == Floor::JUDGE)
    }

    /// The floor that they fit. If none does, a likely one, on which the reader will find what is wrong.
    pub(super) fn floor(&self) -> Result<Floor, Ambiguous> {
        let floor_of = |cells: usize| Floor::new(self.width, cells.div_ceil(self.width)).ok();
        let first_board = self.paragraph.filter(|&cells| is_board(&self.cells[..cells]));
        let fitting = Vec::from_iter(self.fitting());
        // A blank line after a whole board ends it, but the judge's floor may have one anywhere.
        let floor = match (&fitting[..], first_board.and_then(floor_of)) {
            _ if fitting.contains(&Floor::JUDGE) => Floor::JUDGE,
            (_, Some(floor)) | (&[floor], None) => floor,
            (&[one, other, ..], None) => return Err(Ambiguous::Height(one, other)),
            ([], None) => {
                let floors = self.floors().filter(|&(_, boards)| boards > 1);
                let longest_run = floors.max_by_key(|&(_, boards)| boards).map(|(floor, _)| floor);
                let first_rows = floor_of(self.paragraph.unwrap_or(self.cells.len()));
                return Ok(longest_run.or(first_rows).unwrap_or(Floor::JUDGE));
            }
        };
        match (self.part_of_a_row.filter(|_| floor != Floor::JUDGE), folded(floor)) {
            (Some(line), _) => Err(Ambiguous::PartOfARow(line, floor)),
            (_, Some(folded)) => Err(Ambiguous::OneRow(floor, folded)),
            (None, None) => Ok(floor),
        }
    }
}

/// The cells in a row of `line`, if it has only rows and numbers.
fn width_of(line: &str) -> Option<usize> {
    let mut rows = words(line).filter(|word| !is_number(word.as_bytes()));
    let first = rows.next().filter(|first| line::is_row(first) && rows.all(line::is_row))?;
    Some(match first.chars().count() {
        // Single cells beside a number could be rows of any length. The judge's floor makes the reader say so.
        1 if !words(line).next().is_some_and(|word| is_cells(word.as_bytes())) => {
            Floor::JUDGE.size().width
        }
        1 => words(line).map(|word| word.chars().count()).sum(),
        cells => cells,
    })
}

/// The squarest floor whose rows could have been run together into `floor`, if that is a single line.
fn folded(floor: Floor) -> Option<Floor> {
    let (size, tiles) = (floor.size(), floor.size().area());
    let height = (2..=tiles.isqrt()).rfind(|&height| tiles.is_multiple_of(height))?;
    Floor::new(tiles / height, height).ok().filter(|_| size.width.min(size.height) == 1)
}
