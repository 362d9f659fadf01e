//! Plain twins of the readers of the judge's two formats.

use std::fmt::Debug;

use fleas::{Floor, Position};
use grid_core::{Cell, Size};
use io_format::{Boards, Cause, Gardens, Kind};
use roses::Garden;

use crate::claims::judge::{self as claims, Judged, Reading};
use crate::inputs::texts::decoded;

/// Byte by byte no fast path has a whole case to look at, and in larger pieces it has part of one.
pub fn assert_shared_claims(format: impl Judged, kind: Kind, text: &[u8]) {
    claims::accepted_cases_round_trip(format, text);
    claims::valid_means_canonical(format, text);
    claims::kind_is_told(format, kind, text);
    claims::chunking_changes_nothing(format, text, 1);
    let piece = 2 + text.iter().map(|&byte| usize::from(byte)).sum::<usize>() % 150;
    claims::chunking_changes_nothing(format, text, piece);
}

pub fn assert_boards_match_plain(format: Boards, text: &[u8], tokens: Option<&[String]>) {
    let size = format.floor.size();
    // On a floor one tile wide, a line of single cells is many rows.
    let Some(tokens) = tokens.filter(|it| size.width > 1 && is_number(&it[0]) != format.is_bare)
    else {
        return;
    };
    let count = format.is_bare.then(|| (tokens.len() / size.height).to_string());
    let tokens = Vec::from_iter(count.into_iter().chain(tokens.iter().cloned()));
    assert_read_as(format.read(text), plain_boards(&tokens, format.floor));
}

pub fn assert_gardens_match_plain(format: Gardens, text: &[u8], tokens: Option<&[String]>) {
    if let Some(tokens) = tokens.filter(|tokens| is_number(&tokens[0]) != format.is_bare) {
        assert_read_as(format.read(text), plain_gardens(tokens, format.is_bare));
    }
}

fn assert_read_as<Case: Debug + Eq>(reading: Reading<Case>, plain: Option<Vec<Case>>) {
    let complaint = reading.error.or(reading.warning);
    // The twin does not see a blank line that falls within a board.
    let cause = complaint.as_ref().map(|complaint| &complaint.cause);
    if !matches!(cause, Some(Cause::OutOfStep | Cause::TooManyRows { .. })) {
        let cases = complaint.is_none().then_some(reading.cases);
        assert_eq!(cases, plain, "the reader and its plain twin; the reader says {complaint:?}");
    }
}

/// The numbers and rows of a text, in capitals, unless it has another title than `Sample Input`.
pub fn plain_tokens(text: &[u8]) -> Option<Vec<String>> {
    let text = decoded(text)?.replace(['"', '“', '”', '`', '\x1a'], " ");
    let lines = text.split(['\r', '\n']).enumerate().filter(|&line| line != (0, "Sample Input"));
    let mut lines =
        lines.map(|(_, line)| line).filter(|it| !tokens_of_line(it).is_empty()).peekable();
    // A title may start with a number too.
    lines
        .peek()
        .filter(|first| !first.contains(|it: char| it.is_lowercase() && !"xdrp".contains(it)))?;
    let tokens = Vec::from_iter(lines.flat_map(|line| tokens_of_line(&line.to_ascii_uppercase())));
    let is_row = |token: &String| token.len() > 1 && token.bytes().all(|it| b".XDRP".contains(&it));
    let starts_plainly = is_number(tokens.first()?) || tokens.iter().all(is_row);
    (starts_plainly && !text.contains('\u{feff}') && text.len() < 8000).then_some(tokens)
}

/// A line of single cells is one row, unless a field between two of them is empty.
fn tokens_of_line(line: &str) -> Vec<String> {
    let is_separator = |character: char| character.is_whitespace() || ",;".contains(character);
    let tokens = Vec::from_iter(line.split(is_separator).filter(|token| !token.is_empty()));
    let are_cells = tokens.iter().all(|token| token.len() == 1 && !is_number(token));
    let mut fields = line.trim_matches(is_separator).split([',', ';']);
    if are_cells && !tokens.is_empty() && fields.all(|field| !field.trim().is_empty()) {
        return vec![tokens.concat()];
    }
    tokens.into_iter().map(String::from).collect()
}

fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(token: &str) -> Option<usize> {
    token.parse().ok().filter(|_| is_number(token))
}

/// The places of each of two `letters` in `rows`, if they hold only those and `.`, and have `size`.
fn places(rows: &[String], size: Size, letters: [u8; 2]) -> Option<[Vec<Cell>; 2]> {
    let is_row = |row: &String| {
        row.len() == size.width && row.bytes().all(|it| it == b'.' || letters.contains(&it))
    };
    let holding =
        |letter| size.cells().filter(|it| rows[it.row].as_bytes()[it.col] == letter).collect();
    (rows.len() == size.height && rows.iter().all(is_row)).then(|| letters.map(holding))
}

fn plain_boards(tokens: &[String], floor: Floor) -> Option<Vec<Position>> {
    let (count, rows) = (number(&tokens[0])?, &tokens[1..]);
    let board = |rows| {
        let [fleas, dice] = places(rows, floor.size(), *b"XD")?;
        let [die] = dice[..] else { return None };
        Position::new(floor, die, fleas, []).ok()
    };
    let boards: Vec<_> = rows.chunks(floor.size().height).map(board).collect::<Option<_>>()?;
    (boards.len() == count).then_some(boards)
}

fn plain_gardens(mut tokens: &[String], is_bare: bool) -> Option<Vec<Garden>> {
    let mut gardens = Vec::new();
    while let [first, rest @ ..] = tokens {
        let (side, rest) = if is_bare { (first.len(), tokens) } else { (number(first)?, rest) };
        if side == 0 {
            return rest.is_empty().then_some(gardens);
        }
        let (rows, rest) = rest.split_at_checked(side)?;
        let [roses, plinths] = places(rows, Size::square(side), *b"RP")?;
        let garden = Garden::from_fn(side, |plot| roses.binary_search(&plot).is_ok()).ok()?;
        gardens.push(Some(garden).filter(|garden| plinths == [garden.centre()])?);
        tokens = rest;
    }
    Some(gardens)
}
