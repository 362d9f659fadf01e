//! Measuring a run while it goes on, and after it has ended.
//!
//! The time that passes is made up of running, being blocked, and waiting for a core. Only the last
//! grows on a busy machine, so the wall-clock time of a run is taken as the sum of the other two.

use std::io;
use std::time::{Duration, Instant};

use oracle::stress::{Ending, Limits, Usage};

use super::{descendants, resources};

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
}

impl Meter {
    pub(super) fn start() -> Self {
        let now = Instant::now();
        Self { started: now, last_sampled: now, blocked: Duration::ZERO, memory: 0 }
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
        self.memory = self.memory.max(sample.memory);

        if limits.memory.is_some_and(|limit| sample.memory > limit) {
            return Some(Ending::MemoryLimit);
        }
        let wall = self.elapsed().min(sample.cpu + self.blocked);
        (sample.cpu >= limits.cpu || wall >= limits.wall).then_some(Ending::TimeLimit)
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
