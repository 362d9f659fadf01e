//! Looking into a failure: whether it repeats, and what causes it.

pub(crate) mod behaviour;
mod mistake;

use crate::cause::{Cause, Symptom};
use crate::error::{Error, unless_interrupted};
use crate::problem::{Problem, optimum};
use crate::program::Progress;
use crate::report::Fault;
use crate::runs::tester::Tester;
use crate::runs::trial::Trial;
use crate::verdict::Verdict;

/// Completes `fault`, which is the public form of `failure`. If it is marked as interrupted, the
/// program is not run again.
pub(crate) fn diagnose<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
    mut fault: Fault<P>,
) -> Result<Fault<P>, Error> {
    if !fault.interrupted {
        fault.interrupted = unless_interrupted(run_further(tester, failure, &mut fault))?.is_none();
    }
    if fault.verdict == Verdict::WrongAnswer {
        check_own_answer(tester, &fault.culprit().puzzle)?;
    }
    Ok(fault)
}

/// Fills in what further runs show about `fault`.
fn run_further<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
    fault: &mut Fault<P>,
) -> Result<(), Error> {
    tester.program.progress(Progress::Confirming);
    fault.repeats = !failure.is_wrong() || repeats(tester, failure)?;
    if fault.repeats && fault.cause.is_none() {
        fault.cause = match is_right_alone(tester, failure, fault)? {
            true => Some(Cause::EarlierCases),
            false => behaviour::find(tester, failure)?,
        };
    }
    if fault.verdict == Verdict::WrongAnswer && fault.cause.is_none() {
        fault.cause = mistake::find(tester, failure)?;
    }
    Ok(())
}

/// Whether a wrong answer within a judged test comes right without the cases before it. A shrunk
/// input needs no such run, as it holds only the cases that the failure needs.
fn is_right_alone<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
    fault: &Fault<P>,
) -> Result<bool, Error> {
    Ok(fault.verdict == Verdict::WrongAnswer
        && fault.case_number.is_some()
        && fault.culprit_index > 0
        && fault.symptom().is_some_and(Symptom::is_about_the_case)
        && tester.run(&[fault.culprit().clone()], tester.ample_time(failure))?.verdict.is_none())
}

/// Before a program is called wrong on a puzzle, the solver's answer goes to the reference.
fn check_own_answer<P: Problem>(tester: &mut Tester<P>, puzzle: &P) -> Result<(), Error> {
    // A user's own test can be too large for the reference to answer in good time.
    if !puzzle.is_legal() {
        return Ok(());
    }
    oracle::compare(puzzle, |puzzle| optimum(&mut *tester.solver, puzzle))
        .map_err(|mismatch| Error::OwnSolver(mismatch.to_string()))
}

fn repeats<P: Problem>(tester: &mut Tester<P>, failure: &Trial<P>) -> Result<bool, Error> {
    let again = tester.run(&failure.cases, tester.ample_time(failure))?;
    Ok(match again.verdict {
        // A run that met one of these limits does not show what else it would have done.
        Some(Verdict::TimeLimit | Verdict::MemoryLimit) => true,
        // Where a flood of output is cut off is a matter of chance.
        Some(Verdict::OutputLimit) => failure.verdict == again.verdict,
        _ => failure.verdict == again.verdict && failure.run.stdout == again.run.stdout,
    })
}
