//! What the [records](super::record) of a save mean.
//!
//! Those that describe the game come first, then one for each later state. `STATEPOS` says which
//! state is the present one; any after it were undone.

use std::io::Read;

use super::CubeError::{self, Damaged, Missing};
use super::record::{Header, WRONG_LENGTH};
use super::{Board, Game, id, parse_board};
use crate::scanner::Scanner;
use crate::{ReadError, moves};

/// The value of the first record, whose key is `SAVEFILE`.
pub(super) const MAGIC: &str = "Simon Tatham's Portable Puzzle Collection";

const MAX_STATES: usize = 1_000_000;

/// Whether a save starts with `word`.
pub(super) fn starts_with(word: &[u8]) -> bool {
    word.starts_with(b"SAVEFILE:")
}

/// Reads a save from its first word, which is selected, to its last record or to one that is wrong.
pub(super) fn read(scanner: &mut Scanner<impl Read>) -> Result<Game, ReadError> {
    let mut save = Save::default();
    loop {
        save.read_record(scanner)?;
        if save.is_complete() || scanner.word()?.is_none() {
            return save.finish().map_err(|error| error.at(scanner));
        }
    }
}

/// What the records so far have said.
#[derive(Default)]
struct Save {
    /// Set by the `SAVEFILE` record, so that a second one is refused.
    magic: Option<()>,
    /// Set by the `GAME` record.
    is_cube: Option<()>,
    board: Option<Board>,
    states: Option<usize>,
    present_state: Option<usize>,
    /// The game after every record of its history, undone or not.
    latest: Option<Game>,
    /// The game as it was before the first undone record.
    present: Option<Game>,
}

/// Adds the value of one kind of record to a save.
type AddValue = fn(&mut Save, &str) -> Result<(), CubeError>;

impl Save {
    /// Reads the record whose first word is selected.
    fn read_record(&mut self, scanner: &mut Scanner<impl Read>) -> Result<(), ReadError> {
        let header = Header::read(scanner)?;
        let Some(add) = Self::meaning_of(&header.key) else {
            // No history comes before `DESC`, so a line that looks like it is part of the value.
            let can_come_next =
                |key: &str| self.latest.is_some() || !matches!(key, "MOVE" | "RESTART");
            return Ok(header.skip_value(scanner, can_come_next)?);
        };
        let value = header.value(scanner)?;
        match add(self, &value.text) {
            // Only after the last record may there be other text.
            Ok(()) if self.is_complete() => {
                scanner.shorten_selection(value.end);
                Ok(())
            }
            _ if value.runs_on => Err(WRONG_LENGTH.at(scanner)),
            added => added.map_err(|error| error.at(scanner)),
        }
    }

    /// Other keys are skipped: the game skips those it does not know, and `DESC` makes `SEED`
    /// needless.
    fn meaning_of(key: &str) -> Option<AddValue> {
        Some(match key {
            "SAVEFILE" => |save, value| match is_magic(value) {
                true => set_once(&mut save.magic, ()),
                false => Err(CubeError::OtherGame),
            },
            "VERSION" => |_, value| (value == "1").then_some(()).ok_or(CubeError::Version),
            "GAME" => |save, value| match value {
                "Cube" => set_once(&mut save.is_cube, ()),
                _ => Err(CubeError::OtherGame),
            },
            "CPARAMS" => |save, value| match parse_board(value) {
                Err(CubeError::NotAnId) => Err(Damaged("this is not a type of game")),
                board => set_once(&mut save.board, board?),
            },
            "DESC" => |save, value| {
                let deal = id::saved(save.board()?, value)?;
                set_once(&mut save.latest, Game::new(deal))
            },
            "NSTATES" => |save, value| set_once(&mut save.states, state_number(value)?),
            "STATEPOS" => |save, value| set_once(&mut save.present_state, state_number(value)?),
            "MOVE" => Self::add_move,
            "RESTART" => |save, value| {
                let deal = id::saved(save.board()?, value)?;
                save.next_state().map(|game| game.restart(deal))
            },
            _ => return None,
        })
    }

    fn add_move(&mut self, value: &str) -> Result<(), CubeError> {
        let Ok(&[direction]) = moves::parse_letters(value).as_deref() else {
            return Err(Damaged("a move is one of U, D, L and R"));
        };
        self.next_state()?.play(&[direction]).map_err(|illegal| match illegal.missing_move {
            Some(_) => {
                Damaged("this move goes towards the tip of a triangle, where there is no edge")
            }
            None => Damaged("this move rolls off the board"),
        })
    }

    fn board(&self) -> Result<Board, CubeError> {
        self.is_cube.ok_or(Missing("GAME"))?;
        self.board.ok_or(Missing("CPARAMS"))
    }

    fn state_numbers(&self) -> Result<StateNumbers, CubeError> {
        let latest = self.latest.as_ref().ok_or(Missing("DESC"))?.history().len() + 1;
        let last = self.states.ok_or(Missing("NSTATES"))?;
        let present = self.present_state.ok_or(Missing("STATEPOS"))?;
        if present > last {
            return Err(Damaged("STATEPOS is past the end of the history"));
        }
        Ok(StateNumbers { latest, present, last })
    }

    fn is_complete(&self) -> bool {
        self.state_numbers().is_ok_and(|numbers| numbers.latest == numbers.last)
    }

    /// The game that the next record of the history is to change.
    fn next_state(&mut self) -> Result<&mut Game, CubeError> {
        let numbers = self.state_numbers()?;
        if numbers.latest == numbers.present {
            self.present = self.latest.clone();
        }
        self.latest.as_mut().ok_or(Missing("DESC"))
    }

    fn finish(self) -> Result<Game, CubeError> {
        let numbers = self.state_numbers()?;
        if numbers.latest < numbers.last {
            return Err(Damaged("it ends before its history does"));
        }
        self.present.or(self.latest).ok_or(Missing("DESC"))
    }
}

/// States are counted from one, which is the opening position.
struct StateNumbers {
    /// The state after the records read so far.
    latest: usize,
    present: usize,
    last: usize,
}

/// Only the letters count, as pasting may change the spaces and the apostrophe.
fn is_magic(value: &str) -> bool {
    value
        .chars()
        .filter(char::is_ascii_alphabetic)
        .eq(MAGIC.chars().filter(char::is_ascii_alphabetic))
}

fn set_once<T>(slot: &mut Option<T>, value: T) -> Result<(), CubeError> {
    slot.replace(value).map_or(Ok(()), |_| Err(Damaged("this record appears twice")))
}

fn state_number(value: &str) -> Result<usize, CubeError> {
    match value.parse::<u64>() {
        Ok(0) | Err(_) => Err(Damaged("states are numbered from 1")),
        Ok(number) if number > MAX_STATES as u64 => Err(CubeError::LongHistory(MAX_STATES)),
        Ok(number) => Ok(number as usize),
    }
}
