//! Looking into a failure: whether it repeats, and what causes it.

pub(super) mod hint;
mod mistake;

pub use hint::Hint;

use super::tester::{Allowance, Tester};
use super::trial::Trial;
use super::{Error, Fault, Problem, Progress, Verdict, unless_interrupted};
use crate::suite;

/// Completes `fault`, which is the public form of `failure`. If it is marked as interrupted, the
/// program is not run again.
pub(super) fn diagnose<P: Problem>(
    tester: &mut Tester<P>,
    failure: &Trial<P>,
    mut fault: Fault<P>,
) -> Result<Fault<P>, Error> {
    if !fault.interrupted {
        fault.interrupted = unless_interrupted(run_further(tester, failure, &mut fault))?.is_none();
    }
    if fault.verdict == Verdict::WrongAnswer {
        check_own_answer(tester, &fault.culprit)?;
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
    if fault.repeats && fault.hint.is_none() {
        fault.hint = hint::find(tester, failure)?;
    }
    if fault.verdict == Verdict::WrongAnswer && fault.hint.is_none() {
        fault.likely_cause = mistake::find(tester, failure)?;
    }
    Ok(())
}

/// Before a program is called wrong on a puzzle, the solver's answer goes to the reference.
fn check_own_answer<P: Problem>(tester: &mut Tester<P>, puzzle: &P) -> Result<(), Error> {
    // A user's own test can be too large for the reference to answer in good time.
    if !puzzle.is_legal() {
        return Ok(());
    }
    crate::compare(puzzle, |puzzle| suite::optimum(&mut *tester.solver, puzzle))
        .map_err(|mismatch| Error::OwnSolver(mismatch.to_string()))
}

fn repeats<P: Problem>(tester: &mut Tester<P>, failure: &Trial<P>) -> Result<bool, Error> {
    let again = tester.run(&failure.cases, ample_time(tester, failure))?;
    Ok(match again.verdict {
        // A run that met one of these limits does not show what else it would have done.
        Some(Verdict::TimeLimit | Verdict::MemoryLimit) => true,
        // Where a flood of output is cut off is a matter of chance.
        Some(Verdict::OutputLimit) => failure.verdict == again.verdict,
        _ => failure.verdict == again.verdict && failure.run.stdout == again.run.stdout,
    })
}

/// Enough time to run the cases of `failure` again, or a smaller input.
fn ample_time<P: Problem>(tester: &Tester<P>, failure: &Trial<P>) -> Allowance {
    Allowance::Guess(tester.options.timeout.saturating_add(2 * failure.usage.time()))
}
