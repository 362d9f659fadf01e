//! An argument that names puzzles: a file of any kind, or an ID or a link of Cube, or a link of the web page.

use std::io::Read;
use std::path::{Path, PathBuf};

use explain::{Attempt, Direction, Kind, Puzzle, Puzzles};
use fleas::Floor;
use io_format::game::{CubeError, parse_id, resembles_an_id};
use io_format::{Boards, Cases, link};

use crate::files::input::Input;
use crate::status::CommandError;
use crate::terminal::message::Message;

/// The largest garden takes 2.7 MB of a link, which leaves the rest for its moves.
const MOST_LINK_BYTES: u64 = 16 << 20;

/// Where the puzzles of an argument come from.
pub(crate) enum Source {
    /// An ID or a link, with its moves.
    One(Box<Attempt>),
    File(Input, Kind),
}

impl Source {
    /// Unless its `kind` is given, a file's start tells it. `floor` is the value of `--size`.
    pub(crate) fn open(
        argument: &Path,
        kind: Option<Kind>,
        floor: Option<Floor>,
    ) -> Result<Self, CommandError> {
        let may_be_id = kind.is_none_or(|kind| kind == Kind::Games) && !argument.exists();
        let source = match argument.to_str().filter(|text| may_be_id && resembles_an_id(text)) {
            Some(text) => match link::in_address(text).filter(|_| kind.is_none()) {
                Some(link) => Self::of_link(link)?,
                None => Self::of_id(text)?,
            },
            None => match (Input::open(argument)?, kind) {
                (input, Some(kind)) => Self::File(input, kind),
                (input, None) => Self::of_unknown_file(input, floor)?,
            },
        };
        match (source, floor) {
            (source, None) => Ok(source),
            (Self::File(input, Kind::Boards(boards)), Some(floor)) => {
                Ok(Self::File(input, Kind::Boards(Boards { floor, ..boards })))
            }
            _ => Err(CommandError::new(
                "--size is for fleas only: the other inputs state their size",
            )),
        }
    }

    fn of_id(text: &str) -> Result<Self, CommandError> {
        let game = parse_id(text).map_err(|error| {
            let message = Message::new(format_args!("{text}: {error}"));
            error.advice().into_iter().fold(message, Message::with_help)
        })?;
        Ok(Self::One(Attempt::new(&Puzzle::Cube(game), &[]).into()))
    }

    fn of_link(link: &str) -> Result<Self, CommandError> {
        let refusal = |why: &dyn ToString| CommandError::new(CubeError::PageLink(why.to_string()));
        let (puzzle, moves) = link::read(link).map_err(|error| refusal(&error))?;
        let attempt = Attempt::new(&puzzle, &moves);
        attempt.illegal().map_or(Ok(()), |illegal| Err(refusal(&illegal)))?;
        Ok(Self::One(attempt.into()))
    }

    fn of_unknown_file(mut input: Input, floor: Option<Floor>) -> Result<Self, CommandError> {
        let head = input.look_ahead()?;
        let is_link =
            |text: &str| link::in_address(text).is_some_and(|it| !it.contains(char::is_whitespace));
        if !str::from_utf8(&head).is_ok_and(is_link) {
            let kind = input.kind(floor)?;
            return Ok(Self::File(input, kind));
        }
        let text = std::io::read_to_string((&input).take(MOST_LINK_BYTES))
            .map_err(|error| input.error(error))?;
        match link::in_address(&text).filter(|_| (text.len() as u64) < MOST_LINK_BYTES) {
            Some(link) => Self::of_link(link),
            None => Err(CommandError::new(format_args!(
                "{}: the link is past the limit of {} MiB",
                input.name(),
                MOST_LINK_BYTES >> 20
            ))),
        }
    }

    /// The moves of a link to a garden. Unlike a game, a garden does not hold its own.
    pub(crate) fn moves_in_a_garden(&self) -> &[Direction] {
        match self {
            Self::One(attempt) if attempt.opening().game().is_none() => attempt.moves(),
            _ => &[],
        }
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
            Self::One(attempt) => return take(attempt.where_it_stands()).map(|()| None),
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
    const MOST_WORDS: usize = 7;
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

/// The one argument of a command that takes a single `FILE|ID`, or `-` if there is none.
pub(crate) fn only_argument(arguments: &[PathBuf]) -> Result<PathBuf, CommandError> {
    match rejoined(arguments).as_slice() {
        [] => Ok("-".into()),
        [only] => Ok(only.clone()),
        [_, second, ..] => Err(CommandError::new(format_args!(
            "expected one file or ID, but {} is a second",
            second.display()
        ))),
    }
}
