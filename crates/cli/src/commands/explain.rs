//! `gridsolve explain`.

mod explanation;
mod rolling;
mod roses;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use fleas::Floor;
use grid_core::{Direction, Outcome, Solve};
use io_format::{ReadError, moves};

use crate::files::input::Input;
use crate::files::{games, output_file};
use crate::options::limits::LimitArgs;
use crate::solve::monitor::MonitoredSolver;
use crate::status::{CommandError, Status};
use crate::terminal;
use crate::terminal::message::counted;
use crate::terminal::progress::Progress;
use explanation::Explanation;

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

    /// A judge's input, or for cube an ID, link or save; without it, or with -, standard input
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

    /// Write the picture to this file instead of the terminal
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

    let position = match args.puzzle {
        Puzzle::Cube => args.game()?.position(),
        Puzzle::Fleas => {
            let (input, floor) =
                (Input::open(args.input.as_deref())?, args.size.unwrap_or(Floor::JUDGE));
            Some(args.case_of(io_format::fleas::Reader::new(&input, floor), &input)?)
        }
        Puzzle::Roses => {
            let input = Input::open(args.input.as_deref())?;
            let garden = args.case_of(io_format::roses::Reader::new(&input), &input)?;
            let explanation = args
                .with_solver::<::roses::Solver>(|solve| roses::explain(&garden, attempt, solve));
            return args.show(&garden, explanation, draw::roses::text, draw::roses::svg);
        }
    };
    let Some(position) = position else {
        print_wrapped(&["Impossible: there are fewer than six blue squares."])?;
        args.svg.iter().for_each(|path| output_file::warn_unwritten(path));
        return Ok(if attempt.is_some() { Status::CheckFailed } else { Status::Success });
    };
    let explanation =
        args.with_solver::<fleas::Solver>(|solve| rolling::explain(&position, attempt, solve));
    args.show(&position, explanation, draw::fleas::text, draw::fleas::svg)
}

impl Args {
    /// The case that `--case` asks for.
    fn case_of<Case>(
        &self,
        cases: impl Iterator<Item = Result<Case, ReadError>>,
        input: &Input,
    ) -> Result<Case, CommandError> {
        let mut seen = 0;
        for case in cases {
            let case = case.map_err(|error| input.error(error))?;
            seen += 1;
            if seen == self.case {
                return Ok(case);
            }
        }
        Err(self.no_such_case(seen))
    }

    /// The game that `--case` asks for.
    fn game(&self) -> Result<io_format::cube::Game, CommandError> {
        let (mut seen, mut wanted) = (0, None);
        games::for_each(self.input.as_deref(), |game| {
            seen += 1;
            wanted = (seen == self.case).then_some(game);
            Ok(if wanted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        wanted.ok_or_else(|| self.no_such_case(seen))
    }

    fn no_such_case(&self, cases: u64) -> CommandError {
        let has = counted(cases, "case");
        CommandError::new(format_args!("there is no case {}: the input has {has}", self.case))
    }

    /// Gives `explain` a function that solves with `S`, and erases the progress line afterwards.
    fn with_solver<S: Solve>(
        &self,
        explain: impl FnOnce(&mut dyn FnMut(&S::Puzzle) -> Outcome) -> Explanation,
    ) -> Explanation {
        let mut solver = MonitoredSolver::<S>::new(&self.limits, Progress::new());
        explain(&mut |puzzle| solver.solve("solving", puzzle))
    }

    /// Prints the sentences, and the picture that `text` or `svg` draws.
    fn show<P>(
        &self,
        puzzle: &P,
        Explanation { moves, sentences, status }: Explanation,
        text: fn(&P, &[Direction], usize) -> Option<String>,
        svg: fn(&P, &[Direction]) -> String,
    ) -> Result<Status, CommandError> {
        if let Some(path) = &self.svg {
            let written = output_file::write(path, svg(puzzle, &moves).as_bytes());
            if !output_file::is_stdout(path) {
                print_wrapped(&sentences)?;
            }
            written?;
        } else if let Some(picture) = text(puzzle, &moves, terminal::width()) {
            writeln!(anstream::stdout(), "{picture}").map_err(CommandError::output)?;
            print_wrapped(&sentences)?;
        } else {
            print_wrapped(&sentences)?;
            print_wrapped(&["The picture is too large for the terminal; use --svg FILE."])?;
        }
        Ok(status)
    }
}

fn print_wrapped(sentences: &[impl AsRef<str>]) -> Result<(), CommandError> {
    let mut lines = sentences.iter().map(|text| textwrap::fill(text.as_ref(), terminal::width()));
    lines.try_for_each(|text| writeln!(std::io::stdout(), "{text}")).map_err(CommandError::output)
}
