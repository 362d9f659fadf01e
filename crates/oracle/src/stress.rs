//! Finds the smallest judge input that breaks someone's program.
//!
//! There are three steps, each in a module: *judging* gives the verdict on one fixed input, the
//! *search* judges the [suite](crate::suite) and then generated inputs until one fails, and
//! *shrinking* makes that one small. The result is then diagnosed. All running and timing goes
//! through a [`Program`], so nothing here does any I/O.
//!
//! ```
//! use std::time::Duration;
//! use oracle::stress::{self, Ending, Options, Program, Run, Verdict};
//!
//! struct AlwaysTwo;
//!
//! impl Program for AlwaysTwo {
//!     fn run(&mut self, input: &str, _: Duration, _: usize) -> std::io::Result<Run> {
//!         let stdout = "At most 2 rose(s) trampled.\n".repeat(input.matches('P').count());
//!         Ok(Run::new(Ending::Success, stdout, ""))
//!     }
//!
//!     fn clock(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let fault = stress::roses(&mut AlwaysTwo, Options::new(1))?.fault.unwrap();
//! assert_eq!((fault.verdict, fault.input.as_str()), (Verdict::WrongAnswer, "1\nP\n0\n"));
//! # Ok::<(), stress::Error>(())
//! ```

mod batches;
mod diagnose;
mod fixed_tests;
mod judging;
mod problem;
mod program;
mod report;
mod search;
mod shrink;
mod speed;
mod tester;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use std::time::Duration;

use fleas::Position;
use roses::Garden;

pub use diagnose::Hint;
pub use fixed_tests::{judge, sanitize};
pub use problem::Problem;
pub use program::{Ending, Limits, Program, Progress, Run, Usage};
pub use report::{Coverage, Error, Fault, Measurements, Report, Sanitized, Warning};
pub use verdict::{Verdict, sanitizer_report};

use tester::Tester;
use trial::Trial;

/// How to test a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Decides the generated cases and their order.
    pub seed: u64,
    /// How long to try generated cases. The suite and looking into a failure come on top.
    pub time: Duration,
    /// The CPU time that the program may take for an input of one case, start-up included.
    pub timeout: Duration,
    /// For [`judge`] alone: the CPU time for a whole input, in place of `timeout` for each case.
    pub time_limit: Option<Duration>,
    /// The bytes of memory that a run may use.
    pub memory_limit: Option<u64>,
}

impl Options {
    /// Ten seconds of generated cases, three for a case, and any memory.
    pub const fn new(seed: u64) -> Self {
        let (time, timeout) = (Duration::from_secs(10), Duration::from_secs(3));
        Self { seed, time, timeout, time_limit: None, memory_limit: None }
    }
}

/// Tests a solution to Curious Fleas: on every legal board, if it is fast enough.
pub fn fleas(program: &mut dyn Program, options: Options) -> Result<Report<Position>, Error> {
    test(program, options)
}

/// Tests a solution to Be Wary of Roses, on gardens of every side that the judge allows.
pub fn roses(program: &mut dyn Program, options: Options) -> Result<Report<Garden>, Error> {
    test(program, options)
}

/// Tests a solution to either puzzle.
///
/// Once a failure has been seen, an error from the program is not returned: the report then holds
/// the smallest failure so far, marked as [interrupted](Fault::interrupted).
pub fn test<P: Problem>(program: &mut dyn Program, options: Options) -> Result<Report<P>, Error> {
    search_and_shrink(Tester::new(program, options))
}

fn search_and_shrink<P: Problem>(mut tester: Tester<P>) -> Result<Report<P>, Error> {
    let mut failure = search::search(&mut tester)?;
    let (coverage, measurements) = (tester.coverage.clone(), tester.measurements);
    let mut warning = None;
    if failure.is_none() {
        // Shrinking a warning tries further cases, and the program may be wrong on one of them.
        warning = shrunk_warning(&mut tester)?;
        failure = tester.first_wrong.clone();
    }
    let fault = failure.map(|failure| shrink_and_diagnose(&mut tester, failure)).transpose()?;
    let warning = warning.or_else(|| warning_beside(&tester, fault.as_ref()?));
    Ok(Report { coverage, fault, measurements, warning })
}

fn shrink_and_diagnose<P: Problem>(
    tester: &mut Tester<P>,
    mut failure: Trial<P>,
) -> Result<Fault<P>, Error> {
    let shrunk = unless_interrupted(shrink::failure(tester, &mut failure))?;
    if !failure.is_wrong() {
        failure = tester.first_wrong.clone().unwrap_or(failure);
    }
    let (shrunk_fully, interrupted) = (shrunk == Some(true), shrunk.is_none());
    diagnose::diagnose(tester, &failure, Fault { shrunk_fully, interrupted, ..failure.to_fault() })
}

fn shrunk_warning<P: Problem>(tester: &mut Tester<P>) -> Result<Option<Warning>, Error> {
    let Some(mut warned) = tester.first_warned.clone() else { return Ok(None) };
    unless_interrupted(shrink::warning(tester, &mut warned))?;
    Ok(warned.warning())
}

/// The report on the failing input if there is one, and otherwise the first that was seen.
fn warning_beside<P: Problem>(tester: &Tester<P>, fault: &Fault<P>) -> Option<Warning> {
    match sanitizer_report(&fault.run.stderr) {
        Some(report) => Some(Warning { input: fault.input.clone(), report }),
        None => tester.first_warned.as_ref()?.warning(),
    }
}

/// `None` if the program could not be run, for work whose findings so far must not be lost.
fn unless_interrupted<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Program(_)) => Ok(None),
        result => result.map(Some),
    }
}
