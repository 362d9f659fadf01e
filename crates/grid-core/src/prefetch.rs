//! Waiting for many places in memory at once.

/// Asks the processor to bring an address into the cache, and does not wait for it to arrive.
///
/// The calls overlap only if little else comes between them, so make many in one short loop. Safe
/// code can only read ahead, which does wait, and makes a long search a third slower.
#[inline]
#[allow(unsafe_code)]
pub fn prefetch<T>(_address: *const T) {
    // SAFETY: Every x86-64 processor has SSE, and a prefetch is only a hint: any address will do.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
