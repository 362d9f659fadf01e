//! What a search may spend on one puzzle.

use std::time::{Duration, Instant};

/// The time and memory that a solver may spend on each puzzle.
///
/// A search that reaches either gives [`Outcome::Bounded`](crate::Outcome::Bounded).
///
/// ```
/// use std::time::Duration;
/// use grid_core::Limits;
///
/// let limits = Limits::default().with_time(Duration::ZERO).with_memory(64 << 20);
/// assert_eq!(limits.memory(), 64 << 20);
/// assert!(limits.start_clock().has_passed());
/// assert!(!Limits::default().start_clock().has_passed());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    memory: usize,
}

impl Default for Limits {
    /// No time limit, and 900 MiB.
    fn default() -> Self {
        Self { time: None, memory: 900 << 20 }
    }
}

impl Limits {
    /// These limits, with `time` for each puzzle.
    #[must_use]
    pub const fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// These limits, with `bytes` for the search's own tables.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The memory budget, in bytes.
    pub const fn memory(&self) -> usize {
        self.memory
    }

    /// The moment at which a search that starts now has to stop.
    pub fn start_clock(&self) -> Deadline {
        Deadline(self.time.and_then(|time| Instant::now().checked_add(time)))
    }
}

/// The moment at which a search has to stop, if there is one. See [`Limits::start_clock`].
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// Whether the time is up.
    pub fn has_passed(&self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
