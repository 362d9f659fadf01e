//! The option that makes a run repeatable.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

// `--seed`, for a command to flatten into its arguments.
// A doc comment here would replace the description of that command.
#[derive(clap::Args)]
pub(crate) struct SeedArg {
    /// Decides the cases; without it, a fresh seed is printed on standard error
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SeedArg {
    pub(crate) fn given(&self) -> Option<u64> {
        self.seed
    }

    /// The seed given, or a fresh one, which is announced so that the run can be repeated.
    pub(crate) fn or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // The keys of a hash map come from the operating system. Nine digits are easy to copy.
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            let _ = writeln!(io::stderr(), "seed: {seed}");
            seed
        })
    }
}
