//! Answers every case of a judge's input: what `gridsolve fleas` and `gridsolve roses` share.

pub(crate) mod format;
mod proving;

use std::io::Read;
use std::marker::PhantomData;
use std::path::PathBuf;

use grid_core::Solve;
use io_format::AnswerFormat;
use oracle::Puzzle;

use super::{Answers, Difficulty, Pipeline, Task, Worker, answer_all};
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
    pub(crate) fn run<S, F>(&self, mut format: F) -> Result<Status, CommandError>
    where
        S: Solve<Puzzle: Puzzle + Send>,
        F: Format<Case = S::Puzzle>,
    {
        let input = Input::open(self.file.as_deref())?;
        let form = self.answer_format();
        let reference = self.reference.then(|| input.name());
        let task = WriteAnswer::<S, F> { form, reference, solver_and_format: PhantomData };
        let is_plain = form == AnswerFormat::Judge && !self.reference;
        answer_all(&task, &self.limits, None, |pipeline| {
            let reader = format.reader(pipeline.reading(&input));
            push_cases::<_, F, _>(reader, &input, pipeline, |reader| {
                if is_plain {
                    pipeline.answer_in_bulk(|worker, out| {
                        format.answer_buffered(
                            reader,
                            #[inline(always)]
                            |case| worker.instant_optimum(case),
                            out,
                        )
                    });
                }
            })
        })
    }

    fn answer_format(&self) -> AnswerFormat {
        match (self.json, self.show_moves) {
            (true, _) => AnswerFormat::Json,
            (_, true) => AnswerFormat::Moves,
            _ => AnswerFormat::Judge,
        }
    }
}

/// Writes a line in the format `F` for each answer of the solver `S`.
struct WriteAnswer<'a, S, F> {
    form: AnswerFormat,
    /// The input's name, if the reference answers instead.
    reference: Option<&'a str>,
    solver_and_format: PhantomData<fn() -> (S, F)>,
}

impl<S, F> Task for WriteAnswer<'_, S, F>
where
    S: Solve<Puzzle: Puzzle + Send>,
    F: Format<Case = S::Puzzle>,
{
    type Solver = S;

    #[inline]
    fn difficulty(&self, case: &F::Case) -> Difficulty {
        if self.reference.is_some() { Difficulty::Large } else { F::difficulty(case, self.form) }
    }

    #[inline]
    fn answer(
        &self,
        worker: &mut Worker<S>,
        case: &F::Case,
        answers: &mut Answers,
    ) -> Result<(), CommandError> {
        let number = answers.case_number();
        let outcome = if let Some(name) = self.reference {
            case.reference().map_err(|why| too_large(name, number, why))?
        } else if self.form == AnswerFormat::Judge
            && let Some(optimum) = worker.instant_optimum(case)
        {
            return F::write_optimum(&mut answers.lines, optimum).map_err(CommandError::output);
        } else {
            worker.solve(case, answers)
        };
        F::write_answer(&mut answers.lines, self.form, number, case, &outcome)
            .map_err(CommandError::output)
    }
}

/// Pushes every case of `input`, and warns of anything that follows the last.
fn push_cases<T, F, R: Read>(
    mut reader: F::Reader<R>,
    input: &Input,
    pipeline: &Pipeline<T>,
    mut after_each: impl FnMut(&mut F::Reader<R>),
) -> Result<(), CommandError>
where
    T: Task<Solver: Solve<Puzzle = F::Case>>,
    F: Format,
{
    while let Some(case) = reader.next() {
        pipeline.push(case.map_err(|error| input.error(error))?)?;
        after_each(&mut reader);
    }
    // Someone who has typed the last case is not kept waiting for what might follow it.
    if !input.is_terminal()
        && let Some(more) = F::trailing_input(reader).map_err(|error| input.error(error))?
        && pipeline.finish_answers()
    {
        input.message(&more).print_warning();
    }
    Ok(())
}

fn too_large(name: &str, case: u64, why: oracle::TooLarge) -> Message {
    Message::new(format_args!("{name}: case {case}: {why}"))
        .with_help("leave out --reference to use the fast solver")
}
