//! The parts of a report in words that `stress` and `judge` share.

use anstyle::{AnsiColor, Style};
use explain::{Attempt, Picture, counted};
use tester::{Fault, Progress, Report, Test, Verdict, wording};

use super::excerpt;
use super::finding::{Drawable, SanitizerPass};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const HEADING: Style = Style::new().bold();

const TO_BE_FASTER: &str = "docs/learn.md has hints, and a program that is fast enough. The web page has the\n\
    same hints, under Check a program.\n";

/// The most lines shown of an input, which is enough for two of the largest gardens.
const INPUT_LINES: usize = 50;
const OUTPUT_LINES: usize = 12;
const COMPILER_LINES: usize = 40;

/// The verdict as judges abbreviate it. No verdict is `AC`.
pub(crate) fn abbreviation(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("AC", Verdict::abbreviation)
}

/// The abbreviation in its colour.
pub(crate) fn coloured(verdict: Option<Verdict>) -> String {
    let style = if verdict.is_none() { GOOD } else { BAD };
    format!("{style}{}{style:#}", abbreviation(verdict))
}

pub(super) fn progress(progress: Progress) -> String {
    match progress {
        Progress::Passed(cases) => format!("{} passed", counted(cases as u64, "case")),
        Progress::Shrinking(verdict) => format!("{}: shrinking the input", verdict.abbreviation()),
        Progress::Confirming => "confirming the failure".to_owned(),
    }
}

pub(crate) fn compile_error(messages: &str) -> String {
    let messages = excerpt::start(messages, COMPILER_LINES);
    format!("{BAD}CE{BAD:#}: the source does not compile.\n\n{messages}")
}

/// The first lines of a report of `fault`. `place` ends the first sentence.
pub(crate) fn headline<P>(fault: &Fault<P>, place: &str) -> String {
    let (verdict, what) = (coloured(Some(fault.verdict)), wording::failure(fault));
    format!("{verdict}: {what}{place}.\n{}", wording::circumstances(fault))
}

/// The sections that show `fault` with all its cases.
pub(crate) fn all_cases<P: Drawable>(fault: &Fault<P>) -> String {
    sections(fault, &fault.test, &fault.run.text())
}

/// The same with its culprit alone.
pub(crate) fn culprit<P: Drawable>(fault: &Fault<P>) -> String {
    sections(fault, &Test::new("", vec![fault.culprit().clone()]), &fault.culprit_output())
}

fn sections<P: Drawable>(fault: &Fault<P>, shown: &Test<P>, actual: &str) -> String {
    let shows_spaces = fault.verdict == Verdict::Whitespace;
    let output = if shows_spaces { excerpt::quoted_start } else { excerpt::start };
    let difference =
        fault.difference().map(|it| format!("{it}\n{}", excerpt::pointing_at(&it.text, it.column)));
    let symptom = fault.symptom().filter(|_| fault.cause.is_none());
    let stderr = String::from_utf8_lossy(&fault.run.stderr);
    let sections = [
        ("Input", Some(excerpt::start(&shown.input(), INPUT_LINES))),
        ("Expected output", Some(output(&shown.expected(), OUTPUT_LINES))),
        ("Actual output", Some(output(actual, OUTPUT_LINES))),
        ("First difference", difference),
        (
            "Standard error",
            (!stderr.is_empty()).then(|| excerpt::both_ends(&stderr, OUTPUT_LINES / 2)),
        ),
        ("Likely cause", fault.cause.as_ref().map(|cause| format!("{cause}\n"))),
        ("What this shows", symptom.map(|symptom| format!("{symptom}\n"))),
        (
            "To be faster",
            (fault.verdict == Verdict::TimeLimit && fault.cause.is_none())
                .then(|| TO_BE_FASTER.to_owned()),
        ),
        ("A right solution", right_solution(fault)),
    ];
    sections.into_iter().filter_map(|(title, body)| Some(section(title, &body?))).collect()
}

/// The moves, and their picture if it fits the terminal.
fn right_solution<P: Drawable>(fault: &Fault<P>) -> Option<String> {
    let moves = &fault.right_moves()?;
    let picture = Picture::of(&Attempt::new(&fault.culprit().puzzle.clone().into(), moves))?;
    let picture = picture.text(crate::terminal::width()).map(|text| format!("\n{text}"));
    Some(format!("{}\n{}", io_format::moves::to_string(moves), picture.unwrap_or_default()))
}

/// What a sanitizer reported, or how far an accepted program was checked by one.
pub(crate) fn sanitizers<P>(report: &Report<P>, pass: Option<SanitizerPass>) -> String {
    let Some(warning) = &report.warning else {
        let text = match pass.filter(|_| report.fault.is_none()) {
            Some(SanitizerPass::Clean) => "A build with sanitizers reported nothing.\n",
            Some(SanitizerPass::BadExit) => {
                "A build with sanitizers reported nothing, but its exit status was not 0, which a\n\
                judge counts as RE. The status of a `void main` is not defined: write `int main`.\n"
            }
            Some(SanitizerPass::Unfinished) => {
                "A build with sanitizers did not finish the tests.\n"
            }
            Some(SanitizerPass::Unavailable) => "The compiler could not build with sanitizers.\n",
            Some(SanitizerPass::Reported) | None => "",
        };
        return text.to_owned();
    };
    let title = "a sanitizer reports an error, so a judge may see other results.";
    format!("\n{WARNING}Warning{WARNING:#}: {title}\n")
        + &section("Input that causes it", &excerpt::start(&warning.input, INPUT_LINES))
        + &section("Report", &excerpt::start(&warning.report, OUTPUT_LINES))
}

fn section(title: &str, body: &str) -> String {
    format!("\n{HEADING}{title}:{HEADING:#}\n{body}")
}
