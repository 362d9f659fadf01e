//! `gridsolve roses --proof`: the usual answers, and a file with the proof of each.

use std::path::Path;

use io_format::proof::Record;
use io_format::roses::{Reader, write_answer};
use roses::Solver;

use super::SolveArgs;
use super::format::{Format, Gardens};
use crate::files::input::Input;
use crate::files::output_file;
use crate::files::proof_file::ProofFile;
use crate::solve::answer_all;
use crate::status::{CommandError, Status};

impl SolveArgs {
    /// Answers every garden, and then writes all of their proofs to `path`.
    pub(crate) fn run_with_proof(&self, path: &Path) -> Result<Status, CommandError> {
        let input = Input::open(self.file.as_deref())?;
        output_file::check_is_not_input(path, self.file.as_deref())?;
        let mut file = ProofFile::new(path)?;
        let (form, shows_answers) = (self.answer_format(), !output_file::is_stdout(path));

        let answered = answer_all::<Solver>(&self.limits, |answerer| {
            let mut reader = Reader::new(answerer.output.flushing_before_reads(&input));
            for (case, garden) in (1..).zip(&mut reader) {
                let garden = garden.map_err(|error| input.error(error))?;
                if !Gardens::is_judge_sized(&garden) {
                    answerer.output.before_long_search()?;
                }
                let mut solution = None;
                answerer.answer(&garden, |out, _, outcome| {
                    solution = outcome.solution().cloned();
                    if shows_answers {
                        write_answer(out, form, case, &garden, outcome)
                    } else {
                        Ok(())
                    }
                })?;
                file.add(&Record::new(case, solution.zip(answerer.solver.inner().last_proof())))?;
            }
            super::warn_of_trailing_input::<Solver, Gardens>(answerer, reader, &input)
        });
        match answered {
            // Ending in silence would let an older file pass for the proof.
            Err(CommandError::ClosedPipe) => Err(CommandError::new(format_args!(
                "standard output was closed, so {} was not written",
                path.display()
            ))),
            answered => answered.and_then(|status| file.finish().map(|()| status)),
        }
    }
}
