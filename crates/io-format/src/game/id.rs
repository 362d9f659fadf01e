//! Game IDs, `PARAMS:BLUE,START`, and seed IDs, `PARAMS#SEED`.
//!
//! `PARAMS` is the solid's letter and the board's size, as in `c4x4`. `BLUE` has a bit for each
//! cell, starting from the top bit of its first hexadecimal digit. `START` is a cell's number.

use grid_core::CellSet;
use solids::BoardError;

use super::history::Deal;
use super::rules::{Board, name_with_article, split_solid};
use super::{CubeError, Game, link, seed};
use crate::fleas::{SizeError, is_times};

/// The seeds that the game makes up have this many digits.
const SEED_DIGITS: usize = 15;

/// Which games a reader takes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Scope {
    #[default]
    All,
    /// Those of the [`cube`](crate::cube) module: no other solid, no capital `C`, and no seed.
    CubeOnly,
}

/// Reads a game ID, a seed ID, or a link that holds either.
///
/// Whitespace around the text is ignored, but a bare seed that is not a number keeps the spaces at
/// its end.
///
/// ```
/// use io_format::game::{CubeError, parse_id};
///
/// assert_eq!(parse_id("sgtpuzzles:cube:c4:08da,00")?.id(), "c4x4:08DA,0");
/// assert_eq!(parse_id("o2x2#12345")?.id(), "o2x2:13018B,14");
/// assert_eq!(parse_id("o2x2"), Err(CubeError::NoBoard));
/// # Ok::<(), CubeError>(())
/// ```
pub fn parse_id(text: &str) -> Result<Game, CubeError> {
    parse_id_in(Scope::All, text)
}

pub(crate) fn parse_id_in(scope: Scope, text: &str) -> Result<Game, CubeError> {
    let deal = match bare_seed(text) {
        Some((params, seed)) => seeded(scope, params.trim_start(), without_stray_whitespace(seed)),
        None => decoded(scope, &link::id_in(text.trim())?),
    };
    deal.map(Game::new)
}

/// The parameters and the seed, if `text` is a seed ID outside any link.
pub(super) fn bare_seed(text: &str) -> Option<(&str, &str)> {
    split_seed(text).filter(|_| !link::is_link(text.trim()))
}

/// Whichever of `#` and `:` comes first decides the kind of an ID.
fn split_seed(id: &str) -> Option<(&str, &str)> {
    id.split_once('#').filter(|(params, _)| !params.contains(':'))
}

/// Spaces may be part of a seed. After a number, they were far more likely copied along with it.
fn without_stray_whitespace(seed: &str) -> &str {
    match split_digits(seed) {
        (digits, rest) if !digits.is_empty() && rest.trim().is_empty() => digits,
        _ => seed.trim_end_matches(['\r', '\n']),
    }
}

/// Reads an ID of either kind, once it has been taken out of any link.
fn decoded(scope: Scope, id: &str) -> Result<Deal, CubeError> {
    if let Some((params, seed)) = split_seed(id) {
        return seeded(scope, params, seed);
    }
    match id.split_once(':') {
        Some((params, description)) => described(board(scope, params)?, description),
        None if id.split_once(',').is_some_and(|(blue, _)| is_hexadecimal(blue)) => {
            Err(CubeError::NoSize)
        }
        None => board(scope, id).and(Err(CubeError::NoBoard)),
    }
}

fn seeded(scope: Scope, params: &str, seed: &str) -> Result<Deal, CubeError> {
    // As in the game, letters after the size are ignored. A digit among them could be part of a
    // mistyped size, so that is refused.
    let size = params.trim_end_matches(|c: char| c.is_ascii_alphabetic() && !is_times(c));
    let board = board(scope, size)?;
    if scope == Scope::CubeOnly {
        return Err(CubeError::Seed);
    }
    // Any text is a seed, so a full stop or a remark after one of the game's would deal another board.
    let (digits, rest) = split_digits(seed);
    if digits.len() == SEED_DIGITS && !rest.starts_with(char::is_alphanumeric) {
        expect_end(rest, CubeError::AfterStart)?;
    }
    seed::deal(board, seed)
}

/// Reads `PARAMS`. Without a letter the solid is the cube, and without an `x` the second number
/// is the first. On triangles, a number that is missing beside the `x` is 0.
///
/// The game ignores whatever follows the size, and so takes `c3X4` for a 3x3 board. Here that is
/// read as it is meant, and other text after the size is refused.
pub(super) fn board(scope: Scope, params: &str) -> Result<Board, CubeError> {
    let mut params = params.to_owned();
    if let (Some(letter), Scope::All) = (params.get_mut(..1), scope) {
        letter.make_ascii_lowercase();
    }
    let (solid, size) = split_solid(&params);
    let (first, rest) = split_digits(size);
    let (second, rest) = rest.strip_prefix(is_times).map_or((first, rest), split_digits);
    if first.is_empty() && (second.is_empty() || solid.is_none()) {
        return Err(CubeError::NotAnId);
    }
    if let (Some(solid), Scope::CubeOnly) = (solid, scope) {
        return Err(CubeError::OtherSolid(name_with_article(solid)));
    }
    expect_end(rest, CubeError::AfterSize)?;
    let number = |digits: &str| match (digits, solid) {
        ("", Some(_)) => Ok(0),
        ("", None) => Err(SizeError::Malformed.into()),
        (_, Some(_)) => digits.parse().map_err(|_| CubeError::Board(BoardError::TooLarge)),
        (_, None) => digits.parse().map_err(|_| SizeError::Overflow.into()),
    };
    Board::new(solid, number(first)?, number(second)?)
}

/// Reads `BLUE,START`. Spare bits of the last digit are ignored, and a start past the last cell
/// means the first.
pub(super) fn described(board: Board, description: &str) -> Result<Deal, CubeError> {
    let cells = board.cells();
    let (blue, start) = description.split_once(',').unwrap_or((description, ""));
    let value = |digit: char| digit.to_digit(16).ok_or(CubeError::NotHexadecimal(digit));
    let digits = blue.chars().map(value).collect::<Result<Vec<_>, _>>()?;
    if digits.len() != cells.div_ceil(4) {
        return Err(CubeError::Squares(cells.div_ceil(4)));
    }
    match split_digits(start) {
        ("", _) => return Err(CubeError::Start),
        (_, rest) => expect_end(rest, CubeError::AfterStart)?,
    }
    let start = start.parse().ok().filter(|&start| start < cells).unwrap_or(0);

    let blue: CellSet = (0..cells).filter(|&cell| digits[cell / 4] & bit(cell) != 0).collect();
    board.check_blue(blue)?;
    Ok(Deal { board, blue, start })
}

/// A cell's bit within its digit.
fn bit(cell: usize) -> u32 {
    0b1000 >> (cell % 4)
}

/// The decimal digits at the front of `text`, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn is_hexadecimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Fails with the first character of `rest`, if it has one.
fn expect_end(rest: &str, error: fn(char) -> CubeError) -> Result<(), CubeError> {
    rest.chars().next().map(error).map_or(Ok(()), Err)
}

impl Deal {
    /// `BLUE,START`.
    pub(super) fn description(&self) -> String {
        let mut digits = vec![0; self.board.cells().div_ceil(4)];
        self.blue.iter().for_each(|cell| digits[cell / 4] += bit(cell));
        let blue: String = digits.iter().map(|digit| format!("{digit:X}")).collect();
        format!("{blue},{}", self.start)
    }
}

impl Game {
    /// The game ID of the opening position, as the game writes it.
    pub fn id(&self) -> String {
        format!("{}:{}", self.deal.board.params(), self.deal.description())
    }
}
