//! Making a failing input as small as it can be.
//!
//! Each function improves a trial in place, so an interruption leaves the smallest one so far.

mod fewer_cases;
mod shrinker;
mod simpler_cases;

use crate::error::{Error, unless_interrupted};
use crate::problem::Problem;
use crate::program::Progress;
use crate::report::Warning;
use crate::runs::tester::Tester;
use crate::runs::trial::Trial;
use crate::verdict::Verdict;
use shrinker::{Goal, Shrinker};

/// Shrinks a failure, and tells whether there was time to finish.
pub(crate) fn failure<P: Problem>(
    tester: &mut Tester<P>,
    best: &mut Trial<P>,
) -> Result<bool, Error> {
    let verdict = best.verdict.expect("the trial failed");
    tester.program.progress(Progress::Shrinking(verdict));
    let is_finished = match verdict {
        Verdict::TimeLimit if best.is_barely_late() => true,
        Verdict::TimeLimit => shrink_time_limit(tester, best)?,
        _ => shrink(tester, best, Goal::Verdict(verdict))?,
    };
    // A wrong answer or a crash that turned up on the way matters more than time or memory.
    match tester.first_wrong.clone() {
        Some(wrong) if !best.is_wrong() => {
            *best = wrong;
            failure(tester, best)
        }
        _ => Ok(is_finished),
    }
}

/// Shrinks the first trial in which a sanitizer reported, if there was one, and gives its report.
pub(crate) fn warning<P: Problem>(tester: &mut Tester<P>) -> Result<Option<Warning>, Error> {
    let Some(mut warned) = tester.first_warned.clone() else { return Ok(None) };
    unless_interrupted(shrink(tester, &mut warned, Goal::SanitizerReport))?;
    Ok(warned.warning())
}

/// Cuts a failure after the case at which it happens, and tells whether there was time to finish.
pub(crate) fn shortest_prefix<P: Problem>(
    tester: &mut Tester<P>,
    failure: &mut Trial<P>,
) -> Result<bool, Error> {
    let goal = Goal::Verdict(failure.verdict.expect("the trial failed"));
    let mut shrinker = Shrinker::new(tester, failure, goal);
    fewer_cases::drop_tail(&mut shrinker)?;
    Ok(!shrinker.must_stop())
}

fn shrink<P: Problem>(
    tester: &mut Tester<P>,
    best: &mut Trial<P>,
    goal: Goal,
) -> Result<bool, Error> {
    let mut shrinker = Shrinker::new(tester, best, goal);
    fewer_cases::drop_cases(&mut shrinker)?;
    simpler_cases::simplify(&mut shrinker)?;
    Ok(!shrinker.must_stop())
}

/// Each step that still times out costs all the time that it is allowed. So the input is first
/// shrunk with very little, which is enough for a hang. If the result is then not clearly over the
/// real limit, the program is only slow, and shrinking starts again under that limit.
fn shrink_time_limit<P: Problem>(
    tester: &mut Tester<P>,
    best: &mut Trial<P>,
) -> Result<bool, Error> {
    let mut suspect = best.clone();
    let is_finished = shrink(tester, &mut suspect, Goal::Hang)?;
    if suspect.cases == best.cases || tester.first_wrong.is_some() {
        return Ok(is_finished);
    }
    let retried = tester.run(&suspect.cases, tester.limit(&suspect.cases))?;
    if retried.was_stopped_for_time() {
        *best = retried;
        return Ok(is_finished);
    }
    shrink(tester, best, Goal::ClearlyLate)
}
