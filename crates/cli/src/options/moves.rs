//! The moves of `--after` and `--moves`.

use std::path::PathBuf;

use clap::ArgMatches;
use grid_core::Direction;
use io_format::moves;

use crate::status::CommandError;

/// The name under which a command's files, IDs and links are in its [`ArgMatches`].
pub(crate) const ARGUMENTS: &str = "arguments";

/// The moves that follow the option `name`, which takes the first word of them as its `value`.
///
/// The shell splits `--after D R R`, so the other words arrive among the `arguments`. They are taken
/// out: each that follows the value directly, reads as moves and names no file.
pub(crate) fn parse(
    name: &str,
    value: &str,
    arguments: &mut Vec<PathBuf>,
    matches: &ArgMatches,
) -> Result<Vec<Direction>, CommandError> {
    let (mut text, mut last_word) = (value.to_owned(), matches.index_of(name));
    let mut places = matches.indices_of(ARGUMENTS).into_iter().flatten();
    arguments.retain(|argument| {
        let (place, word) = (places.next(), argument.to_string_lossy());
        let follows = place == last_word.map(|last| last + 1);
        let is_move = follows && !argument.exists() && moves::parse(&word).is_ok();
        if is_move {
            (text, last_word) = (format!("{text} {word}"), place);
        }
        !is_move
    });
    moves::parse(&text).map_err(|error| CommandError::new(format_args!("--{name}: {error}")))
}
