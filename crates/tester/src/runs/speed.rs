//! Predicts how long the program takes, from the runs that it has finished.
//!
//! A run is modelled as a start-up time plus a time for each unit of [work](crate::Problem::work).
//! The quickest run stands for the start-up time.

use std::time::Duration;

/// A batch is meant to take at least this long, so that starting the process is a small part of it.
const SHORTEST_BATCH: Duration = Duration::from_millis(250);

/// A batch holds at most this many times the work of the recent runs.
const MOST_GROWTH: f64 = 32.0;

/// Keeps an input to a few megabytes.
const MOST_WORK: f64 = 4e6;

/// Only this share of the start-up time is taken off a run's time. The rest may be noise, and it
/// is safer to think the program too slow than too fast.
const START_UP_SHARE: f64 = 0.9;

/// A run may take this many times its predicted time.
pub(crate) const LEEWAY: u32 = 3;

#[derive(Default)]
pub(crate) struct Speed {
    quickest: Option<Duration>,
    slowest_mean: Duration,
    recent: Totals,
}

/// Sums over the runs so far, in which each run counts half as much as the next.
#[derive(Default)]
struct Totals {
    runs: f64,
    seconds: f64,
    work: f64,
}

impl Speed {
    pub(crate) fn record(&mut self, cases: usize, work: usize, time: Duration) {
        self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
        self.slowest_mean = self.slowest_mean.max(self.mean(cases, time));
        self.recent = Totals {
            runs: self.recent.runs / 2.0 + 1.0,
            seconds: self.recent.seconds / 2.0 + time.as_secs_f64(),
            work: self.recent.work / 2.0 + work as f64,
        };
    }

    /// Zero until a run has finished.
    pub(crate) fn start_up(&self) -> Duration {
        self.quickest.unwrap_or_default()
    }

    /// The time for each case of a run that took `time`, start-up apart.
    pub(crate) fn mean(&self, cases: usize, time: Duration) -> Duration {
        time.saturating_sub(self.start_up()) / cases.max(1) as u32
    }

    /// The highest [`mean`](Self::mean) of any run. Some case takes at least this long.
    pub(crate) fn slowest_mean(&self) -> Duration {
        self.slowest_mean
    }

    fn seconds_per_unit(&self) -> f64 {
        let Totals { runs, seconds, work } = self.recent;
        let starting = runs * START_UP_SHARE * self.start_up().as_secs_f64();
        (seconds - starting).max(0.0) / work.max(1.0)
    }

    /// The work that the next batch should hold. A program that starts slowly gets longer batches.
    pub(crate) fn batch_work(&self) -> usize {
        let time = SHORTEST_BATCH.max(2 * self.start_up());
        let affordable = time.as_secs_f64() / self.seconds_per_unit();
        affordable.min(self.recent.work * MOST_GROWTH).min(MOST_WORK) as usize
    }

    /// A time within which `work` is very likely done, with `spare` on top.
    pub(crate) fn predicted_time(&self, work: usize, spare: Duration) -> Duration {
        let predicted = Duration::from_secs_f64(self.seconds_per_unit() * work as f64);
        spare.saturating_add(2 * self.start_up() + LEEWAY * predicted)
    }
}
