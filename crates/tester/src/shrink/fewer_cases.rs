//! Cutting an input down to the fewest cases that fail in the same way.

use std::ops::RangeInclusive;

use super::shrinker::{FEW_CASES, Shrinker};
use crate::error::Error;
use crate::problem::Problem;

/// Tries the usual explanations first, since each run may take a second: the first case with a
/// wrong answer fails alone, or it fails after the case before it.
pub(super) fn drop_cases<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    let culprit = shrinker.best.culprit_index();
    if !try_range(shrinker, culprit..=culprit)? {
        try_range(shrinker, culprit.saturating_sub(1)..=culprit)?;
    }
    // Output lost in a buffer hides where a crash or a hang happened.
    drop_tail(shrinker)?;
    let last = shrinker.best.cases.len() - 1;
    try_range(shrinker, last..=last)?;
    drop_stretches(shrinker)
}

/// Tries the cases in `range`, unless that is all of them.
fn try_range<P: Problem>(
    shrinker: &mut Shrinker<P>,
    range: RangeInclusive<usize>,
) -> Result<bool, Error> {
    let cases = shrinker.best.cases[range].to_vec();
    Ok(cases.len() < shrinker.best.cases.len() && shrinker.try_instead(&cases)?)
}

/// Finds the shortest failing prefix by bisection.
///
/// A prefix that times out costs all its time and one that passes costs little, so a time-out is
/// approached from below, with lengths that double.
pub(super) fn drop_tail<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    let mut passes = 0;
    while passes + 1 < shrinker.best.cases.len() {
        let mut length = passes.midpoint(shrinker.best.cases.len());
        if shrinker.seeks_time_out() {
            length = length.min(2 * passes + 1);
        }
        if !try_range(shrinker, 0..=length - 1)? {
            passes = length;
        }
    }
    Ok(())
}

/// Tries without each half, then each quarter, and so on down to each case but the last. It gives up
/// if the input is in many stretches and needs them all: the failure then depends on their number.
fn drop_stretches<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    let mut length = shrinker.best.cases.len() / 2;
    while length > 0 && shrinker.best.cases.len() / length <= 4 * FEW_CASES {
        let mut start = 0;
        while start + length < shrinker.best.cases.len() && !shrinker.must_stop() {
            let cases = &shrinker.best.cases;
            let rest = [&cases[..start], &cases[start + length..]].concat();
            if !shrinker.try_instead(&rest)? {
                start += length;
            }
        }
        length /= 2;
    }
    Ok(())
}
