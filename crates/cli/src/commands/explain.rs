//! `gridsolve explain`.

mod explanation;
mod rolling;
mod roses;
mod shortage;

use std::io::Write;
use std::path::{Path, PathBuf};

use draw::rolling::Picture;
use explain::rolling::Roll;
use fleas::Floor;
use grid_core::{Direction, Outcome, Solve};
use io_format::game::{Game, Position};
use io_format::moves;

use crate::files::games::Source;
use crate::files::input::Input;
use crate::files::output_file;
use crate::options::limits::LimitArgs;
use crate::solve::monitor::MonitoredSolver;
use crate::status::{CommandError, Status, ignore_closed_pipe};
use crate::terminal;
use crate::terminal::message::{Message, counted};
use explanation::Explanation;
use rolling::Wording;

const EXAMPLES: &str = "\
Examples:
  gridsolve explain roses gardens.in --case 3
  gridsolve explain fleas boards.in --svg board.svg
  gridsolve explain cube c4x4:08DA,0 --moves DRRRDD";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    puzzle: Puzzle,

    /// A judge's input, or for cube an ID, seed, link or save; without it, or with -, standard input
    input: Option<PathBuf>,

    /// Fleas only: the columns and rows of the floor [default: 4x4]
    #[arg(long, value_name = "WxH", value_parser = io_format::fleas::parse_size)]
    size: Option<Floor>,

    /// Which case of the input to show
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    case: u64,

    /// Show these moves (U, D, L, R) and compare them with the optimum
    #[arg(long)]
    moves: Option<String>,

    /// Write the picture to this file as SVG, instead of the terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Puzzle {
    Fleas,
    Roses,
    Cube,
}

pub(crate) fn run(args: Args) -> Result<Status, CommandError> {
    let attempt = args.moves.as_deref().map(moves::parse).transpose();
    let attempt = attempt.map_err(|error| CommandError::new(format_args!("--moves: {error}")))?;
    if args.size.is_some() && args.puzzle != Puzzle::Fleas {
        return Err(CommandError::new(
            "--size is for fleas only: the other inputs state their size",
        ));
    }
    if let Some(path) = &args.svg {
        output_file::check_is_not_input(path, args.input.as_deref())?;
    }
    let attempt = attempt.as_deref();

    match args.puzzle {
        Puzzle::Cube => {
            let source = Source::open(args.input.as_deref())?;
            args.explain_game(&args.case_of(source.games(|input| input))?, attempt)
        }
        Puzzle::Fleas => {
            let (input, floor) =
                (Input::open(args.input.as_deref())?, args.size.unwrap_or(Floor::JUDGE));
            let boards = io_format::fleas::Reader::new(&input, floor);
            let board = args.case_of(input.cases(boards))?;
            args.explain_rolls::<fleas::Solver>(
                &board,
                attempt,
                &Wording::default(),
                Picture::fleas,
            )
        }
        Puzzle::Roses => {
            let input = Input::open(args.input.as_deref())?;
            let gardens = io_format::roses::Reader::new(&input);
            let garden = args.case_of(input.cases(gardens))?;
            let explanation = args
                .with_solver::<::roses::Solver>(|solve| roses::explain(&garden, attempt, solve));
            let text = |width| draw::roses::text(&garden, &explanation.moves, width);
            args.show(&explanation, text, || draw::roses::svg(&garden, &explanation.moves))
        }
    }
}

impl Args {
    fn explain_game(
        &self,
        game: &Game,
        attempt: Option<&[Direction]>,
    ) -> Result<Status, CommandError> {
        let illegal = game.clone().play(attempt.unwrap_or_default()).err();
        let mut wording =
            Wording { illegal: illegal.map(|error| error.to_string()), ..Wording::default() };
        match game.position() {
            Some(Position::Cube(start)) => {
                self.explain_rolls::<fleas::Solver>(&start, attempt, &wording, Picture::cube)
            }
            Some(Position::Triangular(start)) => {
                wording.impossible = shortage::reasons(&start);
                self.explain_rolls::<solids::Solver>(&start, attempt, &wording, Picture::triangular)
            }
            None => {
                let why = "Impossible: there are fewer than six blue squares.";
                match self.svg.as_deref().is_some_and(output_file::is_stdout) {
                    true => Message::new(why).print_note(),
                    false => print_wrapped(&[why])?,
                }
                self.svg.iter().for_each(|path| output_file::warn_unwritten(path));
                Ok(if attempt.is_some() { Status::CheckFailed } else { Status::Success })
            }
        }
    }

    /// Solves `start` with `S`, and shows the solution or the `attempt` as `draw` pictures it.
    fn explain_rolls<S: Solve<Puzzle: Roll>>(
        &self,
        start: &S::Puzzle,
        attempt: Option<&[Direction]>,
        wording: &Wording,
        draw: fn(&S::Puzzle, &[Direction]) -> Picture,
    ) -> Result<Status, CommandError> {
        let explanation =
            self.with_solver::<S>(|solve| rolling::explain(start, attempt, wording, solve));
        let mut picture = draw(start, &explanation.moves);
        if let Some((index, better)) = explanation.waste {
            picture = picture.with_wasted_move(index, better);
        }
        self.show(&explanation, |width| picture.text(width), || picture.svg())
    }

    /// The case that `--case` asks for.
    fn case_of<Case>(
        &self,
        cases: impl Iterator<Item = Result<Case, CommandError>>,
    ) -> Result<Case, CommandError> {
        let mut seen = 0;
        for case in cases {
            let case = case?;
            seen += 1;
            if seen == self.case {
                return Ok(case);
            }
        }
        let has = counted(seen, "case");
        Err(CommandError::new(format_args!("there is no case {}: the input has {has}", self.case)))
    }

    /// Gives `explain` a function that solves with `S`, and erases the progress line afterwards.
    fn with_solver<S: Solve>(
        &self,
        explain: impl FnOnce(&mut dyn FnMut(&S::Puzzle) -> Outcome) -> Explanation,
    ) -> Explanation {
        let mut solver = MonitoredSolver::<S>::new(&self.limits);
        explain(&mut |puzzle| solver.solve(puzzle))
    }

    /// Prints the sentences, and the picture that `text` or `svg` draws.
    fn show(
        &self,
        Explanation { sentences, status, .. }: &Explanation,
        text: impl FnOnce(usize) -> Option<String>,
        svg: impl FnOnce() -> String,
    ) -> Result<Status, CommandError> {
        if let Some(path) = &self.svg {
            let written = ignore_closed_pipe(output_file::write(path, svg().as_bytes()));
            if !output_file::is_stdout(path) {
                print_wrapped(sentences)?;
            }
            written?;
            warn_of_another_extension(path);
        } else if let Some(picture) = text(terminal::width()) {
            ignore_closed_pipe(
                writeln!(anstream::stdout(), "{picture}").map_err(CommandError::output),
            )?;
            print_wrapped(sentences)?;
        } else {
            print_wrapped(sentences)?;
            print_wrapped(&["The picture is too large for the terminal; use --svg FILE."])?;
        }
        Ok(*status)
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
    let mut lines = sentences.iter().map(|text| textwrap::fill(text.as_ref(), terminal::width()));
    let written = lines.try_for_each(|text| writeln!(std::io::stdout(), "{text}"));
    ignore_closed_pipe(written.map_err(CommandError::output))
}
