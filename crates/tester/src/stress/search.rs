//! Looking for any input on which the program fails.

use crate::case::Case;
use crate::error::Error;
use crate::problem::Problem;
use crate::runs::batches::Batches;
use crate::runs::judging::{Attempt, attempt, judge};
use crate::runs::tester::Tester;
use crate::runs::trial::Trial;
use crate::suite::suite;

/// Tries the whole suite, then generated cases until the time is up, then the slowest case alone.
pub(super) fn search<P: Problem>(tester: &mut Tester<P>) -> Result<Option<Trial<P>>, Error> {
    let mut search = Search { tester, failure: None };
    search.suite()?;
    search.generated()?;
    search.slowest_case()?;
    Ok(search.failure)
}

struct Search<'t, 'p, P> {
    tester: &'t mut Tester<'p, P>,
    failure: Option<Trial<P>>,
}

impl<P: Problem> Search<'_, '_, P> {
    /// A run that was barely late may pass another time, so the search goes on for a clearer one.
    fn is_over(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| !failure.is_barely_late())
    }

    fn note(&mut self, trial: Trial<P>) {
        match trial.verdict {
            None => self.tester.count_passed(&trial.cases),
            Some(_) => self.failure = Some(trial),
        }
    }

    fn suite(&mut self) -> Result<(), Error> {
        for test in suite() {
            let trial = judge(self.tester, &test.cases)?;
            self.note(trial);
            if self.is_over() {
                break;
            }
        }
        Ok(())
    }

    fn generated(&mut self) -> Result<(), Error> {
        let until = self.tester.after(self.tester.options.time);
        let mut batches = Batches::new(P::generated(self.tester.options.seed));
        while !self.is_over()
            && !self.tester.has_reached(until)
            && let Some(batch) = batches.next(self.tester)?
        {
            let allowance = self.tester.predicted_time(&batch, self.tester.usual_spare());
            match attempt(self.tester, &batch, allowance)? {
                Attempt::Judged(trial) => self.note(*trial),
                Attempt::Underestimated { passed } => {
                    self.tester.count_passed(&batch[..passed]);
                    batches.put_back(&batch[passed..]);
                }
            }
        }
        Ok(())
    }

    /// Halves the slowest run down to one case, keeping the slower half each time. This times a
    /// slow case for the report, and finds one that overran the limit unnoticed among quick ones.
    fn slowest_case(&mut self) -> Result<(), Error> {
        let Some((cases, mut time)) = self.tester.slowest_run.take() else { return Ok(()) };
        let mut slower: &[Case<P>] = &cases;
        while self.failure.is_none() && !slower.is_empty() {
            let (first, second) = slower.split_at(slower.len().div_ceil(2));
            let trial = judge(self.tester, first)?;
            let first_time = trial.usage.time();
            let second_time = (time + self.tester.speed.start_up()).saturating_sub(first_time);
            // A single case has now been timed alone, so only the other half is left to try.
            (slower, time) = match first.len() > 1 && first_time > second_time {
                true => (first, first_time),
                false => (second, second_time),
            };
            self.failure = trial.verdict.is_some().then_some(trial);
        }
        Ok(())
    }
}
