//! Game IDs, `PARAMS:BLUE,START`, and seed IDs, `PARAMS#SEED`.
//!
//! `PARAMS` is the solid's letter and the board's size, as in `c4x4`. `BLUE` has a bit for each
//! cell, starting from the top bit of its first hexadecimal digit. `START` is a cell's number.

use grid_core::CellSet;

use super::params::{expect_end, parse_board, split_digits, starts_with_a_size};
use super::{Board, CubeError, Deal, Game, link, stray_text};
use crate::fleas::is_times;
use crate::token::is_wrapping;

/// Reads a game ID, a seed ID, or a link that holds either.
///
/// Whitespace or quotes around the text are ignored, and so is a label such as `Game ID:`. But a
/// bare seed that is not a number keeps the spaces at its end.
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
    let text = unquoted(&text[label_len(text)..]);
    if let Some(link) = crate::link::in_address(text) {
        return on_the_page(link);
    }
    let deal = match bare_seed(text) {
        Some((params, seed)) => {
            let (board, seed) =
                (seeded_board(params.trim_start())?, without_stray_whitespace(seed));
            stray_text::deal(board, seed, stray_text::removed_from(seed, false))
        }
        None => linked(&link::id_in(text.trim())?),
    };
    deal.map(Game::new)
}

/// The game in a link of the web page, after the link's moves.
fn on_the_page(link: &str) -> Result<Game, CubeError> {
    let refusal = |why: &dyn ToString| CubeError::PageLink(why.to_string());
    let (puzzle, moves) = crate::link::read(link).map_err(|error| refusal(&error))?;
    let mut game = puzzle.game().ok_or(CubeError::Garden)?.clone();
    game.play(&moves).map_err(|illegal| refusal(&illegal)).map(|()| game)
}

/// Whether `text` is more like an ID or a link, even a damaged one, than like the name of a file.
pub fn resembles_an_id(text: &str) -> bool {
    let is_link = text.contains("://")
        || text.contains(['#', '?'])
        || crate::link::in_address(text).is_some();
    // A full stop at the end was copied with the sentence around the ID, and starts no extension.
    let is_bare = !text.trim_end_matches('.').contains(['.', '/', '\\']);
    is_link || starts_with_a_size(text) || (is_bare && text.contains([':', '%', ',']))
}

/// The length of the words, colon and spaces that name an ID at the front of `text`, or else 0.
pub(super) fn label_len(text: &str) -> usize {
    let Some((label, rest)) = text.split_once(':') else { return 0 };
    let is_label = label.contains(char::is_alphabetic)
        && label.chars().all(|character| character.is_alphabetic() || character.is_whitespace())
        && rest.chars().next().is_none_or(char::is_whitespace);
    if is_label { text.len() - rest.trim_start().len() } else { 0 }
}

fn unquoted(text: &str) -> &str {
    let within = text.trim().strip_prefix(is_wrapping).and_then(|it| it.strip_suffix(is_wrapping));
    within.unwrap_or(text)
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

/// Reads an ID of either kind that may be percent-encoded, once it has been taken out of any link.
fn linked(encoded: &str) -> Result<Deal, CubeError> {
    let id = link::decoded(encoded)?;
    if let Some((params, seed)) = split_seed(&id) {
        let board = seeded_board(params)?;
        let short = stray_text::removed_from(link::after_hash(encoded), true);
        return stray_text::deal(board, seed, short.map(link::decoded).transpose()?.as_deref());
    }
    match id.split_once(':') {
        Some((params, description)) => {
            let board = parse_board(params.trim_end())?;
            let (blue, start) = described(board, description.trim_start())?;
            Ok(Deal::new(board, blue, start)?)
        }
        None if id.split_once(',').is_some_and(|(blue, _)| is_hexadecimal(blue)) => {
            Err(CubeError::NoSize)
        }
        None => parse_board(&id).and(Err(CubeError::NoBoard)),
    }
}

/// As in the game, letters between the size and a seed are ignored. A digit among them could be
/// part of a mistyped size, so that is refused.
fn seeded_board(params: &str) -> Result<Board, CubeError> {
    parse_board(params.trim_end_matches(|c: char| c.is_ascii_alphabetic() && !is_times(c)))
}

/// Reads `BLUE,START` in a save, where a start past the last cell means the first, as in the game.
pub(super) fn saved(board: Board, description: &str) -> Result<Deal, CubeError> {
    let (blue, start) = described(board, description)?;
    Ok(Deal::new(board, blue, if start < board.cells() { start } else { 0 })?)
}

/// Reads `BLUE,START`. Spare bits of the last digit are ignored.
fn described(board: Board, description: &str) -> Result<(CellSet, usize), CubeError> {
    let cells = board.cells();
    let (blue, start) = description.split_once(',').unwrap_or((description, ""));
    let value = |digit: char| digit.to_digit(16).ok_or(CubeError::NotHexadecimal(digit));
    let digits = blue.trim_end().chars().map(value).collect::<Result<Vec<_>, _>>()?;
    if digits.len() != cells.div_ceil(4) {
        return Err(CubeError::Squares(cells.div_ceil(4)));
    }
    let start = start.trim_start();
    match split_digits(start) {
        ("", _) => return Err(CubeError::Start),
        (_, rest) => expect_end(rest, CubeError::AfterStart)?,
    }
    let blue = (0..cells).filter(|&cell| digits[cell / 4] & 0b1000 >> (cell % 4) != 0).collect();
    Ok((blue, start.parse().unwrap_or(usize::MAX)))
}

fn is_hexadecimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
