//! Answers every case of a judge's input: what `gridsolve fleas` and `gridsolve roses` share.

pub(crate) mod format;
mod proving;

use std::io::{self, Read, Write};
use std::path::PathBuf;

use grid_core::Solve;
use io_format::AnswerFormat;
use oracle::Puzzle;

use super::monitor::MonitoredSolver;
use super::{Answerer, answer_all};
use crate::files::input::Input;
use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;
use format::Format;

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    /// The judge's input; without it, or with -, standard input
    file: Option<PathBuf>,

    /// Add a tab and the moves (U, D, L, R) to each line
    #[arg(long)]
    show_moves: bool,

    /// Print one JSON object for each case
    #[arg(long, conflicts_with = "show_moves")]
    json: bool,

    #[command(flatten)]
    limits: LimitArgs,

    /// Answer with the naive search, which takes only small sizes and ignores the limits
    #[arg(long)]
    reference: bool,
}

impl SolveArgs {
    /// Reads the input in `format`, and prints the answer that `S` gives to each case.
    pub(crate) fn run<S, F>(&self, format: F) -> Result<Status, CommandError>
    where
        S: Solve<Puzzle: Puzzle>,
        F: Format<Case = S::Puzzle>,
    {
        let input = Input::open(self.file.as_deref())?;
        answer_all::<S>(&self.limits, |answerer| {
            let mut reader = format.reader(answerer.output.flushing_before_reads(&input));
            self.answer_cases::<S, F>(answerer, &mut reader, &input)?;
            warn_of_trailing_input::<S, F>(answerer, reader, &input)
        })
    }

    fn answer_cases<S, F>(
        &self,
        answerer: &mut Answerer<'_, S>,
        reader: &mut F::Reader<impl Read>,
        input: &Input,
    ) -> Result<(), CommandError>
    where
        S: Solve<Puzzle: Puzzle>,
        F: Format<Case = S::Puzzle>,
    {
        let (form, output) = (self.answer_format(), answerer.output);
        while let Some(case) = reader.next() {
            let case = case.map_err(|error| input.error(error))?;
            if self.reference || !F::is_judge_sized(&case) {
                output.before_long_search()?;
            }
            if self.reference {
                let outcome = case.reference();
                let outcome = outcome.map_err(|why| too_large(input, output.case_number(), why))?;
                output.answer(|out, number| F::write_answer(out, form, number, &case, &outcome))?;
            } else if form == AnswerFormat::Judge
                && let Some(optimum) = answerer.solver.instant_optimum(&case)
            {
                output.answer(|out, _| F::write_optimum(out, optimum))?;
                output.answers(|out| answer_buffered::<S, F>(&mut answerer.solver, reader, out))?;
            } else {
                answerer.answer(&case, |out, number, outcome| {
                    F::write_answer(out, form, number, &case, outcome)
                })?;
            }
        }
        Ok(())
    }

    fn answer_format(&self) -> AnswerFormat {
        match (self.json, self.show_moves) {
            (true, _) => AnswerFormat::Json,
            (_, true) => AnswerFormat::Moves,
            _ => AnswerFormat::Judge,
        }
    }
}

fn warn_of_trailing_input<S: Solve, F: Format>(
    answerer: &Answerer<'_, S>,
    reader: F::Reader<impl Read>,
    input: &Input,
) -> Result<(), CommandError> {
    // Someone who has typed the last case is not kept waiting for what might follow it.
    if !input.is_terminal()
        && let Some(more) = F::trailing_input(reader).map_err(|error| input.error(error))?
    {
        answerer.before_waiting()?;
        input.message(&more).print_warning();
    }
    Ok(())
}

/// Writes the instant answers to the cases in `reader`'s buffer, and returns their number.
///
/// It is never inlined, so that its loop has the registers to itself.
#[inline(never)]
fn answer_buffered<S: Solve, F: Format<Case = S::Puzzle>>(
    solver: &mut MonitoredSolver<S>,
    reader: &mut F::Reader<impl Read>,
    out: &mut impl Write,
) -> io::Result<u64> {
    let mut written = Ok(());
    let answered = F::take_buffered(
        reader,
        #[inline(always)]
        |case| {
            let Some(optimum) = solver.instant_optimum(case) else { return false };
            F::write_optimum(out, optimum).map_err(|error| written = Err(error)).is_ok()
        },
    );
    written.map(|()| answered)
}

fn too_large(input: &Input, case: u64, why: oracle::TooLarge) -> Message {
    Message::new(format_args!("{}: case {case}: {why}", input.name()))
        .with_help("leave out --reference to use the fast solver")
}
