//! Tells which format a text is in, from its start.

mod empty_cells;
mod first_rows;

use std::io::Read;

use rules::fleas::Floor;
use thiserror::Error;

use crate::row::has_letter;
use crate::scanner::decode;
use crate::{Boards, Cause, Diagnostic, Format, Gardens, ReadError, game, line};
use first_rows::FirstRows;

/// What a text is, with all that is needed to read it.
///
/// ```
/// use rules::fleas::Floor;
/// use io_format::{Boards, Gardens, Kind};
///
/// let of = |text: &str| Kind::of(text.as_bytes());
/// assert_eq!(of("1 DXXX XXX."), Ok(Some(Kind::Boards(Boards::on(Floor::new(4, 2)?)))));
/// assert_eq!(of(".R.\n.P.\n..."), Ok(Some(Kind::Gardens(Gardens { is_bare: true }))));
/// assert_eq!(of("c4x4#7"), Ok(Some(Kind::Games)));
/// assert_eq!(of("Hello"), Ok(None));
/// # Ok::<(), rules::fleas::FloorError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Boards of Curious Fleas.
    Boards(Boards),
    /// Gardens of Be Wary of Roses.
    Gardens(Gardens),
    /// IDs, seeds, links or saves of Cube.
    Games,
    /// A proof file.
    Proof,
}

/// A grid that can be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Ambiguous {
    /// It is as much like one puzzle's as the other's, for this reason.
    #[error("this could be a board of fleas or a garden of roses: its first grid has {0}")]
    Puzzle(&'static str),
    /// The start of the text fits both of these floors.
    #[error("the floor could be {0} or {1}")]
    Height(Floor, Floor),
    /// Each board is one line of tiles, as on the first floor, or has lost the row ends of the second.
    #[error("the floor could be {0}, or {1} if each board were written in rows of {width}", width = .1.size().width)]
    OneRow(Floor, Floor),
    /// This line of text may be a damaged row. Without it, the boards are on this floor.
    #[error("line {0} could be a row with words beside it; if it is not, the floor is {1}")]
    PartOfARow(usize, Floor),
    /// A spreadsheet has empty cells, on this line among others, that could be part of the grid.
    #[error("line {0} has empty cells, which could be part of the grid or only margin")]
    EmptyCells(usize),
}

impl Kind {
    /// How much of a text [`of`](Self::of) looks at.
    pub const HEAD_BYTES: usize = 32 << 10;

    /// The kind of `text`, if it has one. The text may still be damaged: its reader says where.
    ///
    /// `text` is all of the input, or at least its first [`HEAD_BYTES`](Self::HEAD_BYTES).
    pub fn of(text: &[u8]) -> Result<Option<Self>, Ambiguous> {
        Self::on_floor(text, None)
    }

    /// The same, where any boards are known to be on this `floor`.
    pub fn on_floor(text: &[u8], floor: Option<Floor>) -> Result<Option<Self>, Ambiguous> {
        let (head, is_whole) = (decoded_head(text), text.len() < Self::HEAD_BYTES);
        let lines = lines(&head);
        if let Some(rows) = FirstRows::of(&lines, is_whole).filter(|rows| !rows.cells.is_empty()) {
            let (is_bare, is_fleas) = (rows.is_bare, are_boards(&rows.cells)?);
            let boards = |floor| Self::Boards(Boards { floor, is_bare });
            let kind = match floor {
                Some(floor) if is_fleas => boards(floor),
                _ if is_fleas => empty_cells::check_boards(&rows, &lines, is_whole)
                    .and_then(|()| rows.floor())
                    .map(boards)?,
                _ if is_bare => empty_cells::check_gardens(&lines)
                    .map(|()| Self::Gardens(Gardens { is_bare }))?,
                _ => Self::Gardens(Gardens::JUDGE),
            };
            return Ok(Some(kind));
        }
        let is_json = head.trim_start().starts_with(['{', '[']);
        Ok(match line::words(&head).next() {
            _ if is_json && head.contains("\"case\"") && !head.contains("\"status\"") => {
                Some(Self::Proof)
            }
            _ if game::is_in(&head) => Some(Self::Games),
            // Either puzzle writes "no cases" so, and answers with nothing.
            Some("0") => Some(Self::Gardens(Gardens::JUDGE)),
            _ => None,
        })
    }

    /// The error in `head` that puts in doubt the size of the boards before it, if there is one.
    ///
    /// Where the size was [worked out](Self::of), those boards should get no answer.
    pub fn doubt(self, head: &[u8]) -> Option<Diagnostic> {
        let Self::Boards(boards) = self else { return None };
        // Past a part of a text, the reader fails as a broken pipe would make it, and so blames no line.
        let rest = Rest { has_ended: head.len() < Self::HEAD_BYTES };
        let mut reader = boards.reader(head[..head.len().min(Self::HEAD_BYTES)].chain(rest));
        let ReadError::Invalid(mut error) = reader.find_map(Result::err)? else { return None };
        error.detail = (boards.floor != Floor::JUDGE)
            .then(|| format!("the floor is taken to be {}", boards.floor));
        let rows = FirstRows::of(&lines(&decoded_head(head)), head.len() < Self::HEAD_BYTES);
        let is_settled =
            boards.floor == Floor::JUDGE && rows.is_some_and(|it| it.show_the_judges_floor());
        (!is_settled || matches!(error.cause, Cause::TooManyRows { .. } | Cause::ExtraRow))
            .then_some(*error)
    }
}

fn decoded_head(text: &[u8]) -> String {
    let mut head = Vec::new();
    decode(&text[..text.len().min(Kind::HEAD_BYTES)])
        .read_to_end(&mut head)
        .expect("a slice can be read");
    String::from_utf8_lossy(&head).into_owned()
}

/// LF, CR and CRLF each end a line.
fn lines(text: &str) -> Vec<&str> {
    text.lines().flat_map(|line| line.split('\r')).collect()
}

/// What follows the head of a text: nothing, or more that cannot be read here.
struct Rest {
    has_ended: bool,
}

impl Read for Rest {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        if self.has_ended { Ok(0) } else { Err(std::io::ErrorKind::WouldBlock.into()) }
    }
}

/// Whether `cells` are those of boards, and not of a garden.
fn are_boards(cells: &[u8]) -> Result<bool, Ambiguous> {
    match [b'D', b'P', b'X', b'R'].map(|letter| has_letter(cells, letter)) {
        [true, true, ..] => Err(Ambiguous::Puzzle("both a die `D` and a plinth `P`")),
        [true, false, ..] | [false, false, true, false] => Ok(true),
        [false, true, ..] | [false, false, false, true] => Ok(false),
        // The top of a large garden may be all lawn, and no board is this long.
        _ if cells.len() > Floor::MAX_TILES => Ok(false),
        _ => Err(Ambiguous::Puzzle("neither a die `D` nor a plinth `P`")),
    }
}
