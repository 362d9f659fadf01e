//! What one running search may still spend: its time, its memory and its threads.

use std::hint::black_box;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use web_time::Instant;

use crate::{Limits, Stop};

/// What the system must still be able to give after a search has grown. The rest of the program
/// makes small allocations that would abort if they failed, and this leaves room for them.
const HEADROOM: usize = 1 << 20;

/// A search grows by this much between two checks of the headroom.
const GROWTH_PER_CHECK: usize = HEADROOM / 16;

/// The stack of each of the two threads. A build without optimisation needs over a quarter of it.
const STACK_BYTES: usize = 1 << 20;

/// Holds one search to its [`Limits`].
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use grid_core::{Allocate, Budget, Limits, Stop};
///
/// let cancel = AtomicBool::new(false);
/// let budget = Budget::new(Limits::default().with_memory(1000), &cancel);
/// let too_large = budget.account().filled(2000, 0_u8);
/// assert_eq!(budget.if_it_fits(too_large), Ok(None));
/// assert_eq!(budget.check(), Ok(()));
/// cancel.store(true, Ordering::Relaxed);
/// assert_eq!(budget.check(), Err(Stop::Cancelled));
/// ```
#[derive(Debug)]
pub struct Budget<'cancel> {
    limits: Limits,
    deadline: Option<Instant>,
    cancel: &'cancel AtomicBool,
    /// The bytes that its [accounts](crate::Account) hold.
    pub(crate) used: AtomicUsize,
    /// The long [`join`](Self::join)s that are running, and the bytes freed since the first began.
    joins: AtomicUsize,
    freed_in_joins: AtomicUsize,
    first_refusal: OnceLock<Stop>,
    /// Started when they are first of use, if the limits and the system allow. The caller sleeps while
    /// they work.
    two_threads: OnceLock<Option<ThreadPool>>,
}

impl<'cancel> Budget<'cancel> {
    /// Starts the clock of a search, which also stops when `cancel` becomes true.
    pub fn new(limits: Limits, cancel: &'cancel AtomicBool) -> Self {
        Self {
            limits,
            deadline: limits.time().and_then(|time| Instant::now().checked_add(time)),
            cancel,
            used: AtomicUsize::new(0),
            joins: AtomicUsize::new(0),
            freed_in_joins: AtomicUsize::new(0),
            first_refusal: OnceLock::new(),
            two_threads: OnceLock::new(),
        }
    }

    /// A budget that only the system can refuse.
    pub fn unlimited() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(Limits::default().with_memory(usize::MAX), &NEVER)
    }

    /// The limits that it holds the search to.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The reason to stop now, if there is one.
    pub fn check(&self) -> Result<(), Stop> {
        self.check_may_go_on()?;
        if self.cancel.load(Relaxed) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// The first request for memory that was refused, if any was.
    pub fn refusal(&self) -> Option<Stop> {
        self.first_refusal.get().copied()
    }

    /// Fails from the first refusal on, if the limits are [all or nothing](Limits::all_or_nothing).
    pub(crate) fn check_may_go_on(&self) -> Result<(), Stop> {
        self.refusal().filter(|_| self.limits.is_all_or_nothing()).map_or(Ok(()), Err)
    }

    /// The result of a `step` that the search can do without, or `None` if it ran out of memory.
    pub fn if_it_fits<T>(&self, step: Result<T, Stop>) -> Result<Option<T>, Stop> {
        match step {
            Err(Stop::Memory { .. }) => self.check_may_go_on().map(|()| None),
            step => step.map(Some),
        }
    }

    /// Lets `allocate` take `more` bytes for a search that holds `used`.
    ///
    /// It fails if that would pass the limit, or if the system refuses or has too little left.
    pub fn grant<E>(
        &self,
        used: usize,
        more: usize,
        allocate: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), Stop> {
        self.check_may_go_on()?;
        let (needed, limit) = (used.saturating_add(more), self.limits.memory());
        if needed > limit {
            // A limit of just `needed` would end the search at its next allocation.
            return Err(self.refuse(needed.saturating_mul(2)));
        }
        // Under a smaller limit than the headroom, the check would take more than the search may.
        let is_check_due = limit >= HEADROOM && needed / GROWTH_PER_CHECK > used / GROWTH_PER_CHECK;
        if allocate().is_err() || (is_check_due && !system_has(HEADROOM)) {
            return Err(self.refuse(needed));
        }
        Ok(())
    }

    fn refuse(&self, needed: usize) -> Stop {
        let refusal = Stop::Memory { needed };
        self.first_refusal.get_or_init(|| refusal);
        refusal
    }

    /// Runs both jobs: side by side if they are long enough for that to pay and there are two
    /// threads to be had, and otherwise in turn. A thread that has ended its own job helps with any
    /// joins within the other.
    ///
    /// Memory that long jobs free is charged until both have ended. So whether they both fit does not
    /// depend on the threads.
    pub fn join<A: Send, B: Send>(
        &self,
        are_long: bool,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if !are_long {
            return (first(), second());
        }
        self.joins.fetch_add(1, Relaxed);
        let results = match self.two_threads() {
            Some(threads) => threads.join(first, second),
            None => (first(), second()),
        };
        if self.joins.fetch_sub(1, Relaxed) == 1 {
            self.refund(self.freed_in_joins.swap(0, Relaxed));
        }
        results
    }

    /// Runs a `job` that makes many [`join`](Self::join)s, if it `is_long`, on the threads that do them.
    ///
    /// That spares each of them the time that it takes to wake a thread and then the caller.
    pub fn among_threads<T: Send>(&self, is_long: bool, job: impl FnOnce() -> T + Send) -> T {
        match is_long.then(|| self.two_threads()).flatten() {
            Some(threads) => threads.install(job),
            None => job(),
        }
    }

    /// Stops charging for `bytes` that an account held.
    pub(crate) fn refund(&self, bytes: usize) {
        match self.joins.load(Relaxed) {
            0 => self.used.fetch_sub(bytes, Relaxed),
            _ => self.freed_in_joins.fetch_add(bytes, Relaxed),
        };
    }

    fn two_threads(&self) -> Option<&ThreadPool> {
        let start = || {
            let threads = ThreadPoolBuilder::new().num_threads(2).stack_size(STACK_BYTES);
            system_has(2 * STACK_BYTES + HEADROOM).then(|| threads.build().ok())?
        };
        let is_allowed = !cfg!(target_family = "wasm") && self.limits.threads().get() > 1;
        is_allowed.then(|| self.two_threads.get_or_init(start).as_ref()).flatten()
    }
}

/// Asks the system for so many `bytes`, and gives them straight back.
fn system_has(bytes: usize) -> bool {
    // The compiler may leave out an allocation that nothing looks at.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok()
}
