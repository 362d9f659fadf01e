//! Finding the game ID in a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::CubeError;

/// The ID that `text` holds if it is a link, or else `text` itself, percent-decoded once.
pub(super) fn id_in(text: &str) -> Result<Cow<'_, str>, CubeError> {
    let id = match android_link(text).or_else(|| web_link(text)) {
        None => text,
        Some((game, _)) if !game.eq_ignore_ascii_case("cube") => return Err(CubeError::OtherGame),
        Some((_, "")) => return Err(CubeError::NoBoard),
        Some((_, id)) => id,
    };
    Ok(percent_decode_str(id).decode_utf8_lossy())
}

/// The game and ID of `sgtpuzzles:GAME:ID`.
fn android_link(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("sgtpuzzles:")?;
    Some(rest.split_once(':').unwrap_or((rest, "")))
}

/// The game and ID of `…/GAME.html#ID` or `…/GAME?id=ID`.
fn web_link(text: &str) -> Option<(&str, &str)> {
    let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let (_, page) = path.trim_end_matches('/').rsplit_once('/')?;
    let id = query.split('&').find_map(|field| field.strip_prefix("id="));
    Some((page.trim_end_matches(".html"), id.unwrap_or(fragment)))
}
