//! What the targets in `fuzz_targets/` share: their inputs, and the plain twins that they compare with.
//!
//! See `docs/fuzzing.md`.

pub mod agreement;
mod choices;
pub mod claims;
pub mod coaching;
#[path = "../../crates/oracle/tests/oracle/checker/forgery.rs"]
pub mod forgery;
pub mod harness;
pub mod inputs;
pub mod paint;
pub mod pieces;
pub mod twins;

pub use choices::Choices;
pub use inputs::OnPuzzles;
pub use inputs::texts::OnTexts;

/// Makes a fuzz target of [`OnPuzzles`] or [`OnTexts`]: libFuzzer's `fuzz_target!`, with the seeds and
/// the mutator of that kind of input.
#[macro_export]
macro_rules! target {
    ($inputs:expr) => {
        static INPUTS: &dyn $crate::inputs::Inputs = &$inputs;

        libfuzzer_sys::fuzz_target!(
            init: $crate::harness::start(env!("CARGO_BIN_NAME"), INPUTS),
            |input: $crate::harness::Input<'_>| input.check()
        );
        libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], len: usize, max_len: usize, seed: u32| {
            $crate::harness::mutate(buffer, len, max_len, seed)
        });
    };
}
