//! The result of a stress test, in words.

use std::path::Path;

use tester::{Fault, Measurements, Report, Verdict, wording};

use crate::submission::{Drawable, text};
use io_format::escape;

const MOST_CASES_SHOWN: usize = 8;

pub(super) fn passed<P: Drawable>(
    Report { coverage, measurements: measured, .. }: &Report<P>,
) -> String {
    let caveat = match P::LEGAL_CASES {
        Some(legal) if coverage.cases == legal => "",
        Some(_) => "The rest were not tried: a longer --time covers more.\n",
        None => "That is a sample, not a proof: a longer --time covers more.\n",
    };
    format!("{}: {coverage}.\n{caveat}{}", text::coloured(None), measurements(*measured))
}

fn measurements(Measurements { start_up, slowest_case, peak_memory }: Measurements) -> String {
    let lines = [
        ("Start-up", start_up.map(wording::time_used)),
        ("Slowest case", slowest_case.map(wording::time_used)),
        ("Peak memory", peak_memory.map(wording::mebibytes)),
    ];
    lines.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}\n", value?))).collect()
}

pub(super) fn failed<P: Drawable>(fault: &Fault<P>) -> String {
    let mut top = text::headline(fault, "") + &wording::shrinking(fault);
    if fault.verdict == Verdict::TimeLimit && fault.cause.is_none() {
        top += "If it is only slow, a longer --timeout lets its answers be tested.\n";
    }
    let (number, cases) = (fault.culprit_index + 1, fault.test.cases.len());
    let has_culprit = fault.verdict == Verdict::WrongAnswer || fault.verdict.is_about_format();
    if has_culprit && cases > MOST_CASES_SHOWN {
        top += &format!("Only case {number} of {cases} is shown, which is the first wrong one.\n");
        top + &text::culprit(fault)
    } else {
        top + &text::all_cases(fault)
    }
}

pub(super) fn saved_as(input: &Path) -> String {
    let [input, output] =
        ["in", "out"].map(|end| escape(&input.with_extension(end).to_string_lossy()));
    format!("Saved as {input} and {output}\n")
}
