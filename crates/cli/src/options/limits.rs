//! The options that limit a search.

use std::sync::Once;
use std::time::Duration;

use grid_core::{Limits, Outcome};

use crate::terminal::message::Message;
use crate::terminal::progress::Progress;

// `--time-limit` and `--memory-limit`, for a command to flatten into its arguments.
// A doc comment here would replace the description of that command.
#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    /// Give up the proof of a case after this long, and print its bounds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Give up likewise when a search would need more memory than this
    #[arg(long, value_name = "MIB", default_value_t = (Limits::default().memory() >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
}

impl LimitArgs {
    pub(crate) fn limits(&self) -> Limits {
        let bytes = (self.memory_limit as usize).saturating_mul(1 << 20);
        let limits = Limits::default().with_memory(bytes);
        self.time_limit.map_or(limits, |time| limits.with_time(time))
    }

    /// Runs `search`. The first time that one gives up with time to spare, says that memory is why.
    pub(crate) fn watch(&self, progress: &Progress, search: impl FnOnce() -> Outcome) -> Outcome {
        static WARNING: Once = Once::new();
        let deadline = self.limits().start_clock();
        let outcome = search();
        if matches!(outcome, Outcome::Bounded { .. }) && !deadline.has_passed() {
            let text = format!("a proof needs more than {} MiB of memory", self.memory_limit);
            let message = Message::new(text).with_help("raise --memory-limit");
            WARNING.call_once(|| progress.suspend(|| message.print_warning()));
        }
        outcome
    }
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
    fn the_options_are_in_seconds_and_mebibytes() {
        let limits = |line: &str| Cli::parse_from(line.split(' ')).args.limits();
        assert_eq!(limits("gridsolve"), Limits::default());
        assert_eq!(
            limits("gridsolve --time-limit 0.25 --memory-limit 3"),
            Limits::default().with_time(Duration::from_millis(250)).with_memory(3 << 20),
        );
    }
}
