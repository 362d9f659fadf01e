//! What a search may spend on one puzzle.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::time::Duration;

/// The time, memory and threads that a solver may spend on each puzzle.
///
/// A search that runs out of time or memory gives [`Outcome::Bounded`](crate::Outcome::Bounded).
///
/// ```
/// use std::time::Duration;
/// use grid_core::Limits;
///
/// let limits = Limits::default().with_time(Duration::ZERO).with_memory(64 << 20);
/// assert_eq!((limits.time(), limits.memory()), (Some(Duration::ZERO), 64 << 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    memory: usize,
    threads: Option<NonZeroUsize>,
    is_all_or_nothing: bool,
}

impl Default for Limits {
    /// No time limit, 900 MiB, and a thread for each core.
    fn default() -> Self {
        Self { time: None, memory: 900 << 20, threads: None, is_all_or_nothing: false }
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

    /// These limits, with at most `threads` at work at once, the caller's own included.
    #[must_use]
    pub const fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// These limits, but a search stops at the first step that does not fit in memory.
    ///
    /// It then gives no bounds and no solution. So a search that memory did not stop has run exactly
    /// as it would have with more. Otherwise it may go on another way, and end with other moves.
    #[must_use]
    pub const fn all_or_nothing(self) -> Self {
        Self { is_all_or_nothing: true, ..self }
    }

    /// See [`all_or_nothing`](Self::all_or_nothing).
    pub const fn is_all_or_nothing(&self) -> bool {
        self.is_all_or_nothing
    }

    /// The most threads at work at once. A search starts others only when it is long.
    pub fn threads(&self) -> NonZeroUsize {
        static CORES: LazyLock<NonZeroUsize> =
            LazyLock::new(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
        self.threads.unwrap_or_else(|| *CORES)
    }

    /// The time for each puzzle, if it is limited.
    pub const fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The memory budget, in bytes.
    pub const fn memory(&self) -> usize {
        self.memory
    }
}
