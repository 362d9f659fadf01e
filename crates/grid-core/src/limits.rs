//! What a search may spend on one puzzle.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::Stop;

/// The time, memory and threads that a solver may spend on each puzzle.
///
/// A search that runs out of time or memory gives [`Outcome::Bounded`](crate::Outcome::Bounded).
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
    memory: Memory,
    threads: Option<NonZeroUsize>,
    is_all_or_nothing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// At worst, two limits that give the same number compare as different.
#[allow(unpredictable_function_pointer_comparisons)]
enum Memory {
    Bytes(usize),
    From(fn() -> usize),
}

impl Default for Limits {
    /// No time limit, 900 MiB, and a thread for each core.
    fn default() -> Self {
        Self {
            time: None,
            memory: Memory::Bytes(900 << 20),
            threads: None,
            is_all_or_nothing: false,
        }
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
        Self { memory: Memory::Bytes(bytes), ..self }
    }

    /// The same, for a number that is costly to find. No judge-sized puzzle calls `bytes`, but a
    /// search may call it often, so it has to remember its answer.
    #[must_use]
    pub const fn with_memory_from(self, bytes: fn() -> usize) -> Self {
        Self { memory: Memory::From(bytes), ..self }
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
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.unwrap_or_else(cores)
    }

    /// The time for each puzzle, if it is limited.
    pub const fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The memory budget, in bytes.
    pub fn memory(&self) -> usize {
        match self.memory {
            Memory::Bytes(bytes) => bytes,
            Memory::From(bytes) => bytes(),
        }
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

/// What a running search asks, every so often, to learn whether it has to stop.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use grid_core::{Interrupt, Limits, Stop};
///
/// let cancel = AtomicBool::new(false);
/// let interrupt = Interrupt::new(Limits::default().start_clock(), &cancel);
/// assert_eq!(interrupt.check(), Ok(()));
/// cancel.store(true, Ordering::Relaxed);
/// assert_eq!(interrupt.check(), Err(Stop::Cancelled));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Interrupt<'cancel> {
    deadline: Deadline,
    cancel: &'cancel AtomicBool,
}

impl<'cancel> Interrupt<'cancel> {
    /// Stops a search at `deadline`, or when `cancel` becomes true.
    pub fn new(deadline: Deadline, cancel: &'cancel AtomicBool) -> Self {
        Self { deadline, cancel }
    }

    /// The reason to stop now, if there is one.
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.load(Ordering::Relaxed) {
            Err(Stop::Cancelled)
        } else if self.deadline.has_passed() {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }
}
