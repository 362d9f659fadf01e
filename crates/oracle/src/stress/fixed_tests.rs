//! Running a program on given tests, as a judge does, with no search for others.

use super::diagnose::{diagnose, hint};
use super::tester::{Allowance, Tester};
use super::trial::Trial;
use super::{
    Ending, Error, Fault, Hint, Options, Problem, Program, Report, Sanitized, Usage, Verdict,
    judging, shrink, shrunk_warning, unless_interrupted, warning_beside,
};
use crate::suite::Test;

/// A build with sanitizers may take this many times as long as the plain one.
const SANITIZER_SLOWDOWN: u32 = 3;

/// Judges every test, and tells `judged` each verdict, which is `None` for an accepted one.
///
/// It stops early at a hang that has nothing to do with the cases, since every test would wait it
/// out. The report holds the first failure, which is not shrunk. As in [`test`](super::test), an error
/// from the program does not lose it.
///
/// # Panics
///
/// If a test has no cases.
pub fn judge<P: Problem>(
    program: &mut dyn Program,
    tests: &[Test<P>],
    options: Options,
    judged: impl FnMut(&Test<P>, Option<Verdict>, Usage),
) -> Result<Report<P>, Error> {
    let mut tester = Tester::new(program, options);
    let mut first_failure = None;
    let all_judged = judge_in_turn(&mut tester, tests, judged, &mut first_failure);

    let (coverage, measurements) = (tester.coverage.clone(), tester.measurements);
    let fault = match first_failure {
        Some(failure) => Some(locate_and_diagnose(&mut tester, failure, all_judged)?),
        None => all_judged.map(|()| None)?,
    };
    let warning = match &fault {
        Some(fault) => warning_beside(&tester, fault),
        None => shrunk_warning(&mut tester)?,
    };
    Ok(Report { coverage, fault, measurements, warning })
}

/// A test on which the program failed.
struct Failure<'a, P> {
    test: &'a Test<P>,
    trial: Trial<P>,
    /// The cause, if it has been found already.
    hint: Option<Hint>,
}

fn judge_in_turn<'a, P: Problem>(
    tester: &mut Tester<P>,
    tests: &'a [Test<P>],
    mut judged: impl FnMut(&Test<P>, Option<Verdict>, Usage),
    first_failure: &mut Option<Failure<'a, P>>,
) -> Result<(), Error> {
    for test in tests {
        assert!(!test.cases.is_empty(), "{} has no cases", test.name);
        let trial = match tester.options.time_limit {
            Some(limit) => tester.run(&test.cases, Allowance::Limit(limit))?,
            None => judging::judge_each_case(tester, &test.cases)?,
        };
        judged(test, trial.verdict, trial.usage);
        if trial.verdict.is_none() {
            tester.count_passed(&test.cases);
            continue;
        }
        let is_first = first_failure.is_none();
        let first = first_failure.get_or_insert(Failure { test, trial: trial.clone(), hint: None });
        if trial.was_stopped_for_time()
            && let Some(hint) = hint::find(tester, &trial)?
        {
            first.hint = is_first.then_some(hint);
            break;
        }
    }
    Ok(())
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
        let trial = judging::judge(&mut tester, &test.cases)?;
        if let Some(warning) = shrunk_warning(&mut tester)? {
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

/// Finds the case of `test` at which `failure` happens, and its cause.
fn locate_and_diagnose<P: Problem>(
    tester: &mut Tester<P>,
    Failure { test, trial: mut failure, hint }: Failure<P>,
    all_judged: Result<(), Error>,
) -> Result<Fault<P>, Error> {
    // The failure may be that of a part of the test.
    let mut parts = test.cases.windows(failure.cases.len());
    let skipped = parts.position(|part| part == failure.cases).expect("a part is in the whole");
    let located = unless_interrupted(all_judged.and_then(|()| locate(tester, &mut failure)))?;

    let mut fault = Fault { hint, ..failure.to_fault() };
    fault.test.name.clone_from(&test.name);
    if let Some(index) = located.unwrap_or_else(|| evident_culprit(&failure)) {
        fault.case_number = Some(skipped + index + 1);
        (fault.culprit, fault.culprit_index) = (failure.cases[index].puzzle.clone(), index);
    }
    fault.interrupted = located.is_none();
    diagnose(tester, &failure, fault)
}

/// The place of the culprit, if the run shows it.
fn evident_culprit<P: Problem>(failure: &Trial<P>) -> Option<usize> {
    match failure.verdict {
        _ if failure.cases.len() == 1 => Some(0),
        Some(Verdict::WrongAnswer) => Some(failure.culprit_index()),
        Some(Verdict::Whitespace) => {
            let (actual, expected) = (failure.run.text(), crate::suite::expected(&failure.cases));
            let lines = actual.split_inclusive('\n').zip(expected.split_inclusive('\n'));
            Some(lines.take_while(|(a, b)| a == b).count().min(failure.cases.len() - 1))
        }
        _ => None,
    }
}

/// A crash may lose buffered output, so the failing case is found by running shorter prefixes.
/// If the whole input timed out, no single case is blamed.
fn locate<P: Problem>(
    tester: &mut Tester<P>,
    failure: &mut Trial<P>,
) -> Result<Option<usize>, Error> {
    if matches!(failure.run.ending, Ending::Success | Ending::TimeLimit) {
        return Ok(evident_culprit(failure));
    }
    Ok(shrink::shortest_prefix(tester, failure)?.then(|| failure.cases.len() - 1))
}
