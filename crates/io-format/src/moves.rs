//! Move lists, as the letters `U`, `D`, `L` and `R`. People may also type words or arrows.
//!
//! ```
//! use grid_core::Direction::{Left, Right, Up};
//! use io_format::moves;
//!
//! assert_eq!(moves::parse("u, R l")?, [Up, Right, Left]);
//! assert_eq!(moves::parse("up, → left")?, [Up, Right, Left]);
//! assert_eq!(moves::to_string(&[Up, Right, Left]), "URL");
//! # Ok::<(), moves::MoveError>(())
//! ```

use grid_core::Direction;
use thiserror::Error;

/// A character that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("character {position} of the moves is {found:?}, but a move is U, D, L or R")]
pub struct MoveError {
    position: usize,
    found: char,
}

/// The letter for a move on the grid as printed: `U` is towards the first row.
pub const fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'U',
        Direction::Right => 'R',
        Direction::Down => 'D',
        Direction::Left => 'L',
    }
}

/// One capital letter for each move.
pub fn to_string(moves: &[Direction]) -> String {
    moves.iter().copied().map(letter).collect()
}

/// Reads letters or words of either case, and arrows, skipping whitespace and commas.
///
/// Each word has a letter that is no move, so no list of letters can be taken for one.
pub fn parse(text: &str) -> Result<Vec<Direction>, MoveError> {
    parse_with(text, |direction| match direction {
        Direction::Up => &["up", "↑", "⬆\u{fe0f}", "⬆"],
        Direction::Right => &["right", "→", "➡\u{fe0f}", "➡"],
        Direction::Down => &["down", "↓", "⬇\u{fe0f}", "⬇"],
        Direction::Left => &["left", "←", "⬅\u{fe0f}", "⬅"],
    })
}

/// Reads the letters alone, as programs write them.
pub(crate) fn parse_letters(text: &str) -> Result<Vec<Direction>, MoveError> {
    parse_with(text, |_| &[])
}

fn parse_with(
    text: &str,
    names: impl Fn(Direction) -> &'static [&'static str],
) -> Result<Vec<Direction>, MoveError> {
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let (mut moves, mut rest) = (Vec::new(), text.trim_start_matches(is_gap));
    while let Some(found) = rest.chars().next() {
        let is_at_front =
            |name: &&&str| rest.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        let spelled = |direction| {
            let as_letter = (letter(direction) == found.to_ascii_uppercase()).then_some(1);
            let len = names(direction).iter().find(is_at_front).map(|name| name.len());
            Some((direction, len.or(as_letter)?))
        };
        let Some((direction, len)) = Direction::ALL.into_iter().find_map(spelled) else {
            let position = text[..text.len() - rest.len()].chars().count() + 1;
            return Err(MoveError { position, found });
        };
        moves.push(direction);
        rest = rest[len..].trim_start_matches(is_gap);
    }
    Ok(moves)
}
