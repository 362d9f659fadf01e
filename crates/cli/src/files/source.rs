//! An argument that names puzzles: a file of any kind, or an ID or a link of Cube.

use std::io::Read;
use std::path::{Path, PathBuf};

use explain::{Kind, Puzzle, Puzzles};
use io_format::Cases;
use io_format::game::{Game, parse_id, resembles_an_id};

use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::message::Message;

/// Where the puzzles of an argument come from.
pub(crate) enum Source {
    Id(Box<Game>),
    File(Input, Kind),
}

impl Source {
    /// `None` is standard input. Unless its `kind` is given, a file's start tells it.
    pub(crate) fn open(argument: Option<&Path>, kind: Option<Kind>) -> Result<Self, CommandError> {
        let may_be_id =
            |path: &&Path| kind.is_none_or(|kind| kind == Kind::Games) && !path.exists();
        if let Some(text) = argument.filter(may_be_id).and_then(Path::to_str)
            && resembles_an_id(text)
        {
            let game = parse_id(text).map_err(|error| {
                let message = Message::new(format_args!("{text}: {error}"));
                error.advice().into_iter().fold(message, Message::with_help)
            });
            return Ok(Self::Id(game?.into()));
        }
        let mut input = Input::open(argument)?;
        let kind = kind.map_or_else(|| input.kind(), Ok)?;
        Ok(Self::File(input, kind))
    }

    /// Gives `take` each puzzle in turn, and returns the warning about any text after the last.
    ///
    /// A file's bytes come through what `reading` makes of it.
    pub(crate) fn for_each<'a, R: Read>(
        &'a self,
        reading: impl FnOnce(&'a Input) -> R,
        mut take: impl FnMut(Puzzle) -> Result<(), CommandError>,
    ) -> Result<Option<Message>, CommandError> {
        let (input, kind) = match self {
            Self::Id(game) => return take(Puzzle::Cube(Game::clone(game))).map(|()| None),
            Self::File(input, kind) => (input, *kind),
        };
        let mut puzzles =
            Puzzles::new(kind, reading(input)).expect("a proof is refused when opened");
        puzzles.set_typed(input.is_terminal());
        puzzles.try_for_each(|puzzle| take(puzzle.map_err(|error| input.error(error))?))?;
        Ok(input.remark(&puzzles))
    }
}

/// `arguments`, with an ID made whole again where the shell has split it at a space, as it does
/// `Game ID: c4x4:08DA, 0`.
pub(crate) fn rejoined(arguments: &[PathBuf]) -> Vec<PathBuf> {
    const MOST_WORDS: usize = 4;
    let (mut whole, mut rest) = (Vec::new(), arguments);
    while let Some(first) = rest.first() {
        let joined = |count: usize| {
            let words: Option<Vec<_>> =
                rest.get(..count)?.iter().map(|word| word.to_str()).collect();
            words.map(|words| words.join(" ")).filter(|text| parse_id(text).is_ok())
        };
        let (count, argument) = match first.exists() {
            true => None,
            false => (1..=MOST_WORDS).find_map(|count| Some((count, joined(count)?.into()))),
        }
        .unwrap_or((1, first.clone()));
        whole.push(argument);
        rest = &rest[count..];
    }
    whole
}

/// The one argument of a command that takes a single `FILE|ID`, if there is one.
pub(crate) fn only_argument(arguments: &[PathBuf]) -> Result<Option<PathBuf>, CommandError> {
    match rejoined(arguments).as_slice() {
        [] => Ok(None),
        [only] => Ok(Some(only.clone())),
        [_, second, ..] => Err(CommandError::new(format_args!(
            "expected one file or ID, but {} is a second",
            second.display()
        ))),
    }
}
