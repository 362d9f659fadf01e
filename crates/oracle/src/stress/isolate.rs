//! Cutting a failed batch down to the fewest cases that fail in the same way.

use std::ops::RangeInclusive;

use super::problem::Problem;
use super::session::{Failure, Session};
use super::{Error, Verdict};

impl<P: Problem> Session<'_, P> {
    /// `None` if the batch timed out only because it was too big.
    pub(super) fn isolate(&mut self, mut failure: Failure<P>) -> Result<Option<Failure<P>>, Error> {
        if failure.verdict == Verdict::TimeLimit {
            self.in_haste(|session| session.drop_cases(&mut failure))?;
        } else {
            self.drop_cases(&mut failure)?;
        }
        self.prove(failure)
    }

    /// Tries the usual explanations first, since each run may take a second: the first case with
    /// a wrong answer fails alone, or it fails after the case before it.
    fn drop_cases(&mut self, failure: &mut Failure<P>) -> Result<(), Error> {
        let culprit = failure.culprit_index();
        if !self.try_range(failure, culprit..=culprit)? {
            self.try_range(failure, culprit.saturating_sub(1)..=culprit)?;
        }
        // Output lost in a buffer hides where a crash or a hang happened.
        self.drop_tail(failure)?;
        let last = failure.cases.len() - 1;
        self.try_range(failure, last..=last)?;
        self.drop_runs(failure)
    }

    /// Tries the cases in `range`, unless that is all of them.
    fn try_range(
        &mut self,
        failure: &mut Failure<P>,
        range: RangeInclusive<usize>,
    ) -> Result<bool, Error> {
        let cases = failure.cases[range].to_vec();
        Ok(cases.len() < failure.cases.len() && self.try_instead(failure, &cases)?)
    }

    /// Finds the shortest failing prefix by bisection.
    ///
    /// A prefix that times out costs the whole limit and one that passes costs little, so a
    /// time-out is approached from below, in strides that double.
    fn drop_tail(&mut self, failure: &mut Failure<P>) -> Result<(), Error> {
        let mut passes = 0;
        while passes + 1 < failure.cases.len() {
            let mut length = passes.midpoint(failure.cases.len());
            if failure.verdict == Verdict::TimeLimit {
                length = length.min(2 * passes + 1);
            }
            if !self.try_range(failure, 0..=length - 1)? {
                passes = length;
            }
        }
        Ok(())
    }

    /// Tries without each half, then each quarter, and so on down to each case but the last.
    fn drop_runs(&mut self, failure: &mut Failure<P>) -> Result<(), Error> {
        let mut length = failure.cases.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start + length < failure.cases.len() && !self.is_out_of_time() {
                let rest = [&failure.cases[..start], &failure.cases[start + length..]].concat();
                if !self.try_instead(failure, &rest)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }
}
