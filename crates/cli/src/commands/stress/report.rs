//! The result of a stress test, in words.

use std::path::PathBuf;

use oracle::stress::{Coverage, Fault, Measurements, Options, Problem, Report, Verdict};
use runner::CommandLine;

use crate::terminal::message::escape;
use crate::testing::excerpt;
use crate::testing::text::{self, Draw};
use explain::counted;

const MOST_CASES_SHOWN: usize = 8;

pub(super) fn passed<P: Problem>(report: &Report<P>) -> String {
    let (coverage, measurements) = (coverage(&report.coverage), measurements(report.measurements));
    format!("{}: {coverage}\n{measurements}", text::coloured(None))
}

fn coverage<P: Problem>(coverage: &Coverage<P>) -> String {
    let (cases, noun) = (coverage.cases, P::NOUN);
    let largest = coverage.largest.as_ref().map_or(0, |largest| largest.complexity().0);
    let reach = format!("with {} up to {largest}", P::MEASURE);
    match coverage.legal_cases {
        Some(legal) if cases == legal => format!("right on every legal {noun}, all {legal}."),
        Some(legal) => format!(
            "right on {cases} of the {legal} legal {noun}s, {reach}.\n\
             The rest were not tried: a longer --time covers more."
        ),
        None => format!(
            "right on {}, {reach}.\nThat is a sample, not a proof: a longer --time covers more.",
            counted(cases as u64, noun)
        ),
    }
}

fn measurements(Measurements { start_up, slowest_case, peak_memory, .. }: Measurements) -> String {
    let lines = [
        ("Start-up", start_up.map(text::time_used)),
        ("Slowest case", slowest_case.map(text::time_used)),
        ("Peak memory", peak_memory.map(text::mebibytes)),
    ];
    lines.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}\n", value?))).collect()
}

pub(super) fn failed<P: Problem>(fault: &Fault<P>, options: &Options, draw: Draw<P>) -> String {
    let top = text::headline(fault, options, "") + &remarks(fault);
    if fault.verdict == Verdict::WrongAnswer && fault.cases > MOST_CASES_SHOWN {
        let (number, cases) = (fault.culprit_index + 1, fault.cases);
        let shown =
            format!("Only case {number} of {cases} is shown, which is the first wrong one.\n");
        top + &shown + &text::culprit(fault, draw)
    } else {
        top + &text::all_cases(fault, draw)
    }
}

fn remarks<P>(fault: &Fault<P>) -> String {
    let advice = match fault.verdict {
        Verdict::Whitespace => "Look at what is printed between cases.",
        Verdict::MemoryLimit => "Look for memory that is kept from one case to the next.",
        _ => "Look for state left over from an earlier case, or for an array that is too short.",
    };
    let verb = if fault.shrunk_fully { "needs" } else { "still has" };
    let several = match fault.cases > 1 && fault.repeats && !fault.interrupted {
        true => format!("The failure {verb} {} cases in one input. {advice}\n", fault.cases),
        false => String::new(),
    };
    let shrinking = match (fault.shrunk_fully, fault.interrupted) {
        (true, false) => "",
        (true, true) => "The test was interrupted while this failure was being confirmed.\n",
        (false, true) => "Shrinking was interrupted, so a smaller input may fail.\n",
        (false, false) => "Shrinking ran out of time, so a smaller input may fail.\n",
    };
    let slowness = match fault.verdict {
        Verdict::TimeLimit => {
            "If it is only slow, a longer --timeout lets its answers be tested.\n"
        }
        _ => "",
    };
    [shrinking, &several, slowness].concat()
}

pub(super) fn next_steps(saved: Option<PathBuf>, repeating: &CommandLine) -> String {
    let saved = saved.map(|input| {
        let [input, output] =
            ["in", "out"].map(|end| escape(&input.with_extension(end).to_string_lossy()));
        format!("Saved as {input} and {output}\n")
    });
    let command = excerpt::whole(&repeating.to_string());
    format!("\n{}To repeat this run: {command}", saved.unwrap_or_default())
}
