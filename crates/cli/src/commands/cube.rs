//! `gridsolve cube`.

use std::io;
use std::path::{Path, PathBuf};

use explain::{Kind, Puzzle};
use grid_core::Outcome;
use io_format::AnswerFormat;
use io_format::game::{Game, write_save};

use crate::files::overwrite::{self, Contents, Overwrite};
use crate::files::source::{Source, rejoined};
use crate::files::{is_dash, output_file};
use crate::options::limits::LimitArgs;
use crate::options::moves;
use crate::solve::games::{AnswerGames, note_on, played};
use crate::solve::monitor;
use crate::status::{CommandError, Status};

const EXAMPLES: &str = "\
Examples:
  gridsolve cube c4x4:08DA,0
  gridsolve cube 'o2x2#12345'
  gridsolve cube c7x3:270120,0 --after RRD --hint
  gridsolve cube Cube.sgtp --save solved.sav
  gridsolve cube --json < ids.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Game IDs, seeds, links, save files or files of IDs; without any, or with -, standard input
    #[arg(id = moves::ARGUMENTS, value_name = "ID|LINK|SAVEFILE")]
    games: Vec<PathBuf>,

    /// Play these moves first: U, D, L and R, or words or arrows
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    after: String,

    /// Give only the next move, how many remain, and how many to undo to be on a best line
    #[arg(long, conflicts_with = "save")]
    hint: bool,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,

    /// Write a save in which Redo steps through the solution
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(mut args: Args, matches: &clap::ArgMatches) -> Result<Status, CommandError> {
    let after = moves::parse("after", &args.after, &mut args.games, matches)?;
    let form = if args.json { AnswerFormat::Json } else { AnswerFormat::Moves };
    let games = if args.games.is_empty() { vec!["-".into()] } else { rejoined(&args.games) };
    check_that_files_exist(&games)?;

    if let Some(path) = &args.save {
        let game = played(game_to_save(&games, path)?, &after)?;
        args.overwrite.check(path, Contents::Save)?;
        return args.answer_and_save(&game, form, path);
    }
    let sources = games.iter().map(|argument| Source::open(argument, Some(Kind::Games), None));
    AnswerGames { form, is_hint: args.hint, after: &after }.run(sources, &args.limits)
}

/// An argument that is no game may be a mistyped move, which would make the answers before it wrong.
fn check_that_files_exist(arguments: &[PathBuf]) -> Result<(), CommandError> {
    let mut absent = arguments.iter().filter(|path| !is_dash(path) && !path.exists());
    absent.try_for_each(|path| Source::open(path, Some(Kind::Games), None).map(drop))
}

impl Args {
    /// The save and the answer are each written even if the other cannot be.
    fn answer_and_save(
        &self,
        game: &Puzzle,
        form: AnswerFormat,
        path: &Path,
    ) -> Result<Status, CommandError> {
        let outcome = monitor::solver(self.limits)(game);
        // Another file may have come there during the search.
        let saved =
            self.overwrite.check(path, Contents::Save).and_then(|()| save(path, game, &outcome));
        let printed = match output_file::is_stdout(path) {
            true => Ok(()),
            false => game.write_answer(&mut io::stdout(), form, 1, &outcome),
        };
        note_on(&outcome).inspect(|note| note.print_note());
        saved.and(printed.map_err(CommandError::output)).map(|()| Status::of(&outcome))
    }
}

/// The only game of `arguments`, once it is clear that `path` is none of them.
fn game_to_save(arguments: &[PathBuf], path: &Path) -> Result<Puzzle, CommandError> {
    let mut only = None;
    for argument in arguments {
        overwrite::check_is_not_input(path, argument)?;
        let keep = |game| match only.replace(game) {
            None => Ok(()),
            Some(_) => Err(CommandError::new("--save takes one game, but there are several")),
        };
        let source = Source::open(argument, Some(Kind::Games), None)?;
        source.for_each(|input| input, keep)?.inspect(|remark| remark.print_warning());
    }
    only.filter(|game| game.game().is_some_and(Game::is_playable)).ok_or_else(|| {
        CommandError::new(
            "the game opens only boards of 7 squares or more, with both sides 2 or more",
        )
    })
}

fn save(path: &Path, game: &Puzzle, outcome: &Outcome) -> Result<(), CommandError> {
    let Some((game, solution)) = game.game().zip(outcome.solution()) else {
        output_file::warn_unwritten(path);
        return Ok(());
    };
    let mut contents = Vec::new();
    write_save(&mut contents, game, &solution.moves).expect("a vector takes any write");
    output_file::write(path, contents.as_slice())
}
