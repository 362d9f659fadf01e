//! Game IDs: `c<width>x<height>:<squares>,<start>`.
//!
//! The squares are a bit each, row by row, starting from the top bit of the first hexadecimal digit.

use fleas::{Floor, Position};
use grid_core::CellSet;

use super::game::Deal;
use super::{CubeError, Game, link};
use crate::fleas::parse_size;

/// Reads a game ID, or a link that holds one.
///
/// ```
/// use io_format::cube::{CubeError, parse_id};
///
/// assert_eq!(parse_id("sgtpuzzles:cube:c4:08da,00")?.id(), "c4x4:08DA,0");
/// assert_eq!(parse_id("c4x4#12345"), Err(CubeError::Seed));
/// # Ok::<(), CubeError>(())
/// ```
pub fn parse_id(text: &str) -> Result<Game, CubeError> {
    let id = link::id_in(text.trim())?;
    let (params, rest) = id.split_at(id.find([':', '#']).unwrap_or(id.len()));
    if params.split_once(',').is_some_and(|(squares, _)| is_hexadecimal(squares)) {
        return Err(CubeError::NoSize);
    }
    let floor = floor(params)?;
    match rest.strip_prefix(':') {
        Some(description) => Ok(Game::new(deal(floor, description)?)),
        None if rest.is_empty() => Err(CubeError::NoBoard),
        None => Err(CubeError::Seed),
    }
}

/// The solid's letter and the height are optional.
///
/// The game ignores whatever follows the size, and so takes `c3X4` for a 3x3 board. Here that is
/// read as it is meant, and other text after the size is refused.
pub(super) fn floor(params: &str) -> Result<Floor, CubeError> {
    let (width, rest) = split_digits(params.strip_prefix(['c', 't', 'o', 'i']).unwrap_or(params));
    let (height, rest) = rest.strip_prefix(['x', 'X', '×']).map_or((width, rest), split_digits);
    match params.chars().next() {
        _ if width.is_empty() => Err(CubeError::NotAnId),
        Some('t') => Err(CubeError::OtherSolid("a tetrahedron")),
        Some('o') => Err(CubeError::OtherSolid("an octahedron")),
        Some('i') => Err(CubeError::OtherSolid("an icosahedron")),
        _ => {
            expect_end(rest, CubeError::AfterSize)?;
            Ok(parse_size(&format!("{width}x{height}"))?)
        }
    }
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

/// Spare bits of the last digit are ignored, and a start past the last square means the first.
pub(super) fn deal(floor: Floor, description: &str) -> Result<Deal, CubeError> {
    let area = floor.size().area();
    let (squares, start) = description.split_once(',').unwrap_or((description, ""));
    let value = |digit: char| digit.to_digit(16).ok_or(CubeError::NotHexadecimal(digit));
    let digits = squares.chars().map(value).collect::<Result<Vec<_>, _>>()?;
    if digits.len() != area.div_ceil(4) {
        return Err(CubeError::Squares(area.div_ceil(4)));
    }
    match split_digits(start) {
        ("", _) => return Err(CubeError::Start),
        (_, rest) => expect_end(rest, CubeError::AfterStart)?,
    }
    let start = start.parse().ok().filter(|&start| start < area).unwrap_or(0);

    let blue: CellSet = (0..area).filter(|&square| digits[square / 4] & bit(square) != 0).collect();
    if blue.len() > Position::FLEAS {
        return Err(CubeError::TooManyBlue(blue.len()));
    }
    Ok(Deal { floor, blue, start })
}

/// A square's bit within its digit.
fn bit(square: usize) -> u32 {
    0b1000 >> (square % 4)
}

impl Deal {
    pub(super) fn params(&self) -> String {
        let size = self.floor.size();
        format!("c{}x{}", size.width, size.height)
    }

    pub(super) fn description(&self) -> String {
        let mut digits = vec![0; self.floor.size().area().div_ceil(4)];
        self.blue.iter().for_each(|square| digits[square / 4] += bit(square));
        let squares: String = digits.iter().map(|digit| format!("{digit:X}")).collect();
        format!("{squares},{}", self.start)
    }
}

impl Game {
    /// The ID of the opening position, as the game writes it.
    pub fn id(&self) -> String {
        format!("{}:{}", self.deal.params(), self.deal.description())
    }
}
