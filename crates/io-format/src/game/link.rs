//! Finding the ID in a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::CubeError;

struct Link<'a> {
    /// Which game of the collection it opens.
    game: &'a str,
    /// Still percent-encoded.
    id: Cow<'a, str>,
}

pub(super) fn is_link(text: &str) -> bool {
    link(text).is_some()
}

/// The ID in `text`, still percent-encoded. `text` is a link, or only the part of one with the ID.
pub(super) fn id_in(text: &str) -> Result<Cow<'_, str>, CubeError> {
    Ok(match link(text) {
        None => text.into(),
        Some(link) if !link.game.eq_ignore_ascii_case("cube") => return Err(CubeError::OtherGame),
        Some(link) if link.id.is_empty() => return Err(CubeError::NoBoard),
        Some(link) => link.id,
    })
}

pub(super) fn decoded(encoded: &str) -> Result<Cow<'_, str>, CubeError> {
    percent_decode_str(encoded).decode_utf8().map_err(|_| CubeError::NotAnId)
}

/// What follows the first `#` of `encoded`, however that is written.
pub(super) fn after_hash(encoded: &str) -> &str {
    let rests = ["#", "%23"].map(|hash| encoded.split_once(hash).map_or("", |(_, rest)| rest));
    std::cmp::max_by_key(rests[0], rests[1], |rest| rest.len())
}

fn link(text: &str) -> Option<Link<'_>> {
    android_link(text).or_else(|| web_link(text))
}

/// `sgtpuzzles:GAME:ID`.
fn android_link(text: &str) -> Option<Link<'_>> {
    let rest = text.strip_prefix("sgtpuzzles:")?;
    let (game, id) = rest.split_once(':').unwrap_or((rest, ""));
    Some(Link { game, id: id.into() })
}

/// `GAME.html#ID`, `…/GAME.html#ID` or `…/GAME?id=ID`. In a query, `+` stands for a space.
fn web_link(text: &str) -> Option<Link<'_>> {
    let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let game = match path.trim_end_matches('/').rsplit_once('/') {
        Some((_, page)) => page.trim_end_matches(".html"),
        None => path.strip_suffix(".html")?,
    };
    let in_query = query.split('&').find_map(|field| field.strip_prefix("id="));
    Some(Link { game, id: in_query.map_or(fragment.into(), |id| id.replace('+', "%20").into()) })
}
