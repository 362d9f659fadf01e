//! Small tricks that the inner loops of several searches share.

/// The places of the set bits of `word`, lowest first.
///
/// Subtracting one flips the lowest set bit and those below it, so the `&` clears just that bit.
///
/// ```
/// assert_eq!(Vec::from_iter(grid_core::ones(0b1001_0010)), [1, 4, 7]);
/// ```
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// Pushes `item` and may take it off again, which costs less than a branch that is hard to predict.
#[inline(always)]
pub fn push_if<T: Copy>(items: &mut Vec<T>, item: T, is_wanted: bool) {
    let len = items.len() + usize::from(is_wanted);
    items.push(item);
    items.truncate(len);
}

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
