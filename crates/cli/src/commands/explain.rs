//! `gridsolve explain`.

use std::io::Write;
use std::path::{Path, PathBuf};

use explain::{Attempt, Coach, Explanation, Kind, Puzzle, counted};
use fleas::Floor;
use grid_core::Direction;
use io_format::{Boards, Gardens};

use crate::files::output_file;
use crate::files::overwrite::{self, Contents, Overwrite};
use crate::files::source::{Source, only_argument};
use crate::options::limits::LimitArgs;
use crate::options::moves;
use crate::solve::monitor;
use crate::status::{CommandError, Status, ignore_closed_pipe, print_line};
use crate::terminal;
use crate::terminal::message::Message;

const EXAMPLES: &str = "\
Examples:
  gridsolve explain gardens.in --case 3
  gridsolve explain fleas boards.in --svg board.svg
  gridsolve explain c4x4:08DA,0 --moves DRRRDD
  gridsolve explain Cube.sgtp --hint";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "gridsolve explain [OPTIONS] [PUZZLE] [FILE|ID]")]
pub(crate) struct Args {
    /// Whatever `solve` takes. To say what it is, put fleas, roses or cube before it
    #[arg(id = moves::ARGUMENTS, value_name = "FILE|ID")]
    input: Vec<PathBuf>,

    /// Fleas only: the columns and rows of the floor [default: 4x4 after `fleas`]
    #[arg(long, value_name = "WxH", value_parser = io_format::fleas::parse_size)]
    size: Option<Floor>,

    /// Which case of the input to show
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    case: u64,

    /// Show these moves and compare them with the optimum: U, D, L and R, or words or arrows
    #[arg(long)]
    moves: Option<String>,

    /// Give only the next move, how many remain, and how many to undo to be on a best line
    #[arg(long, conflicts_with = "svg")]
    hint: bool,

    /// Write the picture to this file as SVG, instead of the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(mut args: Args, matches: &clap::ArgMatches) -> Result<Status, CommandError> {
    let moves =
        args.moves.as_deref().map(|value| moves::parse("moves", value, &mut args.input, matches));
    let moves = moves.transpose()?;
    let source = args.open()?;

    // The whole input is read, since a fault further on may mean that this case is misread.
    let (mut chosen, mut cases) = (None, 0);
    let choose = |puzzle| {
        cases += 1;
        chosen = chosen.take().or((cases == args.case).then_some(puzzle));
        Ok(())
    };
    let read = source.for_each(|input| input, choose);
    let Some(puzzle) = chosen else {
        read?;
        let has = counted(cases, "case");
        return Err(CommandError::new(format_args!(
            "there is no case {}: the input has {has}",
            args.case
        )));
    };
    let place =
        (cases > 1 && read.is_ok()).then(|| format!("This is case {} of {cases}.", args.case));
    let status = args.explain(&puzzle, source.moves_in_a_garden(), moves.as_deref(), place)?;
    read?.inspect(|remark| remark.print_warning());
    Ok(status)
}

impl Args {
    /// Opens the input, once it is clear that the picture may be written.
    fn open(&self) -> Result<Source, CommandError> {
        let named = match self.input.first().and_then(|first| first.to_str()) {
            Some("fleas") => Some(Kind::Boards(Boards::JUDGE)),
            Some("roses") => Some(Kind::Gardens(Gardens::JUDGE)),
            Some("cube") => Some(Kind::Games),
            _ => None,
        };
        let argument = only_argument(&self.input[usize::from(named.is_some())..])?;
        if let Some(path) = &self.svg {
            overwrite::check_is_not_input(path, &argument)?;
            self.overwrite.check(path, Contents::Picture)?;
        }
        Source::open(&argument, named, self.size)
    }

    /// Prints what was asked for about `puzzle`, after the sentence that gives its `place`.
    fn explain(
        &self,
        puzzle: &Puzzle,
        earlier: &[Direction],
        moves: Option<&[Direction]>,
        place: Option<String>,
    ) -> Result<Status, CommandError> {
        let attempt = Attempt::new(puzzle, &[earlier, moves.unwrap_or_default()].concat());
        let solve = &mut monitor::solver(self.limits);
        let mut coach = Coach::new(&attempt, solve);
        if self.hint {
            if let Some(illegal) = attempt.illegal() {
                return Err(CommandError::new(format_args!("--moves: {illegal}")));
            }
            let hint = coach.hint();
            print_wrapped(&Vec::from_iter(place.into_iter().chain([hint.text])))?;
            return Ok(if hint.is_proven { Status::Success } else { Status::Unproven });
        }

        let is_review = moves.is_some() || !attempt.moves().is_empty();
        let mut explanation = if is_review { coach.review() } else { coach.explain_optimum() };
        explanation.sentences.splice(..0, place);
        self.show(&explanation)?;
        // A solid that has won may roll on as it likes, but a path ends where it leaves the garden.
        let is_solution = attempt.finished_after().is_some()
            && (attempt.illegal().is_none() || puzzle.game().is_some());
        Ok(if moves.is_some() && !is_solution {
            Status::CheckFailed
        } else {
            Status::of(&coach.optimum())
        })
    }

    fn show(&self, Explanation { sentences, picture }: &Explanation) -> Result<(), CommandError> {
        match (picture, &self.svg) {
            (None, Some(path)) if output_file::is_stdout(path) => {
                Message::new(sentences.join(" ")).print_note();
                output_file::warn_unwritten(path);
            }
            (None, path) => {
                print_wrapped(sentences)?;
                path.iter().for_each(|path| output_file::warn_unwritten(path));
            }
            (Some(picture), Some(path)) => {
                // Another file may have come there during the search.
                let allowed = self.overwrite.check(path, Contents::Picture);
                let written =
                    allowed.and_then(|()| output_file::write(path, picture.svg().as_bytes()));
                if !output_file::is_stdout(path) {
                    print_wrapped(sentences)?;
                }
                ignore_closed_pipe(written)?;
                warn_of_another_extension(path);
            }
            (Some(picture), None) => {
                let text = picture.text(terminal::width());
                let printed =
                    text.iter().try_for_each(|text| writeln!(anstream::stdout(), "{text}"));
                ignore_closed_pipe(printed.map_err(CommandError::output))?;
                print_wrapped(sentences)?;
                if text.is_none() {
                    print_wrapped(&["The picture is too large for the terminal; use --svg FILE."])?;
                }
            }
        }
        Ok(())
    }
}

/// A viewer would refuse an SVG that is named as a PNG, and leave the user to guess why.
fn warn_of_another_extension(path: &Path) {
    if let Some(extension) = path.extension().filter(|it| !it.eq_ignore_ascii_case("svg")) {
        let (name, extension) = (path.display(), extension.display());
        Message::new(format_args!("{name} holds SVG, although its name ends in .{extension}"))
            .with_help("name it .svg and open it in a browser, or convert it with rsvg-convert")
            .print_warning();
    }
}

fn print_wrapped(sentences: &[impl AsRef<str>]) -> Result<(), CommandError> {
    sentences
        .iter()
        .try_for_each(|text| print_line(textwrap::fill(text.as_ref(), terminal::width())))
}
