//! Makes `cargo test -p CRATE` reuse what `cargo test --workspace` has built.
//!
//! Cargo builds a library with the features that the selected packages ask for, so another selection
//! would build it again, and everything above it. Every crate's tests depend on this one, whose
//! manifest asks for all the features that any of them uses. `.ci/run` finds one that is missing.
//!
//! It also lists the features of the processor, for the tests of code that is chosen at run time.

use fearless_simd::Level;

/// Every set of vector instructions that this processor can run.
pub fn vector_levels() -> impl Iterator<Item = Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let between = {
        use fearless_simd::Simd;
        [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)]
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let between = [None];
    [Level::baseline(), best].into_iter().chain(between.into_iter().flatten())
}
