//! The sentences of a report, as plain text.

use std::fmt;
use std::time::Duration;

use crate::cause::Cause;
use crate::problem::Problem;
use crate::program::{Ending, Usage};
use crate::report::{Coverage, Fault};
use crate::verdict::Verdict;

/// A time, to the millisecond.
pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

/// Rounded up, so that a use over a limit also reads as over it.
pub fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(1 << 20))
}

/// The CPU time, and the wall-clock time too if the program was mostly blocked.
pub fn time_used(Usage { cpu, wall, .. }: Usage) -> String {
    match wall > 2 * cpu + Duration::from_millis(100) {
        true => format!("{} ({} with its waits)", seconds(cpu), seconds(wall)),
        false => seconds(cpu),
    }
}

/// A clause that can follow the [abbreviation](Verdict::abbreviation).
impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::Wording => "the numbers are right, but the text differs",
            Self::Whitespace => "the output differs in whitespace alone",
            Self::Crash => "the program crashed",
            Self::TimeLimit => "the program did not finish",
            Self::OutputLimit => "the program printed far more than the answers",
            Self::MemoryLimit => "the program ran out of memory",
        })
    }
}

/// The verdict's clause, with its figures.
pub fn failure<P>(fault: &Fault<P>) -> String {
    let verdict = fault.verdict;
    match (&fault.run.ending, fault.memory_limit) {
        (Ending::Crash(how), _) if fault.cause == Some(Cause::FailureAfterAnswers) => {
            format!("the program failed after its answers ({how})")
        }
        (Ending::Crash(how), _) => format!("{verdict} ({how})"),
        (Ending::MemoryLimit, Some(limit)) if fault.usage.memory > Some(limit) => {
            format!("the program used more than {}", mebibytes(limit))
        }
        (Ending::MemoryLimit, Some(limit)) => {
            format!("{verdict} (the limit is {})", mebibytes(limit))
        }
        _ if verdict == Verdict::TimeLimit => {
            format!("{verdict} in {} s", fault.limit.as_micros().max(1) as f64 / 1e6)
        }
        _ => verdict.to_string(),
    }
}

/// Lines on how the run overran its time and on whether it repeats, where they apply.
pub fn circumstances<P>(fault: &Fault<P>) -> String {
    let (cpu, wall) = (seconds(fault.usage.cpu), seconds(fault.usage.wall));
    let overrun = match fault.run.ending {
        _ if fault.verdict != Verdict::TimeLimit => String::new(),
        Ending::TimeLimit if fault.usage.cpu <= fault.limit => {
            format!("It sleeps or blocks: it was stopped after {wall}, with {cpu} of CPU time.\n")
        }
        Ending::TimeLimit => format!("It was stopped after {cpu} of CPU time.\n"),
        _ => format!("It was right after {cpu} of CPU time, so another run may be in time.\n"),
    };
    let unsteady =
        "The program is not deterministic: run again on this input, it did something else.\n";
    overrun + if fault.repeats { "" } else { unsteady }
}

/// Lines on how far shrinking got, and on what it means if several cases remain.
pub fn shrinking<P>(fault: &Fault<P>) -> String {
    let progress = match (fault.shrunk_fully, fault.interrupted) {
        (true, false) => "",
        (true, true) => "The test was interrupted while this failure was being confirmed.\n",
        (false, true) => "Shrinking was interrupted, so a smaller input may fail.\n",
        (false, false) => "Shrinking ran out of time, so a smaller input may fail.\n",
    };
    let advice = match fault.verdict {
        Verdict::Whitespace | Verdict::Wording => "Look at what is printed between cases.",
        Verdict::MemoryLimit => "Look for memory that is kept from one case to the next.",
        _ => "Look for state left over from an earlier case, or for an array that is too short.",
    };
    let (verb, cases) =
        (if fault.shrunk_fully { "needs" } else { "still has" }, fault.test.cases.len());
    match cases > 1 && fault.repeats && !fault.interrupted {
        true => format!("{progress}The failure {verb} {cases} cases in one input. {advice}\n"),
        false => progress.to_owned(),
    }
}

/// A clause that can follow `AC`.
impl<P: Problem> fmt::Display for Coverage<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cases, noun) = (self.cases, P::NOUN);
        let largest = self.largest.as_ref().map_or(0, |largest| largest.complexity().0);
        let reach = format!("with {} up to {largest}", P::MEASURE);
        match P::LEGAL_CASES {
            Some(legal) if cases == legal => {
                write!(formatter, "right on every legal {noun}, all {legal}")
            }
            Some(legal) => {
                write!(formatter, "right on {cases} of the {legal} legal {noun}s, {reach}")
            }
            None => write!(formatter, "right on {cases} {noun}s, {reach}"),
        }
    }
}
