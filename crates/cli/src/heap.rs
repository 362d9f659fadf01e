//! Keeps the memory that the process holds within the limit that its searches keep to.
//!
//! glibc keeps the pages of freed blocks, so a search that frees one table and makes a larger one could
//! hold its limit several times over. Giving every large block straight back costs up to a quarter of a
//! search's time. So this allocator gives freed pages back only when they might take the process past the
//! limit. The standard library has no safe way to do any of that.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Smaller blocks are not counted. Tables are never made of those, and counting them would cost time.
const LEAST_COUNTED: usize = 1 << 10;

/// Fewer freed bytes are not worth giving back.
const LEAST_RELEASED: usize = 4 << 20;

static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// The bytes freed since pages were last given back. The heap holds at most these and those in use.
static FREED: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static HEAP: Heap = Heap;

struct Heap;

// SAFETY: Each call goes to the system's allocator unchanged, and the counting never allocates or panics.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counting(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        counting(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let moved = counting(size, || unsafe { System.realloc(block, layout, size) });
        if !moved.is_null() {
            count_as_freed(layout.size());
        }
        moved
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) };
        count_as_freed(layout.size());
    }
}

/// Makes room for a block of `size` bytes, and counts it if `allocate` gives one.
#[inline]
fn counting(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    if size < LEAST_COUNTED {
        return allocate();
    }
    let freed = FREED.load(Relaxed);
    let most_held = IN_USE.load(Relaxed).saturating_add(size).saturating_add(freed);
    if freed >= LEAST_RELEASED && most_held > LIMIT.load(Relaxed) {
        release_free_pages();
    }
    let block = allocate();
    IN_USE.fetch_add(if block.is_null() { 0 } else { size }, Relaxed);
    block
}

#[inline]
fn count_as_freed(size: usize) {
    if size >= LEAST_COUNTED {
        IN_USE.fetch_sub(size, Relaxed);
        FREED.fetch_add(size, Relaxed);
    }
}

#[cold]
fn release_free_pages() {
    FREED.store(0, Relaxed);
    // SAFETY: `malloc_trim` takes no pointers, locks the heap, and touches no block that is in use.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        nix::libc::malloc_trim(0);
    }
}

/// From now on, freed pages do not take the process past so many `bytes`.
pub(crate) fn hold_to(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
}

/// Lets each thread reuse what another has freed. Call it before the first thread starts.
pub(crate) fn share_between_threads() {
    // SAFETY: `mallopt` takes no pointers, and no other thread is running.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        nix::libc::mallopt(nix::libc::M_ARENA_MAX, 1);
    }
}
