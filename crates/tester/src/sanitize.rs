//! Looking for undefined behaviour, which a sanitizer reports on standard error.

use crate::case::Test;
use crate::error::Error;
use crate::options::Options;
use crate::problem::Problem;
use crate::program::{Ending, Program, sanitizer_report};
use crate::report::{Fault, Warning};
use crate::runs::judging::judge;
use crate::runs::tester::Tester;
use crate::shrink;

/// A build with sanitizers may take this many times as long as the plain one.
const SANITIZER_SLOWDOWN: u32 = 3;

/// What came of running a build with sanitizers.
#[derive(Clone, Debug)]
pub enum Sanitized {
    /// It ran to the end of every test without a report.
    Clean,
    /// The same, but after a right output it did not exit with status 0.
    BadExit,
    /// A sanitizer reported.
    Reported(Warning),
    /// It crashed or met a limit before any report.
    Unfinished,
}

/// Runs a build with sanitizers on `tests` until one reports, and shrinks that input.
///
/// Its answers are ignored, and it gets extra time and stack.
pub fn sanitize<P: Problem>(
    program: &mut dyn Program,
    tests: &[Test<P>],
    options: Options,
) -> Result<Sanitized, Error> {
    let timeout = options.timeout.saturating_mul(SANITIZER_SLOWDOWN);
    let mut tester = Tester::new(program, Options { timeout, ..options });
    tester.large_stack = true;
    let mut result = Sanitized::Clean;
    for test in tests {
        let trial = judge(&mut tester, &test.cases)?;
        if let Some(warning) = shrink::warning(&mut tester)? {
            return Ok(Sanitized::Reported(warning));
        }
        match &trial.run.ending {
            _ if trial.cases.len() < test.cases.len() => return Ok(Sanitized::Unfinished),
            Ending::Success => {}
            Ending::Crash(_) if trial.has_right_output() => result = Sanitized::BadExit,
            _ => return Ok(Sanitized::Unfinished),
        }
    }
    Ok(result)
}

/// The report on the failing input if there is one, and otherwise the first that was seen.
pub(crate) fn warning_beside<P: Problem>(tester: &Tester<P>, fault: &Fault<P>) -> Option<Warning> {
    match sanitizer_report(&fault.run.stderr) {
        Some(report) => Some(Warning { input: fault.test.input(), report }),
        None => tester.first_warned.as_ref()?.warning(),
    }
}
