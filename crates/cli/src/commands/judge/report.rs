//! The result of judging, in words.

use explain::counted;
use tester::{Fault, Report, Usage, Verdict, wording};

use crate::submission::{Drawable, text};
use io_format::escape;

/// The verdict on one input.
pub(super) struct Row {
    pub(super) name: String,
    pub(super) verdict: Option<Verdict>,
    pub(super) usage: Usage,
}

impl Row {
    /// `width` is that of the longest name.
    pub(super) fn line(&self, width: usize) -> String {
        let (name, verdict) = (escape(&self.name), text::coloured(self.verdict));
        let padding = " ".repeat(3 - text::abbreviation(self.verdict).len());
        let memory = self.usage.memory.map(|bytes| format!("{:>10}", wording::mebibytes(bytes)));
        let time = wording::seconds(self.usage.cpu);
        format!("{name:width$}  {verdict}{padding}{time:>10}{}\n", memory.unwrap_or_default())
    }
}

pub(super) fn passed<P: Drawable>(report: &Report<P>, rows: &[Row]) -> String {
    let inputs = counted(rows.len() as u64, "input");
    let cases = counted(report.coverage.cases as u64, P::NOUN);
    let mut text = format!("{}: right on {inputs}, with {cases}.\n", text::coloured(None));
    let slowest = rows.iter().map(|row| row.usage).max_by_key(|usage| usage.cpu);
    text.extend(slowest.map(|usage| format!("Slowest input: {}\n", wording::time_used(usage))));
    let peak_memory = rows.iter().filter_map(|row| row.usage.memory).max();
    text.extend(peak_memory.map(|bytes| format!("Peak memory: {}\n", wording::mebibytes(bytes))));
    text
}

pub(super) fn failed<P: Drawable>(fault: &Fault<P>, rows: &[Row], tests: usize) -> String {
    let case = fault.case_number.map(|number| format!("case {number} of ")).unwrap_or_default();
    let place = format!(" on {case}{}", escape(&fault.test.name));
    let mut text = text::headline(fault, &place);

    let accepted = rows.iter().filter(|row| row.verdict.is_none()).count();
    let cut_short = if fault.interrupted { " before the test was interrupted" } else { "" };
    text += &format!("{accepted} of {} passed{cut_short}.\n", counted(rows.len() as u64, "input"));
    if rows.len() < tests && !fault.interrupted {
        let left = counted((tests - rows.len()) as u64, "input");
        text += &format!("After the last hang, judging stopped with {left} not run.\n");
    }
    if fault.case_number.is_some() {
        if fault.culprit_index > 0 && !fault.verdict.is_about_format() {
            text += "That case is shown alone, but the failure may need those before it.\n";
        }
        text += &text::culprit(fault);
    } else {
        text.extend(fault.cause.as_ref().map(|cause| format!("{cause}\n")));
    }
    text
}
