//! `gridsolve roses --proof`: the usual answers, and a file with the proof of each.

use std::path::Path;

use io_format::proof::{Record, write_record};
use io_format::roses::write_answer;
use io_format::{AnswerFormat, Gardens};
use roses::{Garden, Solver};

use super::{JudgeArgs, Solvable};
use crate::files::input::Input;
use crate::files::output_file;
use crate::files::overwrite::{self, Overwrite};
use crate::files::proof_file::ProofFile;
use crate::solve::{Answers, Difficulty, Task, Worker, answer_all};
use crate::status::{CommandError, Status};

/// Writes the record of each garden's proof.
struct WriteProof {
    /// The form of the answers, unless the proofs take their place on standard output.
    form: Option<AnswerFormat>,
}

impl Task for WriteProof {
    type Solver = Solver;

    fn difficulty(&self, garden: &Garden) -> Difficulty {
        Gardens::difficulty(garden, AnswerFormat::Json)
    }

    fn answer(
        &self,
        worker: &mut Worker<Solver>,
        garden: &Garden,
        answers: &mut Answers,
    ) -> Result<(), CommandError> {
        let (number, outcome) = (answers.case_number(), worker.solve(garden, answers));
        if let Some(form) = self.form {
            write_answer(&mut answers.lines, form, number, garden, &outcome)
                .map_err(CommandError::output)?;
        }
        let claim = outcome.solution().cloned().zip(worker.solver().last_proof());
        write_record(&mut answers.proofs, &Record::new(number, claim)).map_err(CommandError::output)
    }
}

impl JudgeArgs {
    /// Answers every garden, and then writes all of their proofs to `path`.
    pub(crate) fn run_with_proof(
        &self,
        path: &Path,
        overwrite: Overwrite,
    ) -> Result<Status, CommandError> {
        let input = Input::open(self.path())?;
        overwrite::check_is_not_input(path, self.path())?;
        let mut file = ProofFile::new(path, overwrite)?;
        let task =
            WriteProof { form: (!output_file::is_stdout(path)).then(|| self.answers.form()) };
        let answered = answer_all(&task, &self.answers.limits, Some(&mut file), |pipeline| {
            pipeline.push_all(Gardens::JUDGE, &input, |_| {})
        });
        match answered {
            // Ending in silence would let an older file pass for the proof.
            Err(CommandError::ClosedPipe) => Err(CommandError::new(format_args!(
                "standard output was closed, so {} was not written",
                path.display()
            ))),
            answered => answered.and_then(|status| file.finish(status).map(|()| status)),
        }
    }
}
