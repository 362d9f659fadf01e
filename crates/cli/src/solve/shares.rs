//! Divides the memory and the threads between the searches that run side by side.
//!
//! While more cases may come, there is a share for each thread. Once the pipeline only waits for its
//! last searches, there is one for each of those, so a search that outlasts the others gets everything.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use grid_core::Limits;

use crate::heap;

/// About the most that a thread holds beside its search's tables: its stack, and a first solution's.
pub(super) const BYTES_PER_THREAD: usize = 2 << 20;

/// The number of shares, for the searches to read. [`Limits`] borrow nothing, so it has to be a static.
static SHARES: AtomicUsize = AtomicUsize::new(1);

#[derive(Default)]
pub(super) struct Shares(Mutex<Searches>);

#[derive(Default)]
struct Searches {
    threads: usize,
    /// Those that are queued or at work.
    unfinished: usize,
    /// Whether no other will be queued before these have ended.
    are_the_last: bool,
}

impl Shares {
    /// Notes a search that is queued for one of so many `threads`.
    pub(super) fn add_search(&self, threads: usize) {
        self.update(|now| (now.threads, now.unfinished) = (threads, now.unfinished + 1));
    }

    pub(super) fn end_search(&self) {
        self.update(|now| now.unfinished -= 1);
    }

    /// Lets the shares grow for as long as `wait` waits for all the searches to end.
    pub(super) fn while_waiting(&self, wait: impl FnOnce()) {
        self.update(|now| now.are_the_last = true);
        wait();
        self.update(|now| now.are_the_last = false);
    }

    fn update(&self, change: impl FnOnce(&mut Searches)) {
        let now = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        change(now);
        let shares = if now.are_the_last { now.threads.min(now.unfinished) } else { now.threads };
        if (1..SHARES.load(Ordering::SeqCst)).contains(&shares) {
            // A larger share would come on top of what the others have left in the heap.
            heap::release_free_pages();
        }
        SHARES.store(shares, Ordering::SeqCst);
    }
}

/// The limits of a search that is one of so many `threads` at work.
pub(super) fn share(limits: Limits, threads: usize) -> Limits {
    let memory = limits.memory().saturating_sub(threads.saturating_sub(2) * BYTES_PER_THREAD);
    let threads = NonZeroUsize::new(threads).expect("the search has a thread");
    let all = limits.with_memory(memory).with_threads(threads);
    all.shared_between(|| SHARES.load(Ordering::SeqCst)).all_or_nothing()
}
