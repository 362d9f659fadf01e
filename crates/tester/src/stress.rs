//! Finding the smallest judge input that breaks someone's program: a search for any such input,
//! then shrinking it, then looking for the cause.

mod search;
#[cfg(test)]
mod tests;

use crate::diagnose::diagnose;
use crate::error::{Error, unless_interrupted};
use crate::options::Options;
use crate::problem::Problem;
use crate::program::Program;
use crate::report::{Fault, Report};
use crate::runs::tester::Tester;
use crate::runs::trial::Trial;
use crate::sanitize::warning_beside;
use crate::shrink;

/// Tests a solution on the suite and then on generated cases, and shrinks any failure.
///
/// Once a failure has been seen, an error from the program is not returned: the report then holds
/// the smallest failure so far, marked as [interrupted](Fault::interrupted).
///
/// ```
/// use std::time::Duration;
/// use tester::{Ending, Limits, Options, Program, Run, Usage, Verdict};
///
/// struct Silent;
///
/// impl Program for Silent {
///     fn run(&mut self, _: &str, _: Limits) -> std::io::Result<(Run, Usage)> {
///         Ok((Run::new(Ending::Success, "", ""), Usage::default()))
///     }
///
///     fn clock(&self) -> Duration {
///         Duration::ZERO
///     }
/// }
///
/// let fault = tester::stress::<roses::Garden>(&mut Silent, Options::new(1))?.fault.unwrap();
/// assert_eq!((fault.verdict, fault.culprit().puzzle.side()), (Verdict::WrongAnswer, 1));
/// # Ok::<(), tester::Error>(())
/// ```
pub fn stress<P: Problem>(program: &mut dyn Program, options: Options) -> Result<Report<P>, Error> {
    search_and_shrink(Tester::new(program, options))
}

fn search_and_shrink<P: Problem>(mut tester: Tester<P>) -> Result<Report<P>, Error> {
    let mut failure = search::search(&mut tester)?;
    let (coverage, measurements) = (tester.coverage.clone(), tester.measurements);
    let mut warning = None;
    if failure.is_none() {
        // Shrinking a warning tries further cases, and the program may be wrong on one of them.
        warning = shrink::warning(&mut tester)?;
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
    let fault = Fault { shrunk_fully, interrupted, ..failure.to_fault(&tester.options) };
    diagnose(tester, &failure, fault)
}
