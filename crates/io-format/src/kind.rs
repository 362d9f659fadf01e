//! Tells which format a text is in, from its start.

use std::io::{self, Read};

use grid_core::Size;
use rules::fleas::{Floor, Position};
use thiserror::Error;

use crate::fleas::{dice_and_fleas, is_board};
use crate::leftover::resembles_a_row_of_tiles;
use crate::row::{self, has_letter, is_cells};
use crate::scanner::{Scanner, decode};
use crate::token::{is_number, is_separator};
use crate::{Boards, Cause, Gardens, game, title};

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

/// A grid that is as much like one puzzle's as the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("this could be a board of fleas or a garden of roses: its first grid has {0}")]
pub struct Ambiguous(&'static str);

impl Kind {
    /// How much of a text [`of`](Self::of) looks at.
    pub const HEAD_BYTES: usize = 32 << 10;

    /// The kind of `text`, if it has one. The text may still be damaged: its reader says where.
    ///
    /// `text` is all of the input, or at least its first [`HEAD_BYTES`](Self::HEAD_BYTES).
    pub fn of(text: &[u8]) -> Result<Option<Self>, Ambiguous> {
        let is_whole = text.len() < Self::HEAD_BYTES;
        let mut head = Vec::new();
        let bytes = &text[..text.len().min(Self::HEAD_BYTES)];
        decode(bytes).read_to_end(&mut head).expect("a slice can be read");
        if let Some(grid) = FirstRows::of(&head, is_whole).expect("a slice can be read") {
            return grid.kind().map(Some);
        }
        let head = String::from_utf8_lossy(&head);
        let is_json = head.trim_start().starts_with(['{', '[']);
        Ok(match head.split(is_separator).find(|word| !word.is_empty()) {
            _ if is_json && head.contains("\"case\"") && !head.contains("\"status\"") => {
                Some(Self::Proof)
            }
            _ if game::is_in(&head) => Some(Self::Games),
            // Either puzzle writes "no cases" so, and answers with nothing.
            Some("0") => Some(Self::Gardens(Gardens::JUDGE)),
            _ => None,
        })
    }
}

/// The rows from the first up to the next number: a garden, or many boards.
struct FirstRows {
    /// The number before them, unless the grid is bare.
    number: Option<usize>,
    width: usize,
    cells: Vec<u8>,
    /// The cells before the first blank line among them.
    paragraph: Option<usize>,
    /// Whether they are known to end there.
    is_whole: bool,
}

impl FirstRows {
    /// More cells than this would show nothing new, and would slow a short run.
    const MOST_CELLS: usize = 4 * Floor::MAX_TILES;

    fn of(head: &[u8], is_whole: bool) -> io::Result<Option<Self>> {
        let mut scanner = Scanner::new(head);
        if title::skip(&mut scanner, Cause::NotASide).is_err() {
            return Ok(None);
        }
        let digits = scanner.token()?.filter(|token| is_number(token));
        let number = digits.map(|digits| String::from_utf8_lossy(digits).parse().unwrap_or(0));
        if number.is_some() {
            scanner.token()?;
        }
        let starts_its_line = scanner.gap().line_breaks > 0;
        // Single cells that share a line with the number could be rows of any length. The judge's
        // floor makes the reader say so.
        let width = match row::width(&mut scanner)? {
            1 if !starts_its_line => Floor::JUDGE.size().width,
            width => width,
        };
        let mut rows = Self { number, width, cells: Vec::new(), paragraph: None, is_whole };
        let mut other_bytes = 0;
        while scanner.token()?.is_some_and(|token| !is_number(token)) {
            if scanner.gap().line_breaks > 1 && !rows.cells.is_empty() {
                rows.paragraph.get_or_insert(rows.cells.len());
            }
            let word = scanner.selected();
            let cells = word.iter().filter(|&&byte| is_cells(&[byte])).count();
            // A row with a typo is still a row, but a remark is not.
            let may_be_a_row = || resembles_a_row_of_tiles(word) || !rows.have_every_flea();
            if cells < word.len() && !(word.len() == width && may_be_a_row()) {
                break;
            }
            other_bytes += word.len() - cells;
            rows.cells.extend_from_slice(word);
            if rows.cells.len() >= Self::MOST_CELLS {
                rows.is_whole = false;
                break;
            }
        }
        Ok((rows.cells.len() > 2 * other_bytes).then_some(rows))
    }

    /// Whether they could end here, as far as their dice and fleas show.
    fn have_every_flea(&self) -> bool {
        let [dice, fleas] = dice_and_fleas(&self.cells);
        dice > 0 && fleas == dice * Position::FLEAS
    }

    fn kind(&self) -> Result<Kind, Ambiguous> {
        let has = |letter| has_letter(&self.cells, letter);
        let is_bare = self.number.is_none();
        let is_fleas = match [has(b'D'), has(b'P'), has(b'X'), has(b'R')] {
            [true, true, ..] => return Err(Ambiguous("both a die `D` and a plinth `P`")),
            [true, false, ..] | [false, false, true, false] => true,
            [false, true, ..] | [false, false, false, true] => false,
            // The top of a large garden may be all lawn, and no board is this long.
            _ if self.cells.len() > Floor::MAX_TILES => false,
            _ => return Err(Ambiguous("neither a die `D` nor a plinth `P`")),
        };
        Ok(match is_fleas {
            true => Kind::Boards(Boards { floor: self.floor(), is_bare }),
            false => Kind::Gardens(Gardens { is_bare }),
        })
    }

    /// The floor on which all the rows are boards. If there is none, a likely one, on which the
    /// reader will find what is wrong.
    fn floor(&self) -> Floor {
        let floor_of = |cells: usize| Floor::new(self.width, cells.div_ceil(self.width)).ok();
        let mut floors = (1..).map_while(|height| Floor::new(self.width, height).ok());
        let fitting = floors.find(|floor| self.are_boards(floor.size()));
        let first_board = self.paragraph.filter(|&cells| is_board(&self.cells[..cells]));
        let first_rows = self.paragraph.or((self.number <= Some(1)).then_some(self.cells.len()));
        // A blank line after a whole board ends it, but the judge's floor may have one anywhere.
        let likeliest_first = [
            fitting.filter(|&floor| floor == Floor::JUDGE),
            first_board.and_then(floor_of),
            fitting,
            first_rows.and_then(floor_of),
        ];
        likeliest_first.into_iter().flatten().next().unwrap_or(Floor::JUDGE)
    }

    fn are_boards(&self, size: Size) -> bool {
        let mut boards = self.cells.chunks_exact(size.area());
        boards.len() > 0
            && (boards.remainder().is_empty() || !self.is_whole)
            && boards.all(is_board)
    }
}
