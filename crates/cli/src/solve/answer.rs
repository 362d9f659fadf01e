//! Answers every case of a judge's input: what `fleas`, `roses` and `solve` share.

mod proving;
mod solvable;

use std::path::{Path, PathBuf};

use io_format::AnswerFormat;
use oracle::Puzzle;

use super::{Answers, Difficulty, Task, Worker, answer_all};
use crate::files::input::Input;
use crate::options::limits::LimitArgs;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;
use solvable::Solvable;

// The arguments of `fleas` and `roses`.
#[derive(clap::Args)]
pub(crate) struct JudgeArgs {
    /// The judge's input; without it, or with -, standard input
    file: Option<PathBuf>,

    #[command(flatten)]
    answers: AnswerArgs,

    /// Answer with the naive search, which takes only small sizes and ignores the limits
    #[arg(long)]
    reference: bool,
}

// Those that `solve` has too.
#[derive(clap::Args)]
pub(crate) struct AnswerArgs {
    /// Add a tab and the moves (U, D, L, R) to each line
    #[arg(long)]
    show_moves: bool,

    /// Print one JSON object for each case
    #[arg(long, conflicts_with = "show_moves")]
    json: bool,

    #[command(flatten)]
    pub(crate) limits: LimitArgs,
}

impl JudgeArgs {
    /// Prints the answer to each case of the file, which is one of `problem`.
    pub(crate) fn run<P: Solvable>(&self, problem: P) -> Result<Status, CommandError> {
        let input = Input::open(self.path())?;
        self.answers.run(problem, &input, self.reference)
    }

    fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }
}

impl AnswerArgs {
    /// Prints the answer to each case of `input`, which is one of `problem`.
    pub(crate) fn run<P: Solvable>(
        &self,
        problem: P,
        input: &Input,
        by_reference: bool,
    ) -> Result<Status, CommandError> {
        let reference = by_reference.then(|| input.name());
        let task = WriteAnswer { problem, form: self.form(), reference };
        let is_plain = task.form == AnswerFormat::Judge && !by_reference;
        answer_all(&task, &self.limits, None, |pipeline| {
            pipeline.push_all(task.problem, input, |reader| {
                if is_plain {
                    pipeline.answer_in_bulk(|worker, out| P::answer_at_hand(reader, worker, out));
                }
            })
        })
    }

    pub(crate) fn form(&self) -> AnswerFormat {
        match (self.json, self.show_moves) {
            (true, _) => AnswerFormat::Json,
            (_, true) => AnswerFormat::Moves,
            _ => AnswerFormat::Judge,
        }
    }
}

/// Writes a line for each case.
struct WriteAnswer<'a, P> {
    problem: P,
    form: AnswerFormat,
    /// The input's name, if the reference answers instead.
    reference: Option<&'a str>,
}

impl<P: Solvable> Task for WriteAnswer<'_, P> {
    type Solver = P::Solver;

    #[inline]
    fn difficulty(&self, case: &P::Case) -> Difficulty {
        if self.reference.is_some() { Difficulty::Large } else { P::difficulty(case, self.form) }
    }

    #[inline]
    fn answer(
        &self,
        worker: &mut Worker<P::Solver>,
        case: &P::Case,
        answers: &mut Answers,
    ) -> Result<(), CommandError> {
        let number = answers.case_number();
        let outcome = if let Some(name) = self.reference {
            case.reference().map_err(|why| too_large(name, number, why))?
        } else if self.form == AnswerFormat::Judge
            && let Some(optimum) = worker.instant_optimum(case)
        {
            return P::write_optimum(&mut answers.lines, optimum).map_err(CommandError::output);
        } else {
            worker.solve(case, answers)
        };
        P::write_answer(&mut answers.lines, self.form, number, case, &outcome)
            .map_err(CommandError::output)
    }
}

fn too_large(name: &str, case: u64, why: oracle::TooLarge) -> Message {
    Message::new(format_args!("{name}: case {case}: {why}"))
        .with_help("leave out --reference to use the fast solver")
}
