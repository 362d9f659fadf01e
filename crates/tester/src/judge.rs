//! Running a program on given tests, as a judge does, with no search for others.

use crate::case::Test;
use crate::cause::Cause;
use crate::diagnose::{behaviour, diagnose};
use crate::error::{Error, unless_interrupted};
use crate::options::Options;
use crate::problem::Problem;
use crate::program::{Ending, Program, Usage};
use crate::report::{Fault, Report};
use crate::runs::judging::judge_each_case;
use crate::runs::tester::{Allowance, Tester};
use crate::runs::trial::Trial;
use crate::sanitize::warning_beside;
use crate::shrink;
use crate::verdict::Verdict;

/// Judges every test, and tells `judged` each verdict, which is `None` for an accepted one.
///
/// It stops early at a hang that has nothing to do with the cases, since every test would wait it
/// out. The report holds the first failure, which is not shrunk. As in [`stress`](crate::stress()), an error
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
        None => shrink::warning(&mut tester)?,
    };
    Ok(Report { coverage, fault, measurements, warning })
}

/// A test on which the program failed.
struct Failure<'a, P> {
    test: &'a Test<P>,
    trial: Trial<P>,
    /// The cause, if it has been found already.
    cause: Option<Cause>,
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
            None => judge_each_case(tester, &test.cases)?,
        };
        judged(test, trial.verdict, trial.usage);
        if trial.verdict.is_none() {
            tester.count_passed(&test.cases);
            continue;
        }
        let is_first = first_failure.is_none();
        let first =
            first_failure.get_or_insert(Failure { test, trial: trial.clone(), cause: None });
        if trial.was_stopped_for_time()
            && let Some(cause) = behaviour::find(tester, &trial)?
        {
            first.cause = is_first.then_some(cause);
            break;
        }
    }
    Ok(())
}

/// Finds the case of `test` at which `failure` happens, and its cause.
fn locate_and_diagnose<P: Problem>(
    tester: &mut Tester<P>,
    Failure { test, trial: mut failure, cause }: Failure<P>,
    all_judged: Result<(), Error>,
) -> Result<Fault<P>, Error> {
    // The failure may be that of a part of the test.
    let mut parts = test.cases.windows(failure.cases.len());
    let skipped = parts.position(|part| part == failure.cases).expect("a part is in the whole");
    let located = unless_interrupted(all_judged.and_then(|()| locate(tester, &mut failure)))?;

    let mut fault = Fault { cause, ..failure.to_fault(&tester.options) };
    fault.test.name.clone_from(&test.name);
    if let Some(index) = located.unwrap_or_else(|| evident_culprit(&failure)) {
        fault.case_number = Some(skipped + index + 1);
        fault.culprit_index = index;
    }
    fault.interrupted = located.is_none();
    diagnose(tester, &failure, fault)
}

/// The place of the culprit, if the run shows it.
fn evident_culprit<P: Problem>(failure: &Trial<P>) -> Option<usize> {
    let has_finished = failure.run.ending == Ending::Success && !failure.is_barely_late();
    (has_finished || failure.cases.len() == 1).then(|| failure.culprit_index())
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
