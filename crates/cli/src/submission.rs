//! Testing someone's solution, for `stress` and `judge`: building it, running it and reporting.

pub(crate) mod excerpt;
pub(crate) mod executable;
mod finding;
pub(crate) mod json;
mod program;
pub(crate) mod text;

use std::io::{self, Write};
use std::path::Path;

use tester::process::{Build, Built, CommandLine, Language, Runner, Source};
use tester::{Cause, Fault, Options, Program, Report, Sanitized, Test, Verdict};

use crate::options::limits::within_machine;
use crate::status::{CommandError, Status, ignore_closed_pipe};
use crate::terminal::progress::Progress;
use finding::SanitizerPass;
pub(crate) use finding::{Drawable, Finding};
use program::{ChildProgram, cannot_run, cannot_test};

/// What is to be tested.
pub(crate) enum Solution<'a> {
    Source(&'a Path, Language),
    Program(CommandLine),
}

/// The bytes that a program may use unless the user says otherwise.
pub(crate) fn default_memory_limit() -> u64 {
    within_machine(2 << 30)
}

/// A solution, and how to test it.
pub(crate) struct Submission<'a, P> {
    pub(crate) solution: Solution<'a>,
    pub(crate) options: Options,
    /// What a build with sanitizers is run on.
    pub(crate) tests: &'a [Test<P>],
    pub(crate) progress: &'a Progress,
}

impl<P: Drawable> Submission<'_, P> {
    /// Has `test` try the program, and prints what `describe` makes of the finding. After Ctrl-C
    /// it still prints any failure so far, and then ends the process.
    pub(crate) fn run(
        &self,
        test: impl FnOnce(&mut dyn Program) -> Result<Report<P>, tester::Error>,
        describe: impl FnOnce(&Finding<P>) -> String,
    ) -> Result<Status, CommandError> {
        let runner = Runner::new().map_err(cannot_run)?;
        let finding = self.find(&runner, test);
        self.progress.clear();
        let status = finding.and_then(|finding| {
            let written = anstream::stdout().write_all(describe(&finding).as_bytes());
            ignore_closed_pipe(written.map_err(CommandError::output)).map(|()| finding.status())
        });
        runner.finish();
        status
    }

    fn find(
        &self,
        runner: &Runner,
        test: impl FnOnce(&mut dyn Program) -> Result<Report<P>, tester::Error>,
    ) -> Result<Finding<P>, CommandError> {
        let source = match &self.solution {
            Solution::Program(command) => {
                let run = |input: &str, limits| runner.run(command, input, limits);
                let report = test(&mut ChildProgram::new(&run, self.progress));
                return Ok(Finding::Tested(report.map_err(cannot_test)?.into(), None));
            }
            Solution::Source(path, language) => Source::new(path, *language).map_err(cannot_run)?,
        };
        let built = match self.build(runner, source.build().map_err(cannot_run)?)? {
            Ok(built) => built,
            Err(messages) => return Ok(Finding::CompileError(messages)),
        };
        let run = |input: &str, limits| built.run(runner, input, limits);
        let mut report = test(&mut ChildProgram::new(&run, self.progress)).map_err(cannot_test)?;
        let build = source.build_with_sanitizers();
        let pass = build.and_then(|build| self.run_sanitizers(runner, build, &mut report));
        Ok(Finding::Tested(report.into(), pass))
    }

    fn build<'s>(
        &self,
        runner: &Runner,
        build: Build<'s>,
    ) -> Result<Result<Built<'s>, String>, CommandError> {
        let command = excerpt::whole(&build.compiler().to_string());
        self.progress.suspend(|| _ = write!(io::stderr(), "{command}"));
        self.progress.show(|| "compiling".to_owned());
        build.run(runner).map_err(program::cannot_compile)
    }

    /// Looks for undefined behaviour: on the failing input if that could explain the failure, and
    /// on all the tests if there was none. Nothing that goes wrong here may lose the verdict.
    fn run_sanitizers(
        &self,
        runner: &Runner,
        build: Build,
        report: &mut Report<P>,
    ) -> Option<SanitizerPass> {
        let tests = match &report.fault {
            None => self.tests,
            Some(fault) if may_be_undefined_behaviour(fault) => std::slice::from_ref(&fault.test),
            Some(_) => return None,
        };
        let built = match self.build(runner, build) {
            Ok(Ok(built)) => built,
            Ok(Err(_)) => return Some(SanitizerPass::Unavailable),
            Err(_) => return Some(SanitizerPass::Unfinished),
        };
        self.progress.show(|| "running with sanitizers".to_owned());
        let run = |input: &str, limits| built.run(runner, input, limits);
        // The sanitizers take memory of their own, so a tight limit is not held against them.
        let mut options = self.options;
        options.memory_limit = options.memory_limit.max(Some(default_memory_limit()));
        Some(match tester::sanitize(&mut ChildProgram::new(&run, self.progress), tests, options) {
            Ok(Sanitized::Clean) => SanitizerPass::Clean,
            Ok(Sanitized::BadExit) => SanitizerPass::BadExit,
            Ok(Sanitized::Reported(warning)) => {
                report.warning = Some(warning);
                SanitizerPass::Reported
            }
            Ok(Sanitized::Unfinished) | Err(_) => SanitizerPass::Unfinished,
        })
    }
}

fn may_be_undefined_behaviour<P>(fault: &Fault<P>) -> bool {
    !fault.interrupted
        && !matches!(
            fault.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        )
        && matches!(
            fault.cause,
            None | Some(
                Cause::Mistake(_)
                    | Cause::EarlierCases
                    | Cause::CrashBeforeReading
                    | Cause::FailureAfterAnswers
            )
        )
}
