//! Answers games of Cube: what `cube` and `solve` share.

use std::io::Write;

use explain::{Attempt, Coach, Hint, Puzzle, Solver};
use fleas::Floor;
use grid_core::{Direction, Outcome};
use io_format::game::{Game, Position};
use io_format::{AnswerFormat, moves};
use serde::Serialize;

use super::{Answers, Difficulty, Task, Worker, answer_all};
use crate::files::source::Source;
use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;

/// Writes a line for each game: its solution, or only a hint.
pub(crate) struct AnswerGames<'a> {
    pub(crate) form: AnswerFormat,
    pub(crate) is_hint: bool,
    /// The moves to play first.
    pub(crate) after: &'a [Direction],
}

impl AnswerGames<'_> {
    /// Each source is opened when its turn comes.
    pub(crate) fn run(
        &self,
        mut sources: impl Iterator<Item = Result<Source, CommandError>>,
        limits: &LimitArgs,
    ) -> Result<Status, CommandError> {
        answer_all(self, limits, None, |pipeline| {
            while let Some(source) = sources.next().transpose()? {
                let push = |game| pipeline.push(played(game, self.after)?);
                pipeline
                    .warn_after_answers(source.for_each(|input| pipeline.reading(input), push)?);
                // Opening a named pipe may wait.
                pipeline.before_waiting();
            }
            Ok(())
        })
    }

    fn write_hint(&self, answers: &mut Answers, game: &Puzzle, hint: &Hint) -> std::io::Result<()> {
        #[derive(Serialize)]
        struct Line {
            case: u64,
            status: &'static str,
            r#move: Option<char>,
            remaining: Option<usize>,
            undo: Option<usize>,
            id: Option<String>,
        }

        if self.form != AnswerFormat::Json {
            return writeln!(answers.lines, "{}", hint.text);
        }
        let line = Line {
            case: answers.case_number(),
            status: match (hint.is_impossible, hint.is_proven) {
                (true, _) => "impossible",
                (_, true) => "optimal",
                (_, false) => "bounded",
            },
            r#move: hint.next.map(moves::letter),
            remaining: hint.remaining,
            undo: hint.undo,
            id: game.game().map(Game::id),
        };
        serde_json::to_writer(&mut answers.lines, &line)?;
        writeln!(answers.lines)
    }
}

impl Task for AnswerGames<'_> {
    type Solver = Solver;

    fn difficulty(&self, game: &Puzzle) -> Difficulty {
        match game.game().and_then(Game::position) {
            Some(Position::Cube(position)) if position.floor() == Floor::JUDGE => Difficulty::Quick,
            _ => Difficulty::Search,
        }
    }

    fn answer(
        &self,
        worker: &mut Worker<Solver>,
        game: &Puzzle,
        answers: &mut Answers,
    ) -> Result<(), CommandError> {
        if self.is_hint {
            let attempt = Attempt::new(game, &[]);
            let hint = Coach::new(&attempt, &mut |game| worker.solve(game, answers)).hint();
            return self.write_hint(answers, game, &hint).map_err(CommandError::output);
        }
        let (number, outcome) = (answers.case_number(), worker.solve(game, answers));
        answers.note = note_on(&outcome).or(answers.note.take());
        game.write_answer(&mut answers.lines, self.form, number, &outcome)
            .map_err(CommandError::output)
    }
}

/// A player could take `unproven` to mean that the moves may not work.
pub(crate) fn note_on(outcome: &Outcome) -> Option<Message> {
    matches!(outcome, Outcome::Bounded { best: Some(_), .. })
        .then(|| Message::new("the moves do win the game; it is only unproven that no fewer would"))
}

/// `game` after the moves of `--after`.
pub(crate) fn played(mut game: Puzzle, after: &[Direction]) -> Result<Puzzle, CommandError> {
    if let Puzzle::Cube(game) = &mut game {
        game.play(after)
            .map_err(|error| CommandError::new(format_args!("--after: {}: {error}", game.id())))?;
    }
    Ok(game)
}
