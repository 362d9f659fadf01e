//! Guards a seed against text that was pasted along with it. Any text is a seed, so a stray comma or a remark after
//! one would deal another board in silence.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use thiserror::Error;

use super::params::{split_digits, starts_with_a_size};
use super::{Board, CubeError, Deal, Game, seed};
use crate::token::is_wrapping;

/// The two ways to read a seed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the seed {short:?} deals {short_id}, but {whole:?} deals {whole_id}")]
pub struct AmbiguousSeed {
    params: String,
    short: String,
    short_id: String,
    whole: String,
    whole_id: String,
}

impl AmbiguousSeed {
    pub(super) fn advice(&self) -> String {
        let encoded = utf8_percent_encode(&self.whole, NON_ALPHANUMERIC);
        format!("give the seed alone; or, if all of it is meant, write {}%23{encoded}", self.params)
    }
}

/// `written` without what may have been copied along with it, if there is any such thing.
///
/// In a link, `%` starts a character that was encoded, and so is there on purpose.
pub(super) fn removed_from(written: &str, is_encoded: bool) -> Option<&str> {
    let (digits, rest) = split_digits(written.trim_start_matches(may_precede_a_number));
    let is_percentage = rest.starts_with('%') && (is_encoded || digits.len() <= "100".len());
    let short = if !digits.is_empty() && !rest.starts_with(char::is_alphanumeric) && !is_percentage
    {
        digits
    } else {
        let remark = ["\t", " #", " //"].iter().filter_map(|mark| written.find(mark)).min();
        let starts_another_id =
            |&(place, _): &(usize, _)| starts_with_a_size(&written[place + 1..]);
        let next_id =
            written.match_indices([',', ';']).find(starts_another_id).map(|(place, _)| place);
        let before_remark = remark.or(next_id).map_or(written, |start| written[..start].trim_end());
        before_remark.trim_end_matches([',', ';'])
    };
    (short != written).then_some(short)
}

/// A doubled `#`, or the start of quotes or brackets. A sign is more likely meant.
fn may_precede_a_number(character: char) -> bool {
    character.is_whitespace() || is_wrapping(character) || "#=([<".contains(character)
}

/// Deals from the seed `whole`, unless a `short` part of it may have been meant.
pub(super) fn deal(board: Board, whole: &str, short: Option<&str>) -> Result<Deal, CubeError> {
    let deal = seed::deal(board, whole)?;
    let Some(short) = short else { return Ok(deal) };
    Err(CubeError::AmbiguousSeed(Box::new(AmbiguousSeed {
        params: board.params(),
        short: short.to_owned(),
        short_id: Game::new(seed::deal(board, short)?).id(),
        whole: whole.to_owned(),
        whole_id: Game::new(deal).id(),
    })))
}
