//! An argument that names games of Cube: an ID, a link, or a file of either or a save.

use std::io::Read;
use std::path::Path;

use io_format::game::{CubeError, Game, Reader, parse_id};

use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::message::Message;

/// Where the games of an argument come from.
pub(crate) enum Source {
    Id(Box<Game>),
    File(Input),
}

impl Source {
    /// `None` is standard input.
    pub(crate) fn open(argument: Option<&Path>) -> Result<Self, CommandError> {
        match argument.filter(|path| is_id(path)).and_then(Path::to_str) {
            Some(text) => {
                Ok(Self::Id(parse_id(text).map_err(|error| refusal(text, error))?.into()))
            }
            None => Input::open(argument).map(Self::File),
        }
    }

    /// Each game in turn. A file's bytes come through what `reading` makes of it.
    pub(crate) fn games<'a, R: Read>(
        &'a self,
        reading: impl FnOnce(&'a Input) -> R,
    ) -> impl Iterator<Item = Result<Game, CommandError>> {
        let (id, input) = match self {
            Self::Id(game) => (Some(Ok(Game::clone(game))), None),
            Self::File(input) => (None, Some(input)),
        };
        let read = |input: &'a Input| input.cases(Reader::new(reading(input)));
        id.into_iter().chain(input.map(read).into_iter().flatten())
    }
}

/// Whether `argument` is no file, and is more like an ID or a link than the name of a missing one.
fn is_id(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let is_link = text.contains("://") || text.contains(['#', '?']);
    // A full stop at the end was copied with the sentence around the ID, and starts no extension.
    let is_bare = !text.trim_end_matches('.').contains(['.', '/', '\\']);
    let (front, _) = text.split_once(':').unwrap_or((&text, ""));
    let starts_with_a_size =
        front.contains(['x', 'X', '×']) && parse_id(front) == Err(CubeError::NoBoard);
    let has_punctuation_of_an_id = is_bare && text.contains([':', '%', ',']);
    !argument.exists() && (is_link || starts_with_a_size || has_punctuation_of_an_id)
}

fn refusal(text: &str, error: CubeError) -> CommandError {
    let message = Message::new(format_args!("{text}: {error}"));
    error.advice().into_iter().fold(message, Message::with_help).into()
}
