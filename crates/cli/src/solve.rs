//! Answers every case of a judge's input: what `gridsolve fleas` and `gridsolve roses` share.

mod output;

use std::io::{self, Read, Write};
use std::path::PathBuf;

use grid_core::{Bounds, Limits, Outcome};
use io_format::{AnswerFormat, Diagnostic, ReadError};
use oracle::Puzzle;

use crate::files::input::Input;
use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;
use crate::terminal::progress::Progress;
use output::Output;

/// One of the judge's problems: its reader, its fast solver and its writers.
pub(crate) trait Problem {
    type Case: Puzzle;
    type Reader<R: Read>: Iterator<Item = Result<Self::Case, ReadError>>;

    fn reader<R: Read>(&self, input: R) -> Self::Reader<R>;
    fn trailing_input<R: Read>(reader: Self::Reader<R>) -> io::Result<Option<Diagnostic>>;

    /// Whether `case` is within the judge's limits, and so is solved in microseconds.
    fn is_judge_sized(case: &Self::Case) -> bool;
    fn instant_optimum(&mut self, case: &Self::Case) -> Option<u32>;
    fn solve(&mut self, case: &Self::Case, progress: impl FnMut(Bounds)) -> Outcome;

    /// Writes the judge's answers to cases that `reader` has at hand, and returns their number.
    ///
    /// This is a short cut for a problem whose cases cost less than the general loop around them.
    fn answer_at_hand<R: Read>(
        &mut self,
        _: &mut Self::Reader<R>,
        _: &mut impl Write,
    ) -> io::Result<u64> {
        Ok(0)
    }

    fn write_optimum(out: &mut impl Write, optimum: u32) -> io::Result<()>;
    fn write_answer(
        out: &mut impl Write,
        format: AnswerFormat,
        number: u64,
        case: &Self::Case,
        outcome: &Outcome,
    ) -> io::Result<()>;
}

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
    pub(crate) fn limits(&self) -> Limits {
        self.limits.limits()
    }

    /// Prints the answer to each case of the input.
    pub(crate) fn run<P: Problem>(&self, mut problem: P) -> Result<Status, CommandError> {
        let input = Input::open(self.file.as_deref())?;
        let progress = Progress::new();
        let output = Output::new(&progress);
        let mut reader = problem.reader(output.flushing_before_reads(&input));

        let status = self.answer_all(&mut problem, &mut reader, &input, &output);
        // The answers so far come before any message, and a failure to write them comes first.
        output.flush().map_err(CommandError::output)?;
        progress.clear();
        let status = status?;

        // Someone who has typed the last case is not kept waiting for what might follow it.
        if !input.is_terminal()
            && let Some(more) = P::trailing_input(reader).map_err(|error| input.error(error))?
        {
            progress.clear();
            input.message(&more).print_warning();
        }
        Ok(status)
    }

    fn answer_all<P: Problem>(
        &self,
        problem: &mut P,
        reader: &mut P::Reader<impl Read>,
        input: &Input,
        output: &Output<'_>,
    ) -> Result<Status, CommandError> {
        let format = self.format();
        let needs_only_optimum = format == AnswerFormat::Judge && !self.reference;
        let mut status = Status::Success;
        while let Some(case) = reader.next() {
            let case = case.map_err(|error| input.error(error))?;
            if !P::is_judge_sized(&case) || self.reference {
                output.before_long_search().map_err(CommandError::output)?;
            }
            let written = if needs_only_optimum
                && let Some(optimum) = problem.instant_optimum(&case)
            {
                output.answer(|out, _| P::write_optimum(out, optimum))
            } else {
                let outcome = self.search(problem, &case, input, output)?;
                if matches!(outcome, Outcome::Bounded { .. }) {
                    status = Status::Unproven;
                }
                output.answer(|out, number| P::write_answer(out, format, number, &case, &outcome))
            };
            written.map_err(CommandError::output)?;
            if needs_only_optimum {
                output
                    .answers(|out| problem.answer_at_hand(reader, out))
                    .map_err(CommandError::output)?;
            }
        }
        Ok(status)
    }

    fn search<P: Problem>(
        &self,
        problem: &mut P,
        case: &P::Case,
        input: &Input,
        output: &Output<'_>,
    ) -> Result<Outcome, CommandError> {
        if !self.reference {
            let search = || problem.solve(case, |bounds| output.show_bounds(bounds));
            return Ok(self.limits.watch(output.progress, search));
        }
        case.reference().map_err(|error| {
            let text = format!("{}: case {}: {error}", input.name(), output.case_number());
            Message::new(text).with_help("leave out --reference to use the fast solver").into()
        })
    }

    fn format(&self) -> AnswerFormat {
        match (self.json, self.show_moves) {
            (true, _) => AnswerFormat::Json,
            (_, true) => AnswerFormat::Moves,
            _ => AnswerFormat::Judge,
        }
    }
}
