//! Writes saves and answers.

use std::io::{self, Write};

use grid_core::{Direction, Outcome};
use rules::game::Event;
use serde_json::json;

use super::Game;
use super::record::KEY_WIDTH;
use super::save::MAGIC;
use crate::{AnswerFormat, answer, moves};

/// Writes a save of `game` and its history, with `redo` waiting to be redone.
///
/// The game opens it if the board [is playable](Game::is_playable) and `redo` is legal.
pub fn write_save(out: &mut impl Write, game: &Game, redo: &[Direction]) -> io::Result<()> {
    let mut record =
        |key: &str, value: &str| writeln!(out, "{key:KEY_WIDTH$}:{}:{value}", value.len());
    let present = game.history().len() + 1;
    record("SAVEFILE", MAGIC)?;
    record("VERSION", "1")?;
    record("GAME", "Cube")?;
    record("PARAMS", &game.deal().board().params())?;
    record("CPARAMS", &game.deal().board().params())?;
    record("DESC", &game.deal().description())?;
    record("NSTATES", &(present + redo.len()).to_string())?;
    record("STATEPOS", &present.to_string())?;
    let mut events = game.history().iter().cloned().chain(redo.iter().copied().map(Event::Move));
    events.try_for_each(|event| match event {
        Event::Move(direction) => record("MOVE", &moves::to_string(&[direction])),
        Event::Restart(deal) => record("RESTART", &deal.description()),
    })
}

/// Writes the line for game number `case`, counted from one. JSON adds the game's `id`.
pub fn write_answer(
    out: &mut impl Write,
    format: AnswerFormat,
    case: u64,
    game: &Game,
    outcome: &Outcome,
) -> io::Result<()> {
    answer::write(out, format, case, outcome, answer::write_number, || json!({ "id": game.id() }))
}
