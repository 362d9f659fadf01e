//! Measuring a run while it goes on, and after it has ended.
//!
//! The time that passes is made up of running, being blocked, and waiting for a core. Only the last
//! grows on a busy machine, so the wall-clock time of a run is taken as the sum of the other two.

use std::io;
use std::time::{Duration, Instant};

use super::{descendants, resources};
use crate::program::{Ending, Limits, Usage};

/// A run whose memory keeps growing, and is past the limit divided by this, gets this many times its
/// time. At its pace it then meets the memory limit, which tells its author more than the clock.
const GROWTH_GRACE: u32 = 4;

/// The state of the program and its descendants at one moment.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) cpu: Duration,
    /// The resident bytes of the largest process.
    pub(super) memory: u64,
    /// Whether some thread is running or waiting for a core.
    pub(super) is_runnable: bool,
}

pub(super) struct Meter {
    started: Instant,
    last_sampled: Instant,
    /// The time during which no thread is known to have been runnable.
    blocked: Duration,
    memory: u64,
    /// The CPU time at which `memory` last grew.
    last_grew: Duration,
}

impl Meter {
    pub(super) fn start() -> Self {
        let now = Instant::now();
        let (blocked, last_grew) = (Duration::ZERO, Duration::ZERO);
        Self { started: now, last_sampled: now, blocked, memory: 0, last_grew }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// A small share of the time so far: a quick run is not held up, and a long one costs little.
    pub(super) fn interval(&self) -> Duration {
        (self.elapsed() / 20).clamp(Duration::from_micros(500), Duration::from_millis(10))
    }

    /// Takes a sample, and tells which limit the run has passed, if any.
    pub(super) fn sample(&mut self, limits: &Limits) -> Option<Ending> {
        let sample = descendants::sample();
        let now = Instant::now();
        if !sample.is_runnable {
            self.blocked += now - self.last_sampled;
        }
        self.last_sampled = now;
        if sample.memory > self.memory {
            (self.memory, self.last_grew) = (sample.memory, sample.cpu);
        }
        self.limit_passed(&sample, limits)
    }

    fn limit_passed(&self, sample: &Sample, limits: &Limits) -> Option<Ending> {
        let memory_limit = limits.memory.unwrap_or(u64::MAX);
        if sample.memory > memory_limit {
            return Some(Ending::MemoryLimit);
        }
        let is_filling_memory = sample.memory > memory_limit / u64::from(GROWTH_GRACE)
            && self.last_grew > sample.cpu * 3 / 4;
        let grace = if is_filling_memory { GROWTH_GRACE } else { 1 };
        let wall = self.elapsed().min(sample.cpu + self.blocked);
        let is_late = sample.cpu / grace >= limits.cpu || wall / grace >= limits.wall;
        is_late.then_some(Ending::TimeLimit)
    }

    /// What a run of length `elapsed` used. All its processes must have been waited for.
    pub(super) fn total(&self, elapsed: Duration) -> io::Result<Usage> {
        let mut usage = Usage::default();
        (usage.cpu, usage.memory) = match resources::used_by_children()? {
            Some((cpu, memory)) => (cpu, Some(memory.max(self.memory))),
            None => (elapsed, None),
        };
        usage.wall = elapsed.min(usage.cpu + self.blocked);
        Ok(usage)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::filling(5, 5, 600, None)]
    #[case::holding_little(5, 5, 200, Some(Ending::TimeLimit))]
    #[case::no_longer_growing(5, 2, 600, Some(Ending::TimeLimit))]
    #[case::out_of_grace(16, 16, 900, Some(Ending::TimeLimit))]
    #[case::full(5, 5, 1001, Some(Ending::MemoryLimit))]
    fn a_late_run_goes_on_while_it_nears_the_memory_limit(
        #[case] seconds: u64,
        #[case] last_grew: u64,
        #[case] memory: u64,
        #[case] ending: Option<Ending>,
    ) {
        let mut limits = Limits::new(Duration::from_secs(4), 0);
        limits.memory = Some(1000);
        let meter = Meter { last_grew: Duration::from_secs(last_grew), ..Meter::start() };
        let sample = Sample { cpu: Duration::from_secs(seconds), memory, is_runnable: true };
        assert_eq!(meter.limit_passed(&sample, &limits), ending);
    }
}
