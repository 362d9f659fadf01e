//! What follows the end of a judge's input: a remark, or cases that the judge would drop.

use std::io::{self, Read};

use crate::row::{has_letter, is_cells};
use crate::scanner::Scanner;
use crate::token::{TokenError, characters};
use crate::{Cause, Diagnostic, ReadError, look_alike};

/// Counting stops after this much text, so that an endless input is not read for ever.
const MOST_BYTES: usize = 64 << 20;

/// Where a judge stops reading.
#[derive(Clone, Copy)]
pub(crate) enum End {
    /// After this many boards, as declared.
    LastBoard(u64),
    ClosingZero,
}

/// Reads the rest of the input. Cases and rows in it are an error, and other text is returned.
pub(crate) fn check(
    scanner: &mut Scanner<impl Read>,
    end: End,
) -> Result<Option<Diagnostic>, ReadError> {
    let Some(first) = scanner.token()? else { return Ok(None) };
    let is_row = resembles_a_row_of_tiles(first);
    let cause = match end {
        End::LastBoard(declared) => Cause::AfterLastBoard(declared),
        End::ClosingZero => Cause::AfterClosingZero,
    };
    let remark = scanner.diagnose(None, TokenError::whole(cause));
    scanner.put_back();
    let cause = match (end, count_cases(scanner)?) {
        (End::LastBoard(declared), cases @ 1..) => Cause::BoardsLeft { declared, cases },
        (End::ClosingZero, cases @ 1..) => Cause::GardensLeft(cases),
        (End::LastBoard(_), 0) if is_row => Cause::ExtraRow,
        (_, 0) => return Ok(Some(remark)),
    };
    Err(Diagnostic { cause, ..remark }.into())
}

/// Whether most of `word` is tiles. A row that is mistyped or cut short would still change the floor.
pub(crate) fn resembles_a_row_of_tiles(word: &[u8]) -> bool {
    let is_tile = |it: char| ".Xx".contains(it) || look_alike(it).is_some();
    let tiles = characters(word).filter(|&(_, character)| is_tile(character)).count();
    2 * tiles > characters(word).count()
}

/// Whether `rest`, which has arrived after the last board, starts with one more row of that board.
pub(crate) fn starts_with_a_row(rest: &[u8]) -> bool {
    let first = rest.trim_ascii_start().split_inclusive(u8::is_ascii_whitespace).next();
    let whole = first.filter(|word| word.last().is_some_and(u8::is_ascii_whitespace));
    whole.is_some_and(|word| resembles_a_row_of_tiles(word.trim_ascii_end()))
        && count_cases(&mut Scanner::new(rest)).is_ok_and(|cases| cases == 0)
}

/// Counts the cases of either puzzle by their dice and plinths, so a damaged one counts too.
fn count_cases(scanner: &mut Scanner<impl Read>) -> io::Result<u64> {
    let (mut cases, mut bytes) = (0, 0);
    let mut run = Run::default();
    while bytes < MOST_BYTES
        && let Some(word) = scanner.token()?
    {
        bytes += word.len() + 1;
        // A long row is known even with a typo in it.
        let strays = word.iter().filter(|&&byte| !is_cells(&[byte])).count();
        if 5 * strays <= word.len() {
            run.add(word);
        } else {
            cases += run.cases();
            run = Run { follows_a_one: word == b"1", ..Run::default() };
        }
    }
    Ok(cases + run.cases())
}

/// Consecutive words that are all cells.
#[derive(Default)]
struct Run {
    follows_a_one: bool,
    cells: usize,
    dice_and_plinths: u64,
}

impl Run {
    fn add(&mut self, word: &[u8]) {
        self.cells += word.len();
        self.dice_and_plinths += u64::from(has_letter(word, b'D') || has_letter(word, b'P'));
    }

    /// A garden of side 1 is its plinth alone. Any other so short a run is a word, as in "Problem D".
    fn cases(&self) -> u64 {
        if self.cells >= 3 || self.follows_a_one { self.dice_and_plinths } else { 0 }
    }
}
