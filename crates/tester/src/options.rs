//! How to test a program.

use std::time::Duration;

/// How to test a program.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Decides the generated cases and their order.
    pub seed: u64,
    /// How long to try generated cases. The suite and looking into a failure come on top.
    pub time: Duration,
    /// The CPU time that the program may take for an input of one case, start-up included.
    pub timeout: Duration,
    /// For [`judge`](crate::judge()) alone: the CPU time for a whole input, in place of `timeout` for each case.
    pub time_limit: Option<Duration>,
    /// The bytes of memory that a run may use.
    pub memory_limit: Option<u64>,
}

impl Options {
    /// Ten seconds of generated cases, three for a case, and any memory.
    pub const fn new(seed: u64) -> Self {
        let (time, timeout) = (Duration::from_secs(10), Duration::from_secs(3));
        Self { seed, time, timeout, time_limit: None, memory_limit: None }
    }
}
