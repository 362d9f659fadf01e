//! Save files, record by record.
//!
//! A record is a line `KEY:LENGTH:VALUE`. Those that describe the game come first, then one for
//! each later state. `STATEPOS` says which state is the present one; any after it were undone.

use fleas::Floor;

use super::CubeError::{self, Damaged, Missing};
use super::{Game, id};
use crate::moves;

/// The value of the first record, whose key is `SAVEFILE`.
pub(super) const MAGIC: &str = "Simon Tatham's Portable Puzzle Collection";

const MAX_STATES: usize = 1_000_000;

/// What the records so far have said.
#[derive(Default)]
pub(super) struct Save {
    magic: Option<()>,
    is_cube: Option<()>,
    floor: Option<Floor>,
    states: Option<usize>,
    present_state: Option<usize>,
    /// The game after every record of its history, undone or not.
    latest: Option<Game>,
    /// The game as it was before the first undone record.
    present: Option<Game>,
}

impl Save {
    pub(super) fn add(&mut self, record: &str) -> Result<(), CubeError> {
        let malformed = Damaged("this is not a record of the form KEY:LENGTH:VALUE");
        let (key, rest) = record.split_once(':').ok_or(malformed)?;
        let (length, value) = rest.split_once(':').ok_or(malformed)?;
        let length: usize = length.parse().map_err(|_| malformed)?;
        // Unknown keys are skipped, as the game does. Their values may have lost trailing spaces.
        let value = || {
            let whole = value.len() == length;
            whole.then_some(value).ok_or(Damaged("this value does not have its stated length"))
        };
        match key.trim_end() {
            "SAVEFILE" if value()? != MAGIC => Err(CubeError::OtherGame),
            "SAVEFILE" => set_once(&mut self.magic, ()),
            "VERSION" if value()? != "1" => Err(CubeError::Version),
            "GAME" if value()? != "Cube" => Err(CubeError::OtherGame),
            "GAME" => set_once(&mut self.is_cube, ()),
            "CPARAMS" => set_once(&mut self.floor, id::floor(value()?).map_err(in_a_save)?),
            "DESC" => {
                let deal = id::deal(self.floor()?, value()?)?;
                set_once(&mut self.latest, Game::new(deal))
            }
            "NSTATES" => set_once(&mut self.states, state_number(value()?)?),
            "STATEPOS" => set_once(&mut self.present_state, state_number(value()?)?),
            "MOVE" => match moves::parse(value()?).as_deref() {
                Ok(&[direction]) => (self.next_state()?.play(&[direction]))
                    .map_err(|_| Damaged("this move rolls the cube off the board")),
                _ => Err(Damaged("a move is one of U, D, L and R")),
            },
            "RESTART" => {
                let deal = id::deal(self.floor()?, value()?)?;
                self.next_state().map(|game| game.restart(deal))
            }
            _ => Ok(()),
        }
    }

    fn floor(&self) -> Result<Floor, CubeError> {
        self.is_cube.ok_or(Missing("GAME"))?;
        self.floor.ok_or(Missing("CPARAMS"))
    }

    /// The latest game, the number of its state, the last state's number and the present one's.
    fn counts(&mut self) -> Result<(&mut Game, usize, usize, usize), CubeError> {
        let game = self.latest.as_mut().ok_or(Missing("DESC"))?;
        let states = self.states.ok_or(Missing("NSTATES"))?;
        let present = self.present_state.ok_or(Missing("STATEPOS"))?;
        if present > states {
            return Err(Damaged("STATEPOS is past the end of the history"));
        }
        let latest = game.history.len() + 1;
        Ok((game, latest, states, present))
    }

    /// The game that the next record of the history is to change.
    fn next_state(&mut self) -> Result<&mut Game, CubeError> {
        let (game, latest, last, present) = self.counts()?;
        if latest == last {
            return Err(Damaged("the history is longer than NSTATES says"));
        }
        if latest == present {
            self.present = Some(game.clone());
        }
        self.latest.as_mut().ok_or(Missing("DESC"))
    }

    pub(super) fn finish(mut self) -> Result<Game, CubeError> {
        let (_, latest, last, _) = self.counts()?;
        if latest < last {
            return Err(Damaged("it ends before its history does"));
        }
        self.present.or(self.latest).ok_or(Missing("DESC"))
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T) -> Result<(), CubeError> {
    slot.replace(value).map_or(Ok(()), |_| Err(Damaged("this record appears twice")))
}

fn in_a_save(error: CubeError) -> CubeError {
    if error == CubeError::NotAnId { Damaged("this is not a type of game") } else { error }
}

fn state_number(value: &str) -> Result<usize, CubeError> {
    match value.parse::<u64>() {
        Ok(0) | Err(_) => Err(Damaged("states are numbered from 1")),
        Ok(number) if number > MAX_STATES as u64 => Err(CubeError::LongHistory(MAX_STATES)),
        Ok(number) => Ok(number as usize),
    }
}
