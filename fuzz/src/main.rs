//! Every fuzz target, in one program. `fuzz/run` builds and starts it; see `docs/fuzzing.md`.
//!
//! With `FUZZ_TARGET` set, it is libFuzzer on that target. Without, it runs one of the [`commands`].

#![no_main]

mod choices;
mod commands;
#[path = "../../crates/oracle/tests/oracle/checker/forgery.rs"]
mod forgery;
mod inputs;
mod targets;

use std::sync::LazyLock;
use std::{env, process};

use choices::Choices;
use targets::Target;

static TARGET: LazyLock<&Target> = LazyLock::new(|| match env::var("FUZZ_TARGET") {
    Ok(name) => commands::target_named(&name),
    Err(_) => process::exit(commands::run()),
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |bytes| TARGET.inputs.check(bytes));

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], len: usize, max_len: usize, seed: u32| {
    let mutated = TARGET.inputs.mutated(&buffer[..len], &mut Choices::new(seed.into()));
    let len = mutated.len().min(max_len);
    buffer[..len].copy_from_slice(&mutated[..len]);
    len
});
