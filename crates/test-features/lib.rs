//! Makes `cargo test -p CRATE` reuse what `cargo test --workspace` has built.
//!
//! Cargo builds a library with the features that the selected packages ask for, so another selection
//! would build it again, and everything above it. Every crate's tests depend on this one, whose
//! manifest asks for all the features that any of them uses. `.ci/run` finds one that is missing.
