//! `gridsolve cube`.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use fleas::Floor;
use grid_core::{Direction, Outcome};
use io_format::game::{Game, Position, write_answer, write_save};
use io_format::{AnswerFormat, moves};

use crate::files::games::Source;
use crate::files::output_file;
use crate::options::limits::LimitArgs;
use crate::solve::game::GameSolver;
use crate::solve::monitor::MonitoredSolver;
use crate::solve::{Answers, Difficulty, Task, Worker, answer_all};
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;

const EXAMPLES: &str = "\
Examples:
  gridsolve cube c4x4:08DA,0
  gridsolve cube 'o2x2#12345'
  gridsolve cube c7x3:270120,0 --after RRD
  gridsolve cube Cube.sgtp --save solved.sav
  gridsolve cube --json < ids.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Game IDs, seeds, links, save files or files of IDs; without any, or with -, standard input
    #[arg(value_name = "ID|LINK|SAVEFILE")]
    games: Vec<PathBuf>,

    /// Play these moves (U, D, L, R) first
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    after: String,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,

    /// Write a save in which Redo steps through the solution
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    let after = moves::parse(&args.after).map_err(error_in_after)?;
    let format = if args.json { AnswerFormat::Json } else { AnswerFormat::Moves };
    let mut arguments: Vec<_> = args.games.iter().map(|path| Some(path.as_path())).collect();
    if arguments.is_empty() {
        arguments.push(None);
    }

    if let Some(path) = &args.save {
        let game = played(game_to_save(&arguments, path)?, &after)?;
        return answer_and_save(&game, format, &args.limits, path);
    }
    answer_all(&WriteAnswer(format), &args.limits, None, |pipeline| {
        arguments.iter().try_for_each(|&argument| {
            // Opening a named pipe may wait.
            pipeline.before_waiting();
            let source = Source::open(argument)?;
            let mut games = source.games(|input| pipeline.reading(input));
            games.try_for_each(|game| pipeline.push(played(game?, &after)?))
        })
    })
}

struct WriteAnswer(AnswerFormat);

impl Task for WriteAnswer {
    type Solver = GameSolver;

    fn difficulty(&self, game: &Game) -> Difficulty {
        match game.position() {
            Some(Position::Cube(position)) if position.floor() == Floor::JUDGE => Difficulty::Quick,
            _ => Difficulty::Search,
        }
    }

    fn answer(
        &self,
        worker: &mut Worker<GameSolver>,
        game: &Game,
        answers: &mut Answers,
    ) -> Result<(), CommandError> {
        let (number, outcome) = (answers.case_number(), worker.solve(game, answers));
        if is_unproven_win(&outcome) {
            answers.note = Some(the_moves_win());
        }
        write_answer(&mut answers.lines, self.0, number, game, &outcome)
            .map_err(CommandError::output)
    }
}

fn is_unproven_win(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Bounded { best: Some(_), .. })
}

/// A player could take `unproven` to mean that the moves may not work. It is said once in a run.
fn the_moves_win() -> Message {
    Message::new("the moves do win the game; it is only unproven that no fewer would")
}

/// `game` after the moves of `--after`.
fn played(mut game: Game, after: &[Direction]) -> Result<Game, CommandError> {
    game.play(after).map_err(|error| error_in_after(format_args!("{}: {error}", game.id())))?;
    Ok(game)
}

fn error_in_after(error: impl Display) -> CommandError {
    CommandError::new(format_args!("--after: {error}"))
}

/// The save and the answer are each written even if the other cannot be.
fn answer_and_save(
    game: &Game,
    format: AnswerFormat,
    limits: &LimitArgs,
    path: &Path,
) -> Result<Status, CommandError> {
    let outcome = MonitoredSolver::<GameSolver>::new(limits).solve(game);
    let saved = save(path, game, &outcome);
    let printed = match output_file::is_stdout(path) {
        true => Ok(()),
        false => write_answer(&mut io::stdout(), format, 1, game, &outcome),
    };
    if is_unproven_win(&outcome) {
        the_moves_win().print_note();
    }
    saved.and(printed.map_err(CommandError::output)).map(|()| Status::of(&outcome))
}

/// The only game of `arguments`, once it is clear that a save of it may be written to `path`.
fn game_to_save(arguments: &[Option<&Path>], path: &Path) -> Result<Game, CommandError> {
    let mut only = None;
    for &argument in arguments {
        output_file::check_is_not_input(path, argument)?;
        for game in Source::open(argument)?.games(|input| input) {
            if only.replace(game?).is_some() {
                return Err(CommandError::new("--save takes one game, but there are several"));
            }
        }
    }
    only.filter(Game::is_playable).ok_or_else(|| {
        CommandError::new(
            "the game opens only boards of 7 squares or more, with both sides 2 or more",
        )
    })
}

fn save(path: &Path, game: &Game, outcome: &Outcome) -> Result<(), CommandError> {
    let Some(solution) = outcome.solution() else {
        output_file::warn_unwritten(path);
        return Ok(());
    };
    let mut contents = Vec::new();
    write_save(&mut contents, game, &solution.moves).expect("a vector takes any write");
    output_file::write(path, &contents)
}
