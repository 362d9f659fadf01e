//! One puzzle of any kind.

use std::io::{self, Write};

use grid_core::Outcome;
use rules::game::Game;
use rules::roses::Garden;

use crate::{AnswerFormat, fleas, game, roses};

/// A case of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A board of Curious Fleas. It is played as Cube is, but drawn and answered as the judge's.
    Fleas(Game),
    /// A game of Cube, with any moves that its save held.
    Cube(Game),
    /// A garden of Be Wary of Roses.
    Roses(Garden),
}

impl Puzzle {
    /// Writes the line for case `number` that the puzzle's own command would.
    pub fn write_answer(
        &self,
        out: &mut impl Write,
        form: AnswerFormat,
        number: u64,
        outcome: &Outcome,
    ) -> io::Result<()> {
        match self {
            Self::Fleas(_) => fleas::write_answer(out, form, number, outcome),
            Self::Roses(garden) => roses::write_answer(out, form, number, garden, outcome),
            Self::Cube(game) => {
                // A player always wants the moves.
                let form = if form == AnswerFormat::Judge { AnswerFormat::Moves } else { form };
                game::write_answer(out, form, number, game, outcome)
            }
        }
    }

    /// The game, unless this is a garden.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Fleas(game) | Self::Cube(game) => Some(game),
            Self::Roses(_) => None,
        }
    }

    /// A puzzle of the same kind, with `game` in place of its own.
    pub fn with_game(&self, game: Game) -> Self {
        if matches!(self, Self::Fleas(_)) { Self::Fleas(game) } else { Self::Cube(game) }
    }
}

/// A board of a judge's input, on which no flea is on the die.
impl From<rules::fleas::Position> for Puzzle {
    fn from(board: rules::fleas::Position) -> Self {
        Self::Fleas(Game::new(board.into()))
    }
}

impl From<Garden> for Puzzle {
    fn from(garden: Garden) -> Self {
        Self::Roses(garden)
    }
}
