//! The options that limit a search.

mod machine;

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use grid_core::Limits;

/// The bytes in a mebibyte, the unit of `--memory-limit`.
pub(crate) const MIB: u64 = 1 << 20;

/// One reader cannot keep more threads than this busy.
const MOST_CASES_AT_ONCE: usize = 32;

// `--time-limit`, `--memory-limit` and `--threads`, for a command to flatten into its arguments.
// A doc comment here would replace the description of that command.
#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct LimitArgs {
    /// Give up the proof of a case after this long, and print its bounds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Give up likewise when a search would need more memory than this [default: 900, or less on a
    /// small machine]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    memory_limit: Option<u64>,

    /// Use at most this many threads; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl LimitArgs {
    /// The limits for a search, which are [enforced](enforce) from this call on.
    pub(crate) fn enforce(&self) -> Limits {
        let limits = enforce(self.memory(), self.time_limit);
        self.threads.map_or(limits, |threads| limits.with_threads(threads))
    }

    /// The bytes that a search may use.
    pub(crate) fn memory(&self) -> usize {
        self.memory_limit.unwrap_or_else(default_memory).try_into().unwrap_or(usize::MAX)
    }

    /// How many cases to solve at once. Under a time limit, each needs a core to itself.
    pub(crate) fn cases_at_once(&self) -> usize {
        // Each thread reserves tens of megabytes for its stack and its heap, so under `ulimit -v` a
        // case that is proven on one thread might not be on several.
        if machine::address_space().is_some() {
            return 1;
        }
        let cores = || Limits::default().threads();
        let threads = self.threads.unwrap_or_else(cores);
        let threads = self.time_limit.map_or(threads, |_| threads.min(cores()));
        threads.get().min(MOST_CASES_AT_ONCE)
    }
}

/// The limits of so many bytes and this `time`. From this call on, the heap keeps to those bytes too.
pub(crate) fn enforce(memory: usize, time: Option<Duration>) -> Limits {
    crate::heap::hold_to(memory);
    let limits = Limits::default().with_memory(memory);
    time.map_or(limits, |time| limits.with_time(time))
}

/// The library's default, or half of the machine: the puzzles and the threads come on top. Under
/// `ulimit -v` a search is refused memory and not killed, so it finds that limit by itself.
fn default_memory() -> u64 {
    capped(Limits::default().memory() as u64, machine::memory().map(|bytes| bytes / 2))
}

/// `wished` bytes, or three quarters of what the machine, the container or `ulimit -v` allows if
/// that is less. The rest is kept back, so that a limit is met before the system steps in.
pub(crate) fn within_machine(wished: u64) -> u64 {
    let allowed = machine::memory().into_iter().chain(machine::address_space()).min();
    capped(wished, allowed.map(|bytes| bytes / 4 * 3))
}

/// The cap is rounded down to whole mebibytes, which is how messages state a limit.
fn capped(wished: u64, cap: Option<u64>) -> u64 {
    cap.map_or(wished, |cap| wished.min(cap - cap % MIB))
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a number of threads, 1 or more")
}

/// Parses the value of a `--memory-limit`, and gives it in bytes.
pub(crate) fn mebibytes(text: &str) -> Result<u64, &'static str> {
    let number: NonZeroU32 = text.parse().map_err(|_| "expected a number of MiB, 1 or more")?;
    Ok(u64::from(number.get()) * MIB)
}

/// Parses a number of seconds, such as `10` or `0.5`. Zero is allowed.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Cli {
        #[command(flatten)]
        args: LimitArgs,
    }

    #[test]
    fn a_default_fits_a_small_container() {
        let caps = [Some((64 << 20) + 1), Some(1 << 40), None];
        assert_eq!(caps.map(|cap| capped(900 << 20, cap)), [64 << 20, 900 << 20, 900 << 20]);
    }

    #[test]
    fn each_option_sets_its_limit() {
        let limits = |line: &str| Cli::parse_from(line.split(' ')).args.enforce();
        assert_eq!(limits("gridsolve").memory() as u64, default_memory());
        assert_eq!(
            limits("gridsolve --time-limit 0.25 --memory-limit 3"),
            Limits::default().with_time(Duration::from_millis(250)).with_memory(3 << 20),
        );
        assert_eq!(limits("gridsolve --threads 5").threads().get(), 5);
    }
}
