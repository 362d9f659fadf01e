//! The result of a stress test, in words. Everything that the program printed is escaped.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use oracle::stress::{Coverage, Ending, Fault, Progress, Verdict};

use super::subject::Subject;
use crate::terminal::message::{counted, escape};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

/// The most lines shown of an input, which is enough for two of the largest gardens.
const INPUT_LINES: usize = 50;

/// The most lines, and characters of each, shown of an output.
const OUTPUT_LINES: usize = 12;
const LINE_CHARACTERS: usize = 200;

/// The verdict as judges abbreviate it.
pub(super) fn abbreviation(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Crash => "RE",
        Verdict::TimeLimit => "TLE",
        Verdict::OutputLimit => "OLE",
        _ => "WA",
    }
}

pub(super) fn progress(progress: Progress) -> String {
    match progress {
        Progress::Passed(cases) => format!("{} passed", counted(cases as u64, "case")),
        Progress::Shrinking(verdict) => format!("{}: shrinking the input", abbreviation(verdict)),
        _ => "confirming the failure".to_owned(),
    }
}

pub(super) fn passed<P: Subject>(coverage: &Coverage<P>) -> String {
    let Coverage { cases, legal_cases, stalls, .. } = *coverage;
    let (noun, tried) = (P::NOUN, counted(cases as u64, P::NOUN));
    let reach = coverage.largest.as_ref().map(|largest| format!(", {}", largest.reach()));
    let reach = reach.unwrap_or_default();
    let mut text = match legal_cases {
        Some(legal) if cases == legal => format!("right on every legal {noun}, all {legal}.\n"),
        Some(legal) => format!(
            "right on {cases} of the {legal} legal {noun}s{reach}.\n\
             The rest were not tried: a longer --time covers more.\n"
        ),
        None => format!(
            "right on {tried}{reach}.\nThat is a sample, not a proof: a longer --time covers more.\n"
        ),
    };
    if stalls > 0 {
        let runs = counted(stalls as u64, "run");
        text += &format!("{runs} of many cases took too long, but no single case was shown to.\n");
    }
    format!("{GOOD}AC{GOOD:#}: {text}")
}

pub(super) fn failed<P: Subject>(fault: &Fault<P>, saved: Option<&Path>, command: &str) -> String {
    let verdict = abbreviation(fault.verdict);
    let mut text = format!("{BAD}{verdict}{BAD:#}: {}.\n", headline(fault));
    text.extend(remarks(fault).map(|remark| remark + "\n"));

    let mut section = |title: &str, body: &str| {
        text += &format!("\n{HEADING}{title}:{HEADING:#}\n{body}");
    };
    let shows_spaces = fault.verdict == Verdict::Whitespace;
    section("Input", &excerpt(&fault.input, INPUT_LINES, false));
    section("Expected output", &excerpt(&fault.expected, OUTPUT_LINES, shows_spaces));
    section("Actual output", &excerpt(&fault.run.text(), OUTPUT_LINES, shows_spaces));
    if !fault.run.stderr.is_empty() {
        section("Standard error", &ending(&String::from_utf8_lossy(&fault.run.stderr)));
    }
    if let Some(mistake) = &fault.likely_cause {
        section("Likely cause", &format!("{mistake}\n"));
    }
    section("A right solution", &fault.culprit.picture());

    text += "\n";
    if let Some(input) = saved {
        let [input, output] =
            ["in", "out"].map(|end| escape(&input.with_extension(end).to_string_lossy()));
        text += &format!("Saved as {input} and {output}\n");
    }
    // A line feed or a tab inside a quoted word is harmless, and has to survive being pasted.
    let lines = command.split('\n').map(|line| line.split('\t').map(escape).collect::<Vec<_>>());
    let command = lines.map(|line| line.join("\t") + "\n").collect::<String>();
    text + "To repeat this run: " + &command
}

fn headline<P>(fault: &Fault<P>) -> String {
    match (&fault.run.ending, fault.verdict) {
        (Ending::Crash(how), _) => format!("the program crashed ({how})"),
        (Ending::TimeLimit, _) => {
            format!("the program did not finish in {} s", fault.limit.as_secs_f64())
        }
        (Ending::OutputLimit, _) => "the program printed far more than the answers".to_owned(),
        (_, Verdict::Whitespace) => "the output differs in whitespace alone".to_owned(),
        _ => "wrong answer".to_owned(),
    }
}

fn remarks<P>(fault: &Fault<P>) -> impl Iterator<Item = String> {
    let several = match fault.verdict {
        Verdict::Whitespace => "Look at what is printed between cases.",
        _ => "Look for state left over from an earlier case, or for an array that is too short.",
    };
    let remarks = [
        (
            fault.cases > 1 && fault.repeats && fault.shrunk_fully,
            format!("The failure needs {} cases in one input. {several}", fault.cases),
        ),
        (
            !fault.repeats,
            "The program is not deterministic: run again on this input, it did something else."
                .to_owned(),
        ),
        (!fault.shrunk_fully, "Shrinking ran out of time, so a smaller input may fail.".to_owned()),
        (
            fault.verdict == Verdict::TimeLimit,
            "If it is only slow, a longer --timeout lets its answers be tested.".to_owned(),
        ),
    ];
    remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark))
}

/// The first lines of `text`. With `shows_spaces`, each is quoted together with its line feed.
fn excerpt(text: &str, most_lines: usize, shows_spaces: bool) -> String {
    let shown = text.split_inclusive('\n').take(most_lines).map(|line| match shows_spaces {
        true => format!("\"{}\"\n", clipped(line)),
        false => clipped(line.trim_end_matches('\n')) + "\n",
    });
    let shown: String = shown.collect();
    match text.lines().count() {
        0 => "(nothing)\n".to_owned(),
        lines if lines <= most_lines => shown,
        _ => shown + "(later lines left out)\n",
    }
}

/// The last lines of `text`, which is where a crash is reported.
fn ending(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let (skipped, shown) = lines.split_at(lines.len().saturating_sub(OUTPUT_LINES));
    let note = (!skipped.is_empty()).then(|| "(earlier lines left out)\n".to_owned());
    note.into_iter().chain(shown.iter().map(|line| clipped(line) + "\n")).collect()
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(LINE_CHARACTERS) {
        Some((cut, _)) => escape(&line[..cut]) + "...",
        None => escape(line),
    }
}
