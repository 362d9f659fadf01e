//! The moves of `--after` and `--moves`.

use std::path::PathBuf;

use grid_core::Direction;
use io_format::moves;

use crate::status::CommandError;

/// The moves that follow the option `name`, which takes the first word of them as its `value`.
///
/// The shell splits `--after D R R`, so the other words arrive among the `arguments`. They are taken
/// out: each that follows the value directly, reads as moves and names no file.
pub(crate) fn parse(
    name: &str,
    value: &str,
    arguments: &mut Vec<PathBuf>,
) -> Result<Vec<Direction>, CommandError> {
    let mut words = std::env::args_os().skip_while(|word| {
        let word = word.to_string_lossy();
        word != name && !word.starts_with(&format!("{name}="))
    });
    if words.next().is_some_and(|option| option == name) {
        words.next();
    }
    let mut text = value.to_owned();
    for word in words.map(PathBuf::from) {
        let is_moves = !word.exists() && moves::parse(&word.to_string_lossy()).is_ok();
        let Some(place) = arguments.iter().rposition(|other| *other == word).filter(|_| is_moves)
        else {
            break;
        };
        text = format!("{text} {}", arguments.remove(place).display());
    }
    moves::parse(&text).map_err(|error| CommandError::new(format_args!("{name}: {error}")))
}
