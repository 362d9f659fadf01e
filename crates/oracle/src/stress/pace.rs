//! How much work to give the program in one run.
//!
//! A run is modelled as a start-up time plus a time for each unit of work. One run cannot tell the
//! two apart, so the estimate of the second errs high and comes down as the batches grow.

use std::time::Duration;

/// A batch is meant to take at least this long, so that starting the process is a small part of it.
const SHORTEST_BATCH: Duration = Duration::from_millis(250);

/// No batch is more than this many times the work of the one before.
const MOST_GROWTH: usize = 32;

/// Keeps an input to a few megabytes.
const MOST_WORK: usize = 4_000_000;

/// The share of the start-up time that is counted on. The rest may be noise.
const STEADY_SHARE: f64 = 0.9;

/// A run may take this many times its predicted time.
const LEEWAY: u32 = 3;

/// What the accepted runs have shown of the program's speed.
#[derive(Default)]
pub(super) struct Pace {
    /// The work of the first run, which is taken to be part of starting up.
    first_work: usize,
    quickest: Option<Duration>,
    seconds_per_unit: f64,
    capacity: usize,
    /// How many batches ran out of time only because they were misjudged.
    stalls: u32,
}

impl Pace {
    pub(super) fn record(&mut self, work: usize, elapsed: Duration) {
        let Some(quickest) = self.quickest else {
            (self.first_work, self.quickest) = (work, Some(elapsed));
            return self.plan(work, elapsed.as_secs_f64() / work as f64);
        };
        let start_up = quickest.min(elapsed);
        self.quickest = Some(start_up);
        // A quick run on a part-filled batch says little about a full one.
        let is_telling = work >= self.capacity / 2 || elapsed > start_up + self.target();
        if is_telling && work > self.first_work {
            let working = elapsed.as_secs_f64() - STEADY_SHARE * start_up.as_secs_f64();
            self.plan(work, working / (work - self.first_work) as f64);
        }
    }

    pub(super) fn record_stall(&mut self) {
        self.stalls += 1;
    }

    fn plan(&mut self, work: usize, seconds_per_unit: f64) {
        let affordable = (self.target().as_secs_f64() / seconds_per_unit) as usize;
        self.seconds_per_unit = seconds_per_unit;
        self.capacity = affordable.min(work * MOST_GROWTH).min(MOST_WORK);
    }

    /// The time that a batch should take after start-up. A slow starter gets longer batches.
    fn target(&self) -> Duration {
        SHORTEST_BATCH.max(2 * self.start_up().unwrap_or_default())
    }

    /// The work that the next batch should hold.
    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The time of the quickest accepted run, once there is one.
    pub(super) fn start_up(&self) -> Option<Duration> {
        self.quickest
    }

    /// The time to allow for `work`, if one case is allowed `patience`.
    ///
    /// A program whose cases vary widely in cost stalls, and each stall doubles its allowance.
    pub(super) fn allowance(&self, work: usize, patience: Duration) -> Duration {
        let predicted = Duration::from_secs_f64(self.seconds_per_unit * work as f64);
        patience
            .saturating_add(LEEWAY * predicted)
            .saturating_mul(2_u32.saturating_pow(self.stalls))
    }

    /// A limit for one case that is just above the program's usual time, once that is known.
    pub(super) fn hasty_limit(&self) -> Option<Duration> {
        Some(LEEWAY * self.start_up()? + Duration::from_millis(100))
    }
}
