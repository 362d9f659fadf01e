//! The verdict on one fixed input.
//!
//! The time limit is for each case, but waiting that long for each of 500 would hide a hang for
//! half an hour. So several cases get only their predicted time. A run that overruns it has
//! *stalled*, which is no verdict: its cases are run in parts, to see whether one of them is too
//! slow or the prediction was too low.

use std::iter::empty;
use std::time::Duration;

use crate::case::Case;
use crate::error::Error;
use crate::problem::Problem;
use crate::runs::batches::Batches;
use crate::runs::speed::LEEWAY;
use crate::runs::tester::{Allowance, Tester};
use crate::runs::trial::Trial;

/// The spare time for a run that is expected to hang, so that finding out costs little.
pub(crate) const LITTLE_SPARE: Duration = Duration::from_millis(50);

pub(crate) enum Attempt<P> {
    /// The input was accepted, or the program failed on it or on a part of it.
    Judged(Box<Trial<P>>),
    /// The input needs more time. This many cases from its start passed, and used the time up.
    Underestimated { passed: usize },
}

/// The trial of `cases` as one input, or of a part of them on which the program fails.
pub(crate) fn judge<P: Problem>(
    tester: &mut Tester<P>,
    cases: &[Case<P>],
) -> Result<Trial<P>, Error> {
    let mut allowance = Duration::ZERO;
    loop {
        allowance =
            tester.predicted_time(cases, tester.usual_spare()).max(allowance.saturating_mul(2));
        if let Attempt::Judged(trial) = attempt(tester, cases, allowance)? {
            return Ok(*trial);
        }
    }
}

/// The same, but it also makes sure that no one case is too slow, which can take several times as
/// long. Cases that exceed one case's limit together may hide one that exceeds it alone.
pub(crate) fn judge_each_case<P: Problem>(
    tester: &mut Tester<P>,
    cases: &[Case<P>],
) -> Result<Trial<P>, Error> {
    let trial = judge(tester, cases)?;
    Ok(match trial.verdict {
        None => failing_part(tester, cases, trial.usage.cpu)?.unwrap_or(trial),
        Some(_) => trial,
    })
}

/// Halves `cases`, which took `cpu`, until each part is within one case's limit.
fn failing_part<P: Problem>(
    tester: &mut Tester<P>,
    cases: &[Case<P>],
    cpu: Duration,
) -> Result<Option<Trial<P>>, Error> {
    if cpu <= tester.options.timeout || cases.is_empty() {
        return Ok(None);
    }
    let (first, second) = cases.split_at(cases.len().div_ceil(2));
    let trial = judge_each_case(tester, first)?;
    if trial.verdict.is_some() {
        return Ok(Some(trial));
    }
    // The second half took the rest of the time, and has to start up too.
    failing_part(tester, second, (cpu + tester.speed.start_up()).saturating_sub(trial.usage.cpu))
}

/// Judges `cases` if they need no more than `allowance`. A single case always gets the full limit.
pub(crate) fn attempt<P: Problem>(
    tester: &mut Tester<P>,
    cases: &[Case<P>],
    allowance: Duration,
) -> Result<Attempt<P>, Error> {
    let trial = run(tester, cases, allowance)?;
    if !has_stalled(&trial) {
        return Ok(Attempt::Judged(trial.into()));
    }
    tester.coverage.stalls += 1;

    let (mut passed, mut used) = (0, Duration::ZERO);
    let mut parts = Batches::new(empty());
    parts.put_back(cases);
    parts.restart_at(1);
    while let Some(part) = parts.next(tester)? {
        let spare = LITTLE_SPARE + LEEWAY * tester.speed.slowest_mean();
        let trial = run(tester, &part, tester.predicted_time(&part, spare))?;
        if has_stalled(&trial) {
            parts.put_back(&part);
            parts.restart_at(1);
            continue;
        }
        if trial.verdict.is_some() {
            return Ok(Attempt::Judged(trial.into()));
        }
        let start_up = tester.speed.start_up();
        passed += part.len();
        used += trial.usage.time().saturating_sub(start_up);
        if start_up + used >= allowance {
            return Ok(Attempt::Underestimated { passed });
        }
    }

    // The parts were quick, so either the stall was chance or the cases hang only together.
    let limit = tester.options.timeout.saturating_add(tester.speed.start_up() + LEEWAY * used);
    Ok(Attempt::Judged(tester.run(cases, Allowance::Limit(limit))?.into()))
}

fn run<P: Problem>(
    tester: &mut Tester<P>,
    cases: &[Case<P>],
    allowance: Duration,
) -> Result<Trial<P>, Error> {
    tester
        .run(cases, if cases.len() > 1 { Allowance::Guess(allowance) } else { tester.limit(cases) })
}

fn has_stalled<P: Problem>(trial: &Trial<P>) -> bool {
    trial.was_stopped_for_time() && trial.cases.len() > 1
}
